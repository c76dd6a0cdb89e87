#include "editor/dialogs/preset_browser.hpp"

#include "editor/document/presets.hpp"
#include "editor/library/file_thumbnails.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"
#include "export/writers/image_operations.hpp"
#include "gl/handles.hpp"

#include <algorithm>

namespace mote::editor {

const Preset* PresetBrowser::draw_tiles(const PresetCategory& category, glm::vec2 image_size,
                                        std::size_t columns) const {
    heading(category.title);
    const Preset* clicked = nullptr;
    for (std::size_t index = 0; const Preset* preset : category.presets) {
        if (index++ % columns > 0) {
            ImGui::SameLine();
        }
        if (tile(preset->effect.name, image_size,
                 thumbnails_.contains(preset) ? gl::name_of(thumbnails_.at(preset).handle()) : 0,
                 false, false)) {
            clicked = preset;
        }
    }
    return clicked;
}

void PresetBrowser::draw(Workspace& workspace, Commands& commands, FileCommands& files, bool open) {
    if (!begin_dialog("Start from a preset", open)) {
        return;
    }
    // Decoding them all in one frame would hold the window.
    constexpr std::size_t per_frame = 4;
    const std::span<const Preset> waiting = presets().subspan(thumbnails_.size());
    for (const Preset& preset : waiting.first(std::min(waiting.size(), per_frame))) {
        thumbnails_[&preset] = upload_picture(workspace.preview.device(),
                                              thumbnail_of(preset).value_or(blank_image({1, 1})));
        redraw_at(ImGui::GetTime());
    }

    const float list_width = em(10);
    const glm::vec2 available =
        vec(ImGui::GetIO().DisplaySize) - glm::vec2{em(5) + list_width, em(8)};
    const glm::vec2 image_size = glm::vec2{16, 9} / 16.0F * em(available.y > em(42) ? 14 : 11.5F);
    const glm::vec2 pitch = tile_size(image_size) + vec(ImGui::GetStyle().ItemSpacing);
    const std::size_t columns =
        std::clamp<std::size_t>(static_cast<std::size_t>(available.x / pitch.x), 1, 5);

    ImGui::BeginChild("categories", {list_width, available.y}, 0, ImGuiWindowFlags_NoBackground);
    category_ = list_row("All", category_ == nullptr) ? nullptr : category_;
    for (const PresetCategory& category : preset_categories()) {
        category_ = list_row(category.title, category_ == &category) ? &category : category_;
    }
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild(
        "tiles",
        {pitch.x * static_cast<float>(columns) + ImGui::GetStyle().ScrollbarSize, available.y}, 0,
        ImGuiWindowFlags_NoBackground);
    bool chosen = false;
    for (const PresetCategory& category :
         category_ != nullptr ? std::span{category_, 1} : preset_categories()) {
        if (const Preset* preset = draw_tiles(category, image_size, columns)) {
            files.start_from(preset->effect);
            chosen = true;
        }
    }
    ImGui::EndChild();

    for (const auto& [label, id] : {std::pair{"Start with one emitter", "new"},
                                    {"Start empty", "new_empty"},
                                    {"Open a file…", "open"}}) {
        if (button(label)) {
            commands.request(commands[id]);
            chosen = true;
        }
        ImGui::SameLine();
    }
    text("  A preset opens as a copy.", theme::faint);
    end_dialog(chosen);
}

} // namespace mote::editor
