#include "editor/shell/fonts.hpp"

#include "core/embedded.hpp"
#include "editor/shell/system_fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <map>
#include <set>
#include <vector>

namespace mote::editor::fonts {
namespace {

// Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 7> usual_letters{0x20, 0x24F, 0x370, 0x4FF, 0x2010, 0x2044, 0};
constexpr std::array<ImWchar, 3> icon_letters{0xF000, 0xF2E0, 0};

/// Like Dear ImGui's own context, there is one for the process.
struct Extras {
    std::set<char32_t> seen;
    std::map<const SystemFont*, std::vector<ImWchar>> ranges;
    bool outdated = false;
};

Extras& extras() {
    static Extras all;
    return all;
}

bool covers(std::span<const ImWchar> ranges, char32_t letter) {
    for (std::size_t i = 0; ranges[i] != 0; i += 2) {
        if (letter >= ranges[i] && letter <= ranges[i + 1]) {
            return true;
        }
    }
    return false;
}

void add_font(std::string_view bytes, float pixels, const ImWchar* ranges, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                               static_cast<int>(bytes.size()), std::round(pixels),
                                               &config, ranges);
}

} // namespace

void want(char32_t letter) {
    if (letter < ' ' || letter > IM_UNICODE_CODEPOINT_MAX || covers(usual_letters, letter) ||
        covers(icon_letters, letter) || !extras().seen.insert(letter).second) {
        return;
    }
    extras().outdated = true;
}

void want(std::string_view utf8) {
    const char* end = utf8.data() + utf8.size();
    for (const char* next = utf8.data(); next < end;) {
        unsigned letter = 0;
        next += static_cast<unsigned char>(*next) < 0x80
                    ? 1
                    : std::max(ImTextCharFromUtf8(&letter, next, end), 1);
        want(letter);
    }
}

bool outdated() {
    return extras().outdated;
}

void install(float scale) {
    ImGui::GetIO().Fonts->Clear();
    auto& ranges = extras().ranges;
    ranges.clear();
    extras().outdated = false;
    for (const char32_t letter : extras().seen) {
        if (const SystemFont* font = system_font_with(letter)) {
            ranges[font].insert(ranges[font].end(), 2, static_cast<ImWchar>(letter));
        }
    }
    for (auto& [font, letters] : ranges) {
        letters.push_back(0);
    }

    const auto carried = [](const char* file) {
        return find_embedded(embedded_fonts(), file).value();
    };
    for (const char* file : {"Inter-Regular.otf", "Inter-SemiBold.otf"}) {
        add_font(carried(file), 16 * scale, usual_letters.data(), {});
        ImFontConfig merged;
        merged.MergeMode = true;
        ImFontConfig icons = merged;
        icons.GlyphMinAdvanceX = 14 * scale;
        add_font(carried("fontawesome-webfont.ttf"), 13 * scale, icon_letters.data(), icons);
        for (const auto& [font, letters] : ranges) {
            merged.FontNo = static_cast<decltype(merged.FontNo)>(font->face);
            add_font(font->bytes, 18 * scale, letters.data(), merged);
        }
    }
}

ImFont* bold() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

} // namespace mote::editor::fonts
