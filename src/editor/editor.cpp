#include "editor/editor.hpp"

#include "editor/drop_target.hpp"
#include "editor/layout.hpp"
#include "editor/panels/export_sheet.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/preset_browser.hpp"
#include "editor/panels/timeline.hpp"
#include "editor/panels/variations.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/safety_net.hpp"
#include "editor/shell/window.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr ImGuiWindowFlags unscrolled =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

template <class Contents>
void panel(const char* id, const Area& area, bool padded, const Contents& contents) {
    const Scope scope{id};
    ImGui::SetCursorScreenPos(im(area.corner));
    if (padded ? begin_padded_child(id, im(area.size()), unscrolled)
               : ImGui::BeginChild(id, im(area.size()), 0, unscrolled)) {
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
        constexpr double chore_interval = 0.4;
        bool news = false;
        for (double chores_at = 0; !files_.quitting();) {
            const bool animating = !covered() && !workspace_.preview.at_rest();
            if (window_.wait(animating || std::exchange(news, false), chore_interval)) {
                frame();
            }
            if (Window::now() >= chores_at) {
                chores_at = Window::now() + chore_interval;
                news = do_chores();
            }
        }
        safety_net_.close();
        remember();
    }

private:
    /// What goes on whether or not anything is drawn. Gives whether there is something new to show.
    bool do_chores() {
        if (ImGui::IsAnyMouseDown()) {
            return false;
        }
        remember();
        const bool complained = safety_net_.keep_up();
        return workspace_.follow_files() || complained;
    }

    /// Whether a sheet has the GPU's time.
    [[nodiscard]] bool covered() const { return variations_.shown() || export_.shown(); }

    void remember() {
        workspace_.preferences.window_width = window_.size().x;
        workspace_.preferences.window_height = window_.size().y;
        settings_.keep(workspace_.preferences);
    }

    void frame() {
        window_.begin_frame(workspace_.preferences.interface_scale);
        // While the user is at work, a heavy effect gets half of the time at most.
        constexpr double heavy = 0.05;
        const double start = Window::now();
        const bool hold = window_.input_backlog() || covered() ||
                          (window_.in_use() && effect_cost_ > heavy &&
                           start < effect_done_at_ + std::min(effect_cost_, 0.5));
        if (!hold) {
            workspace_.preview.advance(start - std::exchange(advanced_at_, start), heavy);
        }
        if (window_.take_close_request()) {
            files_.quit();
        }

        begin_main_window();
        Commands commands{workspace_, files_};
        draw_panels(commands, hold);
        draw_sheets(commands);
        commands.run(form_state_.curves.claimed_at_frame == ImGui::GetFrameCount());
        workspace_.commit(ImGui::IsAnyItemActive());
        files_.draw();
        safety_net_.draw();
        ImGui::End();

        const Document& document = workspace_.document;
        window_.set_title(
            fmt::format("{}{} - Mote", document.title(), document.modified() ? "*" : ""));
        window_.end_frame(workspace_.preview.at_rest());
        if (!hold) {
            effect_done_at_ = Window::now();
            effect_cost_ = effect_done_at_ - start;
        }
    }

    void draw_panels(Commands& commands, bool hold) {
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
            timeline_.draw();
        });
        panel("viewport", layout.viewport, false, [&] { viewport_.draw(commands, hold); });
        panel("notes", layout.notes, true, [&] { notes(workspace_, commands); });
    }

    void draw_sheets(Commands& commands) {
        const std::optional<Sheet> sheet =
            safety_net_.asking() ? std::nullopt : std::exchange(workspace_.requested_sheet, {});
        presets_.draw(workspace_, commands, files_, sheet == Sheet::Presets);
        variations_.draw(commands, sheet == Sheet::Variations);
        export_.draw(sheet == Sheet::Export);
        help_sheet(commands, sheet == Sheet::Help);
        command_palette(commands, sheet == Sheet::Palette);
        drop_target_.draw(commands, window_.take_dropped());
    }

    Window& window_;
    Workspace& workspace_;
    SettingsFile& settings_;
    FileCommands files_{workspace_};
    SafetyNet safety_net_{workspace_, settings_folder() / "recovery"};
    DropTarget drop_target_{workspace_, files_};
    FormState form_state_;
    ViewportPanel viewport_{workspace_};
    TimelinePanel timeline_{workspace_};
    PresetBrowser presets_;
    Variations variations_{workspace_};
    ExportSheet export_{workspace_};

    // In seconds.
    double advanced_at_ = 0;
    double effect_done_at_ = 0;
    double effect_cost_ = 0;
};

} // namespace

Result<> run(Document document, std::optional<std::uint32_t> seed, ModuleFiles consent) {
    SettingsFile settings{settings_folder() / "settings.json"};
    const Preferences remembered = settings.preferences();
    return Window::open({remembered.window_width, remembered.window_height})
        .map([&](const std::unique_ptr<Window>& window) {
            Workspace workspace{window->device(), remembered, std::move(document), seed};
            if (consent == ModuleFiles::Run) {
                workspace.trust_module_files();
            }
            workspace.settings_faults = settings.faults();
            if (!workspace.document.path() &&
                !std::exchange(workspace.preferences.welcomed, true)) {
                workspace.requested_sheet = Sheet::Presets;
            }
            Editor{*window, workspace, settings}.run();
        });
}

} // namespace mote::editor
