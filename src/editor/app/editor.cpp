#include "editor/app/editor.hpp"

#include "editor/app/layout.hpp"
#include "editor/dialogs/export_dialog.hpp"
#include "editor/dialogs/preset_browser.hpp"
#include "editor/dialogs/variations_dialog.hpp"
#include "editor/files/crash_recovery.hpp"
#include "editor/files/drop_target.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/shell/window.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

template <class Contents>
void panel(const char* id, const Rect& area, bool padded, const Contents& contents) {
    const Scope scope{id};
    ImGui::SetCursorScreenPos(im(area.min));
    if (padded ? begin_padded_child(id, im(area.size()), no_scrolling)
               : ImGui::BeginChild(id, im(area.size()), 0, no_scrolling)) {
        contents();
    }
    ImGui::EndChild();
}

void begin_main_window() {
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

/// Owns the panels, and decides when they and the effect get a frame.
class Editor {
public:
    Editor(Window& window, Workspace& workspace, SettingsFile& settings)
        : window_(window), workspace_(workspace), settings_(settings) {}

    void run() {
        constexpr double task_interval = 0.4;
        bool needs_redraw = false;
        for (double tasks_due_at = 0; !files_.quitting();) {
            const bool animating = !dialog_uses_gpu() && !workspace_.preview.is_idle();
            if (window_.wait(animating || std::exchange(needs_redraw, false), task_interval)) {
                frame();
            }
            if (Window::now() >= tasks_due_at) {
                tasks_due_at = Window::now() + task_interval;
                needs_redraw = run_periodic_tasks();
            }
        }
        crash_recovery_.close();
        save_preferences();
    }

private:
    /// Runs the tasks that do not depend on drawing. Returns whether there is something new to
    /// show.
    bool run_periodic_tasks() {
        if (ImGui::IsAnyMouseDown()) {
            return false;
        }
        save_preferences();
        const bool autosave_failed = crash_recovery_.autosave();
        return workspace_.poll_files() || autosave_failed;
    }

    /// Returns whether an open dialog is rendering, in which case the preview pauses.
    [[nodiscard]] bool dialog_uses_gpu() const { return variations_.shown() || export_.shown(); }

    void save_preferences() {
        workspace_.preferences.window_width = window_.size().x;
        workspace_.preferences.window_height = window_.size().y;
        settings_.save(workspace_.preferences);
    }

    void frame() {
        window_.begin_frame(workspace_.preferences.interface_scale);
        // While the user is interacting, a heavy effect gets at most half of the time.
        constexpr double heavy_frame_seconds = 0.05;
        const double start = Window::now();
        const bool defer_redraw = window_.input_backlog() || dialog_uses_gpu() ||
                                  (window_.in_use() && effect_cost_ > heavy_frame_seconds &&
                                   start < effect_done_at_ + std::min(effect_cost_, 0.5));
        if (!defer_redraw) {
            workspace_.preview.advance(start - std::exchange(advanced_at_, start),
                                       heavy_frame_seconds);
        }
        if (window_.take_close_request()) {
            files_.quit();
        }

        workspace_.show_playhead_values();
        begin_main_window();
        Commands commands{workspace_, files_};
        draw_panels(commands, defer_redraw);
        draw_dialogs(commands);
        commands.run(form_state_.curves.claimed_at_frame == ImGui::GetFrameCount() ||
                     timeline_.has_selected_keyframes());
        workspace_.commit(ImGui::IsAnyItemActive() || timeline_.is_dragging());
        files_.draw();
        crash_recovery_.draw();
        ImGui::End();

        const Document& document = workspace_.document;
        window_.set_title(
            fmt::format("{}{} - Mote", document.title(), document.modified() ? "*" : ""));
        window_.end_frame(workspace_.preview.is_idle());
        if (!defer_redraw) {
            effect_done_at_ = Window::now();
            effect_cost_ = effect_done_at_ - start;
        }
    }

    void draw_panels(Commands& commands, bool defer_redraw) {
        if (ImGui::BeginMenuBar()) {
            menu_bar(workspace_, commands);
            ImGui::EndMenuBar();
        }
        const Layout layout = lay_out(workspace_.preferences);
        panel("tree", layout.tree, true, [&] { emitter_tree(workspace_, commands); });
        panel("inspector", layout.inspector, false,
              [&] { inspector(workspace_, commands, form_state_); });
        panel("timeline", layout.timeline, true, [&] {
            transport_bar(workspace_, commands);
            timeline_.draw(commands);
        });
        panel("viewport", layout.viewport, false, [&] { viewport_.draw(commands, defer_redraw); });
        panel("info", layout.info_tabs, true, [&] { info_tabs(workspace_, commands); });
    }

    void draw_dialogs(Commands& commands) {
        const std::optional<Dialog> dialog = crash_recovery_.asking()
                                                 ? std::nullopt
                                                 : std::exchange(workspace_.requested_dialog, {});
        presets_.draw(workspace_, commands, files_, dialog == Dialog::Presets);
        variations_.draw(commands, dialog == Dialog::Variations);
        export_.draw(dialog == Dialog::Export);
        help_dialog(commands, dialog == Dialog::Help);
        command_palette(workspace_, commands, dialog == Dialog::Palette);
        drop_target_.draw(commands, window_.take_dropped());
    }

    Window& window_;
    Workspace& workspace_;
    SettingsFile& settings_;
    FileCommands files_{workspace_};
    CrashRecovery crash_recovery_{workspace_, settings_folder() / "recovery"};
    DropTarget drop_target_{workspace_, files_};
    FormState form_state_{workspace_.preferences.asset_folder};
    ViewportPanel viewport_{workspace_};
    TimelinePanel timeline_{workspace_};
    PresetBrowser presets_;
    VariationsDialog variations_{workspace_};
    ExportDialog export_{workspace_};

    // These times are in seconds.
    double advanced_at_ = 0;
    double effect_done_at_ = 0;
    double effect_cost_ = 0;
};

} // namespace

Result<> run(Document document, std::optional<std::uint32_t> seed, ModuleFiles module_policy) {
    SettingsFile settings{settings_folder() / "settings.json"};
    const Preferences preferences = settings.preferences();
    return Window::open({preferences.window_width, preferences.window_height})
        .map([&](const std::unique_ptr<Window>& window) {
            Workspace workspace{window->device(), preferences, std::move(document), seed};
            if (module_policy == ModuleFiles::Run) {
                workspace.trust_module_files();
            }
            workspace.settings_errors = settings.errors();
            if (!workspace.document.path() &&
                !std::exchange(workspace.preferences.welcomed, true)) {
                workspace.requested_dialog = Dialog::Presets;
            }
            Editor{*window, workspace, settings}.run();
        });
}

} // namespace mote::editor
