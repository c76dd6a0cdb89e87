#include "editor/app/editor.hpp"

#include "editor/app/layout.hpp"
#include "editor/app/tabs.hpp"
#include "editor/dialogs/preset_browser.hpp"
#include "editor/dialogs/template_dialogs.hpp"
#include "editor/files/crash_recovery.hpp"
#include "editor/files/drop_target.hpp"
#include "editor/panels/library_panel.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/shell/window.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Dear ImGui keeps scroll positions and the like by id, so `tab` keeps each effect's apart.
template <class Contents>
void panel(std::string_view name, int tab, bool padded, const Contents& contents,
           glm::vec2 size = {}) {
    const Scope scope{name};
    ImGui::PushID(tab);
    if (padded ? begin_padded_child("panel", im(size), no_scrolling)
               : ImGui::BeginChild("panel", im(size), 0, no_scrolling)) {
        contents();
    }
    ImGui::EndChild();
    ImGui::PopID();
}

template <class Contents>
void scrolling(const Contents& contents) {
    ImGui::BeginChild("contents");
    contents();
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
    Editor(Window& window, Tabs& tabs, Preferences& preferences, SettingsFile& settings)
        : window_(window), tabs_(tabs), preferences_(preferences), settings_(settings) {}

    void run() {
        constexpr double task_interval = 0.4;
        bool needs_redraw = false;
        for (double tasks_due_at = 0; !files_.quitting();) {
            const bool animating = !dialog_uses_gpu() && workspace().needs_frame();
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
    [[nodiscard]] Workspace& workspace() const { return tabs_.current().workspace; }

    /// Runs the tasks that do not depend on drawing. Returns whether there is something new to
    /// show.
    bool run_periodic_tasks() {
        if (ImGui::IsAnyMouseDown()) {
            return false;
        }
        save_preferences();
        const bool autosave_failed = crash_recovery_.autosave();
        bool links_changed = false;
        for (const auto& tab : tabs_.all()) {
            links_changed |= tab->workspace.poll_links();
        }
        if (links_changed) {
            workspace().sync_with_document();
        }
        const bool library_changed =
            preferences_.panels.is_shown(Panel::Library) && library_.poll(workspace());
        return workspace().poll_files() || autosave_failed || links_changed || library_changed ||
               thumbnails_.has_news();
    }

    /// Returns whether an open dialog is rendering, in which case the preview pauses.
    [[nodiscard]] bool dialog_uses_gpu() const {
        return tabs_.current().variations.shown() || tabs_.current().export_dialog.shown();
    }

    void save_preferences() {
        preferences_.window_width = window_.size().x;
        preferences_.window_height = window_.size().y;
        tabs_.remember();
        settings_.save(preferences_);
    }

    void frame() {
        window_.begin_frame(preferences_.interface_scale);
        // While the user is interacting, a heavy effect gets at most half of the time.
        constexpr double heavy_frame_seconds = 0.05;
        const double start = Window::now();
        const bool defer_redraw = window_.input_backlog() || dialog_uses_gpu() ||
                                  (window_.in_use() && effect_cost_ > heavy_frame_seconds &&
                                   start < effect_done_at_ + std::min(effect_cost_, 0.5));
        if (!defer_redraw) {
            workspace().advance(start - std::exchange(advanced_at_, start), heavy_frame_seconds);
        }
        if (window_.take_close_request()) {
            files_.quit();
        }

        thumbnails_.begin_frame();
        begin_main_window();
        edit(tabs_.current(), defer_redraw);
        files_.draw();
        crash_recovery_.draw();
        ImGui::End();
        thumbnails_.end_frame();
        for (const auto& tab : tabs_.all()) {
            if (tab->workspace.report_live_link()) {
                redraw_at(ImGui::GetTime() + 0.1);
            }
        }

        const Document& document = workspace().document;
        window_.set_title(
            fmt::format("{}{} - Mote", document.title(), document.modified() ? "*" : ""));
        window_.end_frame(workspace().is_idle() && thumbnails_.is_idle());
        tabs_.destroy_closed();
        if (!defer_redraw) {
            effect_done_at_ = Window::now();
            effect_cost_ = effect_done_at_ - start;
        }
    }

    /// Draws all that can change the effect, and then commits the changes.
    void edit(EffectTab& tab, bool defer_redraw) {
        tab.workspace.show_playhead_values();
        Commands commands{tabs_, files_};
        if (ImGui::BeginMenuBar()) {
            menu_bar(tabs_, files_, commands);
            ImGui::EndMenuBar();
        }
        draw_docks(tab, commands, defer_redraw);
        draw_dialogs(tab, commands);
        commands.run(tab.form_state.curves.claimed_at_frame == ImGui::GetFrameCount() ||
                     tab.timeline.has_selected_keyframes());
        tab.workspace.commit(ImGui::IsAnyItemActive() || tab.timeline.is_dragging());
        commands.run_after_commit();
    }

    void draw_docks(EffectTab& tab, Commands& commands, bool defer_redraw) {
        std::vector<Problem> problems = problems_in(tab.workspace);
        for (const Diagnostic& error : settings_.errors()) {
            problems.push_back(
                {{{}, "settings are not being kept: " + nested_in("", error).cause, error.hint}});
        }
        PanelLayout& panels = preferences_.panels;
        tab.workspace.preview.stats().timing = panels.is_shown(Panel::Stats);
        Layout layout = lay_out(preferences_);
        for (std::size_t index = 0; index < dock_names.size(); ++index) {
            const auto dock = static_cast<Dock>(index);
            if (!panels.shown_in(dock)) {
                continue;
            }
            ImGui::SetCursorScreenPos(im(layout[dock].min));
            if (ImGui::BeginChild(static_cast<ImGuiID>(index + 1), im(layout[dock].size()), 0,
                                  no_scrolling)) {
                dock_header(panels, dock, problems.size());
                draw_panel(*panels.shown_in(dock), tab, commands, problems);
            }
            ImGui::EndChild();
        }
        ImGui::SetCursorScreenPos(im(layout.viewport.min));
        panel(
            "viewport", -1, false, [&] { tab.viewport.draw(commands, defer_redraw); },
            layout.viewport.size());
        dock_targets(panels, layout);
    }

    void draw_panel(Panel which, EffectTab& tab, Commands& commands,
                    std::span<const Problem> problems) {
        Workspace& shown = tab.workspace;
        const std::string_view name =
            which == Panel::Emitters ? "tree" : panel_names.at(static_cast<std::size_t>(which));
        panel(name, which == Panel::Library ? -1 : tab.id, which != Panel::Inspector, [&] {
            switch (which) {
            case Panel::Emitters: emitter_tree(shown, commands, problems); break;
            case Panel::Library: library_.draw(shown, commands, files_); break;
            case Panel::Problems: scrolling([&] { problem_list(shown, problems); }); break;
            case Panel::History: scrolling([&] { history_list(shown, commands); }); break;
            case Panel::Stats: scrolling([&] { statistics(shown); }); break;
            case Panel::Inspector: inspector(shown, commands, tab.form_state); break;
            case Panel::Timeline:
                transport_bar(shown, commands);
                tab.timeline.draw(commands);
                break;
            }
        });
    }

    void draw_dialogs(EffectTab& tab, Commands& commands) {
        Workspace& shown = tab.workspace;
        const std::optional<Dialog> dialog =
            crash_recovery_.asking() ? std::nullopt : std::exchange(shown.requested_dialog, {});
        presets_.draw(shown, commands, files_, dialog == Dialog::Presets);
        templates_.draw(shown, commands, dialog == Dialog::Templates);
        save_template_dialog(shown, dialog == Dialog::SaveTemplate);
        scale_dialog(shown, commands, dialog == Dialog::Scale);
        tab.variations.draw(commands, dialog == Dialog::Variations);
        tab.export_dialog.draw(dialog == Dialog::Export);
        help_dialog(commands, dialog == Dialog::Help);
        command_palette(shown, commands, dialog == Dialog::Palette);
        drop_target_.draw(shown, commands, window_.take_dropped());
    }

    Window& window_;
    Tabs& tabs_;
    Preferences& preferences_;
    SettingsFile& settings_;
    FileCommands files_{tabs_, preferences_.effect_folder};
    CrashRecovery crash_recovery_{tabs_};
    DropTarget drop_target_{files_};
    FileThumbnails thumbnails_{window_.device()};
    LibraryPanel library_{thumbnails_};
    TemplateBrowser templates_{thumbnails_};
    PresetBrowser presets_;

    // These times are in seconds.
    double advanced_at_ = 0;
    double effect_done_at_ = 0;
    double effect_cost_ = 0;
};

} // namespace

Result<> run(std::optional<Document> document, std::optional<std::uint32_t> seed,
             ModuleFiles module_policy) {
    SettingsFile settings{settings_folder() / "settings.json"};
    Preferences preferences = settings.preferences();
    return Window::open({preferences.window_width, preferences.window_height})
        .map([&](const std::unique_ptr<Window>& window) {
            Tabs tabs{window->device(), window->loader(), preferences};
            tabs.restore();
            if (document || tabs.all().empty()) {
                Workspace& workspace =
                    tabs.add(document.value_or(Document{welcome_preset().effect}), seed).workspace;
                if (module_policy == ModuleFiles::Run) {
                    workspace.trust_module_files();
                }
                if (!workspace.document.path() && !std::exchange(preferences.welcomed, true)) {
                    workspace.requested_dialog = Dialog::Presets;
                }
            }
            Editor{*window, tabs, preferences, settings}.run();
        });
}

} // namespace mote::editor
