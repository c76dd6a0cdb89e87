#include "editor/shell/system_fonts.hpp"

#include "core/files.hpp"
#include "platform/windows/editor/com.hpp"
#include "platform/windows/win32.hpp"

#include <dwrite.h>

#include <map>
#include <vector>

namespace mote::editor {
namespace {

using win32::ComPtr;

/// Returns the regular font of every family, after those in which Windows writes its own interface.
std::vector<ComPtr<IDWriteFont>> list_fonts() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> collection;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(&collection, FALSE))) {
        return {};
    }
    std::vector<ComPtr<IDWriteFont>> fonts;
    const auto add = [&](UINT32 index) {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        if (SUCCEEDED(collection->GetFontFamily(index, &family)) &&
            SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL,
                                                   DWRITE_FONT_STRETCH_NORMAL,
                                                   DWRITE_FONT_STYLE_NORMAL, &font))) {
            fonts.push_back(font);
        }
    };
    for (const wchar_t* name : {L"Segoe UI", L"Microsoft YaHei UI", L"Yu Gothic UI",
                                L"Malgun Gothic", L"Nirmala UI", L"Leelawadee UI"}) {
        UINT32 index = 0;
        if (BOOL exists = FALSE;
            SUCCEEDED(collection->FindFamilyName(name, &index, &exists)) && exists != FALSE) {
            add(index);
        }
    }
    for (UINT32 index = 0; index < collection->GetFontFamilyCount(); ++index) {
        add(index);
    }
    return fonts;
}

/// The bytes are empty unless the font is one file on this machine.
SystemFont read_font(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    UINT32 file_count = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&file_count, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local))) {
        return {};
    }
    const std::wstring path = win32::filled_by([&](wchar_t* to, DWORD room) {
        local->GetFilePathFromKey(key, key_size, to, room);
        return static_cast<DWORD>(std::wcslen(to));
    });
    return {read_file(path, max_font_bytes).value_or(""), static_cast<int>(face->GetIndex())};
}

} // namespace

const SystemFont* system_font_with(char32_t codepoint) {
    static const std::vector<ComPtr<IDWriteFont>> fonts = list_fonts();
    static std::map<IDWriteFont*, SystemFont> loaded;
    for (const ComPtr<IDWriteFont>& font : fonts) {
        if (BOOL has = FALSE; FAILED(font->HasCharacter(codepoint, &has)) || has == FALSE) {
            continue;
        }
        if (!loaded.contains(font.Get())) {
            loaded[font.Get()] = read_font(*font.Get());
        }
        if (!loaded[font.Get()].bytes.empty()) {
            return &loaded[font.Get()];
        }
    }
    return nullptr;
}

} // namespace mote::editor
