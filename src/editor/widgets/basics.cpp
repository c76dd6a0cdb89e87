#include "editor/widgets/basics.hpp"

#include "editor/shell/redraw.hpp"

#include <fmt/core.h>

#include <utility>

namespace mote::editor {
namespace {

/// Dear ImGui would hide what follows two hashes.
std::string as_label(std::string_view words) {
    fonts::want(words);
    std::string label{words};
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) {
        label.insert(++at, " ");
    }
    return label;
}

} // namespace

float em(float count) {
    return count * ImGui::GetFontSize();
}

void text(std::string_view words, ImU32 color) {
    fonts::want(words);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void bold_text(std::string_view words, ImU32 color) {
    push_font(fonts::bold());
    text(words, color);
    ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 color, float width) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void right_aligned_text(std::string_view words, ImU32 color) {
    ImGui::SameLine();
    const float width = ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
    if (const float spare = ImGui::GetContentRegionAvail().x - width; spare > 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    }
    text(words, color);
}

void tooltip(std::string_view words) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) {
        return;
    }
    static glm::vec2 item{0};
    static int frame = 0;
    static double due = 0;
    const bool stayed = std::exchange(frame, ImGui::GetFrameCount()) + 1 >= ImGui::GetFrameCount();
    if (std::exchange(item, Area::of_item().corner) != Area::of_item().corner || !stayed) {
        constexpr double delay = 0.5;
        due = ImGui::GetTime() + delay;
    }
    if (ImGui::GetTime() < due) {
        redraw_at(due);
        return;
    }
    ImGui::BeginTooltip();
    wrapped_text(words, theme::text, em(20));
    ImGui::EndTooltip();
}

bool list_row(std::string_view words, bool selected, ImGuiSelectableFlags flags, ImU32 color) {
    const Area area = Area::next({0, em(1.25F)}).inset({em(0.3F), 0});
    const bool picked = ImGui::Selectable("##row", selected, flags, {0, area.size().y});
    landmarks::mark(words);
    paint::text(area, shortened(words, area.size().x), color);
    return picked;
}

bool text_box(const char* id, std::string& words, const char* hint, ImGuiInputTextFlags flags) {
    // Room for a paste as long as any path. Unlike ImGui's own std::string helper, this is there
    // in every system's package.
    constexpr std::size_t spare = 4096;
    std::string buffer = words + std::string(spare, '\0');
    const bool changed = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags);
    landmarks::mark(id);
    fonts::want(buffer.c_str());
    if (changed || ImGui::IsItemEdited()) {
        words = buffer.substr(0, buffer.find('\0'));
    }
    return changed;
}

std::string shortened(std::string_view words, float width) {
    std::string shown{words};
    while (!words.empty() && ImGui::CalcTextSize(shown.c_str()).x > width) {
        // A letter ends where a byte that does not continue one begins.
        std::size_t last = words.size() - 1;
        while (last > 0 && (static_cast<unsigned char>(words[last]) & 0xC0U) == 0x80U) {
            --last;
        }
        words = words.substr(0, std::min<std::size_t>(last, 200));
        shown = fmt::format("{}…", words);
    }
    return shown;
}

bool button(std::string_view words, float width) {
    const bool clicked = ImGui::Button(as_label(words).c_str(), {width, 0});
    landmarks::mark(words);
    return clicked;
}

bool menu_item(std::string_view words, bool ticked, bool enabled, const std::string& keys) {
    const bool picked = ImGui::MenuItem(as_label(words).c_str(), keys.c_str(), ticked, enabled);
    landmarks::mark(words);
    return picked;
}

bool begin_menu(const std::string& title, bool enabled) {
    const bool open = ImGui::BeginMenu(title.c_str(), enabled);
    open ? close_on_escape() : landmarks::mark(title);
    return open;
}

bool begin_combo(const char* id, const std::string& shown, ImGuiComboFlags flags) {
    const bool open = ImGui::BeginCombo(id, shown.c_str(), flags);
    open ? close_on_escape() : landmarks::mark(id);
    return open;
}

void heading(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    bold_text(words, theme::accent);
}

bool icon_button(const char* glyph, std::string_view tip, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool clicked = ImGui::Button(glyph, {ImGui::GetFrameHeight(), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    landmarks::mark(tip);
    tooltip(tip);
    return clicked;
}

bool labelled_button(const char* glyph, std::string_view words) {
    return button(fmt::format("{} {}", glyph, words));
}

bool add_button(bool enabled) {
    const float width = em(3.8F);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    ImGui::BeginDisabled(!enabled);
    const bool clicked = button(fmt::format("{} Add", icon::add), width);
    ImGui::EndDisabled();
    return clicked;
}

void align_right(int count) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         static_cast<float>(count) * ImGui::GetFrameHeight());
}

void close_on_escape() {
    if (pressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
    }
}

bool begin_popup(const char* id) {
    const bool open = ImGui::BeginPopup(id);
    if (open) {
        close_on_escape();
    }
    return open;
}

bool begin_dialog(const char* title, bool closable) {
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    bool stays = true;
    return ImGui::BeginPopupModal(title, closable ? &stays : nullptr,
                                  ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
}

bool begin_sheet(const char* title, bool open, bool closable) {
    if (open) {
        ImGui::OpenPopup(title);
    }
    const bool shown = begin_dialog(title, closable);
    if (shown) {
        landmarks::enter("sheet");
    }
    return shown;
}

void end_sheet(bool done, bool closable) {
    const glm::vec2 corner = vec(ImGui::GetWindowPos());
    const Area sheet{corner, corner + vec(ImGui::GetWindowSize())};
    const bool alone =
        !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId) && !ImGui::GetIO().WantTextInput;
    const bool dismissed = pressed(Key::Escape) || (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                                                    !sheet.holds(pointer()));
    if (done || (closable && alone && dismissed)) {
        ImGui::CloseCurrentPopup();
    }
    landmarks::leave();
    ImGui::EndPopup();
}

glm::vec2 tile_size(glm::vec2 picture) {
    return picture + glm::vec2{0, em(1.6F)};
}

bool tile(std::string_view caption, glm::vec2 picture, unsigned texture, bool bottom_first,
          bool current) {
    const Scope scope{caption};
    const Area area = Area::next(tile_size(picture));
    const bool clicked = hot_area("tile", area);
    const Area shown{area.corner, area.corner + picture};
    paint::fill(area, ImGui::IsItemHovered() ? theme::selection : theme::raised, 0.25F);
    if (texture != 0) {
        const float top = bottom_first ? 1 : 0;
        ImGui::GetWindowDrawList()->AddImage(texture_id(texture), im(shown.corner), im(shown.end),
                                             {0, top}, {1, 1 - top});
    } else {
        paint::fill(shown, theme::field);
        paint::text(shown, "…", theme::faint, 0.5F);
    }
    paint::text({{area.corner.x, shown.end.y}, area.end}, caption,
                current ? theme::accent : theme::text, 0.5F);
    return clicked;
}

void keep_in_sight(const std::string& id) {
    constexpr ImGuiID last_sought = 1; // Each window has its own storage.
    const auto hash = static_cast<int>(std::hash<std::string>{}(id));
    const Area item = Area::of_item();
    const float top = ImGui::GetWindowPos().y;
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(last_sought), hash) != hash &&
        (item.corner.y < top || item.end.y > top + ImGui::GetWindowHeight())) {
        ImGui::SetScrollFromPosY(item.middle().y - top);
    }
}

std::string with_commas(std::uint64_t number) {
    constexpr std::uint64_t thousand = 1000;
    return number < thousand
               ? std::to_string(number)
               : fmt::format("{},{:03}", with_commas(number / thousand), number % thousand);
}

} // namespace mote::editor
