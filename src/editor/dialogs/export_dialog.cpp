#include "editor/dialogs/export_dialog.hpp"

#include "core/names.hpp"
#include "core/paths.hpp"
#include "editor/document/edits.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"
#include "gl/handles.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Returns the image in sRGB, composited over a checkerboard, black or white.
std::vector<glm::vec4> composite_on_backdrop(const Image& image, int backdrop) {
    constexpr int square = 12;
    std::vector<glm::vec4> shown;
    shown.reserve(image.pixels.size());
    for (int index = 0; const glm::vec4& pixel : image.pixels) {
        const int parity = (index % image.size.x / square + index / image.size.x / square) % 2;
        const float behind = backdrop == 0 ? 0.02F + 0.025F * static_cast<float>(parity)
                                           : static_cast<float>(backdrop - 1);
        const glm::vec4 color = glm::min(pixel + behind * (1 - pixel.a), 1.0F);
        shown.emplace_back(linear_to_srgb(color.r), linear_to_srgb(color.g),
                           linear_to_srgb(color.b), 1);
        ++index;
    }
    return shown;
}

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
    images_.clear();
    awaits_link_ = !dry_run && is_bundle(target_);
    task_.emplace(std::move(export_request));
}

void ExportDialog::target_tabs() {
    for (std::size_t index = 0; const ExportTarget& target : export_targets()) {
        ImGui::PushStyleColor(ImGuiCol_Button, index == target_ ? theme::selection : theme::field);
        if (button(target.title, em(6.1F)) && std::exchange(target_, index) != index) {
            task_.reset();
            images_.clear();
        }
        ImGui::PopStyleColor();
        ImGui::SameLine();
        ++index;
    }
    ImGui::NewLine();
    text(export_targets()[target_].description, theme::label);
}

void ExportDialog::settings() {
    ParameterForm form{workspace_.draft, "", workspace_.document.folder(), form_,
                       workspace_.undo_label};
    for_each_target(workspace_.draft.exports, [&](std::string_view name, auto& target_settings) {
        if (name == export_targets()[target_].name) {
            form.edit_settings(target_settings);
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

void ExportDialog::draw_playback() {
    if (images_.empty()) {
        return;
    }
    const double seconds = std::max(images_.front().seconds, 1e-3);
    const double count = std::floor(ImGui::GetTime() / seconds);
    const Image& image = images_[static_cast<std::size_t>(count) % images_.size()].image;
    if (images_.size() > 1) {
        redraw_at((count + 1) * seconds);
    }
    if (playback_texture_.size() != image.size) {
        playback_texture_ = gpu::try_allocate([&] {
            return gpu::Texture{workspace_.preview.device(), gpu::PixelFormat::Byte, image.size};
        });
    }
    if (playback_texture_.handle() == gpu::TextureHandle{}) {
        return;
    }
    playback_texture_.write(composite_on_backdrop(image, backdrop_));
    const Rect available = Rect::next({0, em(15)});
    backdrop_ = (backdrop_ + (invisible_button("playback", available) ? 1 : 0)) % 3;
    tooltip("Click to change the background to black, white or a checkerboard.");
    const glm::vec2 fits = available.size() / glm::vec2{image.size};
    const glm::vec2 half = glm::vec2{image.size} * std::min(fits.x, fits.y) / 2.0F;
    ImGui::GetWindowDrawList()->AddImage(texture_id(gl::name_of(playback_texture_.handle())),
                                         im(available.centre() - half),
                                         im(available.centre() + half));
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
        images_.clear();
        return;
    }
    if (task_) {
        std::ranges::move(task_->take_images(), std::back_inserter(images_));
    }
    const float height = std::min(em(28), ImGui::GetIO().DisplaySize.y - em(11));
    ImGui::BeginDisabled(busy);
    target_tabs();
    ImGui::Separator();
    ImGui::BeginChild("settings", {em(24), height});
    destination();
    settings();
    ImGui::EndChild();
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("result", {em(27), height});
    draw_playback();
    draw_result(task_ ? state.result : std::nullopt);
    ImGui::EndChild();
    buttons(state, busy);
    end_dialog(false, !busy);
}

} // namespace mote::editor
