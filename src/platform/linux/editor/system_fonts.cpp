#include "editor/shell/system_fonts.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"

#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>
#include <span>

namespace mote::editor {
namespace {

/// Returns every font, sorted by its similarity to a plain sans-serif.
std::span<FcPattern*> candidates() {
    static const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted = [] {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern{
            FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), &FcPatternDestroy};
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        return decltype(sorted){FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result),
                                &FcFontSetDestroy};
    }();
    return sorted ? std::span{sorted->fonts, static_cast<std::size_t>(sorted->nfont)}
                  : std::span<FcPattern*>{};
}

std::string text_of(FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    FcPatternGetString(font, property, 0, &text);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool flag_of(FcPattern* font, const char* property) {
    FcBool flag = FcFalse;
    FcPatternGetBool(font, property, 0, &flag);
    return flag != FcFalse;
}

/// Dear ImGui reads only plain outlines, in files that are not compressed.
bool is_readable(FcPattern* font) {
    const std::string extension =
        to_utf8(std::filesystem::path{text_of(font, FC_FILE)}.extension());
    return (extension == ".ttf" || extension == ".ttc" || extension == ".otf") &&
           flag_of(font, FC_OUTLINE) && !flag_of(font, FC_COLOR) && !flag_of(font, FC_VARIABLE);
}

} // namespace

const SystemFont* system_font_with(char32_t codepoint) {
    static std::map<FcPattern*, SystemFont> loaded;
    for (FcPattern* font : candidates()) {
        FcCharSet* charset = nullptr;
        int face = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &charset);
        FcPatternGetInteger(font, FC_INDEX, 0, &face);
        // Larger numbers name the weights of a variable font.
        if (charset == nullptr || FcCharSetHasChar(charset, codepoint) == FcFalse ||
            face > 0xFFFF || !is_readable(font)) {
            continue;
        }
        if (!loaded.contains(font)) {
            loaded[font] = {read_file(text_of(font, FC_FILE), max_font_bytes).value_or(""), face};
        }
        if (!loaded[font].bytes.empty()) {
            return &loaded[font];
        }
    }
    return nullptr;
}

} // namespace mote::editor
