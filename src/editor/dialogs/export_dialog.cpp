#include "editor/dialogs/export_dialog.hpp"

#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/document/edits.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

bool is_bundle(std::size_t target) {
    return export_targets()[target].name == "bundle";
}

} // namespace

std::string& ExportDialog::folder() {
    const std::string default_name = fmt::format("{}_{}", file_stem_for(workspace_.effect_name()),
                                                 export_targets()[target_].name);
    const auto [entry, is_new] =
        folders_.try_emplace({workspace_.document.folder(), default_name}, default_name);
    if (is_new && is_bundle(target_)) {
        if (const auto link = workspace_.live_link.link_of(workspace_.document)) {
            entry->second = asset_name(link->folder, workspace_.document.folder());
        }
    }
    return entry->second;
}

ExportRequest ExportDialog::request() const {
    return {.effect = workspace_.draft,
            .asset_folder = workspace_.document.folder(),
            .target = std::string{export_targets()[target_].name},
            .overwrite = overwrite_,
            .module_policy = workspace_.module_policy(),
            .file = workspace_.document.path().value_or(""),
            .hidden = workspace_.view.visibility.hidden(workspace_.draft)};
}

void ExportDialog::start(bool dry_run) {
    ExportRequest export_request = request();
    export_request.folder =
        dry_run ? std::nullopt
                : std::optional{normal_path(workspace_.document.folder() / typed_path(folder()))};
    player_.clear();
    awaits_link_ = !dry_run && is_bundle(target_);
    task_.emplace(std::move(export_request));
}

void ExportDialog::target_list() {
    for (std::size_t index = 0; const ExportTarget& target : export_targets()) {
        ImGui::PushStyleColor(ImGuiCol_Button, index == target_ ? theme::selection : theme::field);
        if (button(target.title, em(8.5F)) && std::exchange(target_, index) != index) {
            task_.reset();
            player_.clear();
        }
        ImGui::PopStyleColor();
        ++index;
    }
}

void ExportDialog::settings() {
    ParameterForm form{workspace_.draft, "", workspace_.document.folder(), form_,
                       workspace_.undo_label};
    for_each_target(workspace_.draft.exports, [&](std::string_view name, auto& target_settings) {
        if (name != export_targets()[target_].name) {
            return;
        }
        std::optional<std::string> title;
        for (const Parameter& first : settings_of(target_settings).parameters) {
            if (std::exchange(title, first.section) != first.section &&
                (title->empty() || form.section(*title, *title))) {
                form.edit_settings(target_settings,
                                   [&](const Parameter& one) { return one.section == title; });
            }
        }
    });
}

void ExportDialog::destination() {
    ImGui::SetNextItemWidth(ParameterForm::begin_row(
        "Folder",
        "The folder to export into, relative to the effect's folder. It is created if necessary."));
    text_box("##folder", folder());
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    if (icon_button(icon::folder, "Choose a folder")) {
        form_.dialog.open({.title = "Export into",
                           .purpose = FileDialog::Purpose::Folder,
                           .folder = workspace_.document.folder()});
    }
    if (const auto chosen = form_.dialog.draw()) {
        folder() = asset_name(*chosen, workspace_.document.folder());
    }
    ParameterForm::begin_row("Overwrite",
                             "Replaces files of the same names, even if no export wrote them.");
    ImGui::Checkbox("##overwrite", &overwrite_);
    if (is_bundle(target_)) {
        live_link_row();
    }
}

void ExportDialog::live_link_row() {
    ParameterForm::begin_row("Live link",
                             "Once you have exported the bundle, each save exports it to the same "
                             "folder again, so that a running game shows the change.");
    const bool toggled = ImGui::Checkbox("##live_link", &links_);
    automation::register_item("live_link");
    if (const auto link =
            toggled ? workspace_.live_link.link_of(workspace_.document) : std::nullopt) {
        workspace_.live_link.set_link(workspace_.document, {link->folder, links_});
    }
}

void ExportDialog::draw_result(const std::optional<Result<ExportSummary>>& result) const {
    const float width = ImGui::GetContentRegionAvail().x;
    if (!result) {
        wrapped_text(task_ ? ""
                           : "Preview shows the result and what the export will lose, without "
                             "writing any files.",
                     theme::faint, width);
        return;
    }
    if (!*result) {
        wrapped_text(to_string(result->error()), theme::warning, width);
        automation::register_item("failure");
        return;
    }
    const std::vector<ExportWarning>& warnings = (*result)->warnings;
    const std::string names = (*result)->describe_files();
    const auto& written = task_->request.folder;
    wrapped_text(written ? fmt::format("Wrote {} in {}.", names, written->string())
                         : fmt::format("The export will write {}.", names),
                 theme::success, width);
    automation::register_item(written ? "written" : "previewed");
    if (task_->request.effect != workspace_.draft) {
        wrapped_text("The effect or its settings have changed since.", theme::accent, width);
    }
    wrapped_text(warnings.empty() ? "Nothing is lost." : "What is changed or lost:", theme::text,
                 width);
    for (const bool severe : {true, false}) {
        for (const ExportWarning& warning : warnings) {
            if ((warning.kind == ExportWarning::Kind::CannotRun) == severe) {
                wrapped_text(to_string(warning), severe ? theme::warning : theme::label, width);
                automation::register_item(to_string(warning));
            }
        }
    }
}

void ExportDialog::buttons(const ExportTask::State& state, bool busy) {
    if (busy) {
        if (button("Cancel", em(7))) {
            task_->cancel();
        }
        ImGui::SameLine();
        ImGui::ProgressBar(static_cast<float>(state.done), {-1, 0});
        redraw_at(ImGui::GetTime() + 0.2);
        return;
    }
    if (button("Export", em(7))) {
        start(false);
    }
    ImGui::SameLine();
    if (button("Preview", em(7))) {
        start(true);
    }
}

void ExportDialog::draw(bool open) {
    const ExportTask::State state = task_ ? task_->state() : ExportTask::State{};
    const bool busy = task_ && !state.result;
    if (open) {
        links_ = workspace_.live_link.link_of(workspace_.document).value_or(BundleLink{}).enabled;
    }
    if (state.result && std::exchange(awaits_link_, false) && *state.result) {
        workspace_.live_link.set_link(workspace_.document, {*task_->request.folder, links_});
    }
    shown_ = begin_dialog("Export", open, !busy);
    if (!shown_) {
        task_.reset();
        player_.clear();
        return;
    }
    if (task_) {
        player_.add(task_->take_images());
    }
    const float height = std::min(em(32), ImGui::GetIO().DisplaySize.y - em(9));
    text(export_targets()[target_].description, theme::label);
    ImGui::Separator();
    ImGui::BeginDisabled(busy);
    ImGui::BeginGroup();
    target_list();
    ImGui::EndGroup();
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("settings", {em(24), height});
    destination();
    settings();
    ImGui::EndChild();
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("result", {em(24), height});
    player_.draw(workspace_.preview.device(), state.loops);
    draw_result(task_ ? state.result : std::nullopt);
    ImGui::EndChild();
    buttons(state, busy);
    end_dialog(false, !busy);
}

} // namespace mote::editor
