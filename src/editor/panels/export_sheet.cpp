#include "editor/panels/export_sheet.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// In sRGB, over a chequerboard, black or white.
std::vector<glm::vec4> laid_over(const Image& picture, int backdrop) {
    constexpr int square = 12;
    std::vector<glm::vec4> shown;
    shown.reserve(picture.pixels.size());
    for (int index = 0; const glm::vec4& pixel : picture.pixels) {
        const int parity = (index % picture.size.x / square + index / picture.size.x / square) % 2;
        const float behind = backdrop == 0 ? 0.02F + 0.025F * static_cast<float>(parity)
                                           : static_cast<float>(backdrop - 1);
        const glm::vec4 light = glm::min(pixel + behind * (1 - pixel.a), 1.0F);
        shown.emplace_back(linear_to_srgb(light.r), linear_to_srgb(light.g),
                           linear_to_srgb(light.b), 1);
        ++index;
    }
    return shown;
}

} // namespace

std::string& ExportSheet::folder() {
    const std::string usual =
        fmt::format("{}_{}", file_stem_for(workspace_.draft.name), export_targets()[target_].name);
    return folders_.try_emplace({workspace_.document.folder(), usual}, usual).first->second;
}

ExportOrder ExportSheet::order() const {
    return {.effect = workspace_.draft,
            .asset_folder = workspace_.document.folder(),
            .target = std::string{export_targets()[target_].name},
            .overwrite = overwrite_,
            .consent = workspace_.consent()};
}

void ExportSheet::start(bool trial) {
    ExportOrder wanted = order();
    wanted.folder =
        trial ? std::nullopt
              : std::optional{(workspace_.document.folder() / folder()).lexically_normal()};
    pictures_.clear();
    task_.emplace(std::move(wanted));
}

void ExportSheet::target_tabs() {
    for (std::size_t index = 0; const ExportTarget& target : export_targets()) {
        ImGui::PushStyleColor(ImGuiCol_Button, index == target_ ? theme::selection : theme::field);
        if (button(target.title, em(7)) && std::exchange(target_, index) != index) {
            task_.reset();
            pictures_.clear();
        }
        ImGui::PopStyleColor();
        ImGui::SameLine();
        ++index;
    }
    ImGui::NewLine();
    text(export_targets()[target_].description, theme::label);
}

void ExportSheet::settings() {
    ParameterForm form{workspace_.draft, "", workspace_.document.folder(), form_,
                       workspace_.undo_label};
    for_each_target(workspace_.draft.exports, [&](std::string_view name, auto& own) {
        if (name == export_targets()[target_].name) {
            form.edit_settings(own);
        }
    });
}

void ExportSheet::destination() {
    ImGui::SetNextItemWidth(
        ParameterForm::begin_row("Folder", "From the effect's own. It is made if need be."));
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
}

void ExportSheet::film() {
    if (pictures_.empty()) {
        return;
    }
    const double seconds = std::max(pictures_.front().seconds, 1e-3);
    const double count = std::floor(ImGui::GetTime() / seconds);
    const Image& picture = pictures_[static_cast<std::size_t>(count) % pictures_.size()].image;
    if (pictures_.size() > 1) {
        redraw_at((count + 1) * seconds);
    }
    if (frame_.size() != picture.size) {
        frame_ = gl::if_there_is_room([&] {
            return gl::Texture{workspace_.preview.device(), gl::Pixel::Byte, picture.size};
        });
    }
    if (frame_.name() == 0) {
        return;
    }
    frame_.write(laid_over(picture, backdrop_));
    const Area room = Area::next({0, em(15)});
    backdrop_ = (backdrop_ + (hot_area("film", room) ? 1 : 0)) % 3;
    tooltip("Click to see it on black, on white or on squares.");
    const glm::vec2 fits = room.size() / glm::vec2{picture.size};
    const glm::vec2 half = glm::vec2{picture.size} * std::min(fits.x, fits.y) / 2.0F;
    ImGui::GetWindowDrawList()->AddImage(texture_id(frame_.name()), im(room.middle() - half),
                                         im(room.middle() + half));
}

void ExportSheet::outcome(const std::optional<Result<ExportSummary>>& result) const {
    const float width = ImGui::GetContentRegionAvail().x;
    if (!result) {
        wrapped_text(
            task_ ? ""
                  : "Preview shows what it will make and what it will lose, and writes nothing.",
            theme::faint, width);
        return;
    }
    if (!*result) {
        wrapped_text(to_string(result->error()), theme::warning, width);
        landmarks::mark("failure");
        return;
    }
    const std::vector<Loss>& losses = (*result)->losses;
    const std::string names = (*result)->files_in_brief();
    const auto& written = task_->order.folder;
    wrapped_text(written ? fmt::format("Wrote {} in {}.", names, written->string())
                         : fmt::format("It will write {}.", names),
                 theme::solid, width);
    landmarks::mark(written ? "written" : "tried");
    if (task_->order.effect != workspace_.draft) {
        wrapped_text("The effect or its settings have changed since.", theme::accent, width);
    }
    wrapped_text(losses.empty() ? "Nothing is lost." : "What is changed or lost:", theme::text,
                 width);
    for (const bool grave : {true, false}) {
        for (const Loss& loss : losses) {
            if ((loss.kind == Loss::Kind::CannotRun) == grave) {
                wrapped_text(to_string(loss), grave ? theme::warning : theme::label, width);
            }
        }
    }
}

void ExportSheet::buttons(const ExportTask::State& state, bool busy) {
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

void ExportSheet::draw(bool open) {
    const ExportTask::State state = task_ ? task_->state() : ExportTask::State{};
    const bool busy = task_ && !state.outcome;
    shown_ = begin_sheet("Export", open, !busy);
    if (!shown_) {
        task_.reset();
        pictures_.clear();
        return;
    }
    if (task_) {
        std::ranges::move(task_->take_pictures(), std::back_inserter(pictures_));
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
    film();
    outcome(task_ ? state.outcome : std::nullopt);
    ImGui::EndChild();
    buttons(state, busy);
    end_sheet(false, !busy);
}

} // namespace mote::editor
