#include "editor/editor.hpp"

#include "editor/document/presets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shell/window.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

template <class Contents>
void panel(const char* id, ImVec2 corner, ImVec2 size, const Contents& contents,
           ImGuiWindowFlags flags = 0) {
    ImGui::SetCursorScreenPos(corner);
    if (begin_padded_child(id, size, flags)) {
        contents();
    }
    ImGui::EndChild();
}

/// A gutter that can be dragged. Gives how far, in font heights.
float splitter(const char* id, ImVec2 corner, ImVec2 size) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(id, size);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    return ImGui::IsItemActive() ? (ImGui::GetMousePos().x - corner.x - size.x / 2) / em(1) : 0;
}

/// Lays the panels out, and runs one frame of them.
class Editor {
public:
    Editor(Window& window, Document document, std::optional<std::uint32_t> seed,
           ModuleFiles consent)
        : window_(window), workspace_(window.device(), std::move(document), seed) {
        if (consent == ModuleFiles::Run) {
            workspace_.trust_module_files();
        }
    }

    [[nodiscard]] bool finished() const { return files_.quitting(); }

    void frame() {
        window_.begin_frame(workspace_.preview.playing);
        // A heavy effect waits while queued input drains, or each click would cost it several
        // frames.
        if (!window_.input_backlog()) {
            workspace_.preview.advance(ImGui::GetIO().DeltaTime);
        }
        if (window_.take_close_request()) {
            files_.quit();
        }

        workspace_.follow_files(ImGui::GetTime());

        begin_main_window();
        Actions actions{workspace_, files_};
        if (ImGui::BeginMenuBar()) {
            menu_bar(actions, files_);
            ImGui::EndMenuBar();
        }
        lay_out(actions);
        actions.run();
        workspace_.commit(ImGui::IsAnyItemActive());
        files_.draw();
        ImGui::End();

        window_.set_title(title());
        window_.end_frame();
    }

private:
    static void begin_main_window() {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::Begin("Mote", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollWithMouse |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar(3);
    }

    void lay_out(Actions& actions) {
        const float top = ImGui::GetCursorScreenPos().y;
        const ImVec2 end = ImGui::GetIO().DisplaySize;
        const float height = std::max(end.y - top, em(12));
        const float gap = em(0.25F);
        const float left = std::round(em(left_width_));
        const float right = std::round(std::max(end.x - em(right_width_), left + em(4)));
        const float middle = right - left - 2 * gap;

        const float presets_height =
            std::min(em(3.2F + 1.5F * static_cast<float>(presets().size())), height / 2);
        const float tree_height = height - presets_height - gap;
        panel("tree", {0, top}, {left, tree_height}, [&] { emitter_tree(workspace_, actions); });
        panel("presets", {0, top + tree_height + gap}, {left, presets_height},
              [&] { preset_list(files_); });
        panel(
            "inspector", {right, top}, {end.x - right, height},
            [&] { inspector(workspace_, actions, form_state_); },
            ImGuiWindowFlags_AlwaysVerticalScrollbar);

        constexpr ImGuiWindowFlags fixed =
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
        const float transport_height = em(4.25F);
        const float view_height = height - transport_height - gap;
        panel(
            "transport", {left + gap, top + view_height + gap}, {middle, transport_height},
            [&] { transport(workspace_, actions); }, fixed);
        ImGui::SetCursorScreenPos({left + gap, top});
        ImGui::BeginChild("viewport", {middle, view_height}, 0,
                          fixed | ImGuiWindowFlags_NoBackground);
        viewport(workspace_);
        ImGui::EndChild();

        left_width_ =
            std::clamp(left_width_ + splitter("left", {left, top}, {gap, height}), 11.0F, 30.0F);
        right_width_ = std::clamp(
            right_width_ - splitter("right", {right - gap, top}, {gap, height}), 21.0F, 45.0F);
    }

    [[nodiscard]] std::string title() const {
        const Document& document = workspace_.document;
        return fmt::format("{}{} - Mote", document.title(), document.modified() ? "*" : "");
    }

    Window& window_;
    Workspace workspace_;
    FileCommands files_{workspace_};
    FormState form_state_;
    float left_width_ = 15; // In font heights.
    float right_width_ = 26;
};

} // namespace

Result<> run(Document document, std::optional<std::uint32_t> seed, ModuleFiles consent) {
    return Window::open().map([&](const std::unique_ptr<Window>& window) {
        Editor editor{*window, std::move(document), seed, consent};
        while (!editor.finished()) {
            editor.frame();
        }
    });
}

} // namespace mote::editor
