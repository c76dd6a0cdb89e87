#include "editor/dialogs/variations_dialog.hpp"

#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "gl/handles.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

constexpr int variation_columns = 3;
constexpr int variation_count = 9;

} // namespace

void VariationsDialog::vary(const std::string& parameter) {
    parameter_ = parameter;
    if (!parameter.empty()) {
        const NamedParameter& named = workspace_.draft.parameters.at(parameter);
        const double value = named.value.x;
        const double spread = value == 0 ? 1 : std::abs(value) * 0.8;
        values_ = {named.min.value_or(value - spread), named.max.value_or(value + spread)};
    }
}

std::pair<Effect, std::string> VariationsDialog::variant(int index) const {
    Effect effect = workspace_.draft;
    if (parameter_.empty()) {
        const std::uint32_t seed = effect.seed = first_seed_ + static_cast<std::uint32_t>(index);
        return {std::move(effect), fmt::format("Seed {}", seed)};
    }
    NamedParameter& named = effect.parameters.at(parameter_);
    const double exact = std::lerp(values_.min, values_.max, index / (variation_count - 1.0));
    const double precision =
        std::pow(10.0, 3 - std::floor(std::log10(std::max(std::abs(exact), 1e-9))));
    const double value =
        named.declaration("").range.clamp(std::round(exact * precision) / precision);
    named.value = glm::dvec4{value};
    return {std::move(effect), fmt::format("{} = {:.4g}", parameter_, value)};
}

void VariationsDialog::controls() {
    const auto label = [](const char* content) {
        ImGui::AlignTextToFramePadding();
        text(content, theme::label);
        ImGui::SameLine();
    };
    label("Vary");
    ImGui::SetNextItemWidth(em(9));
    if (begin_combo("##varied", parameter_.empty() ? "The seed" : parameter_)) {
        if (menu_item("The seed", parameter_.empty())) {
            vary("");
        }
        for (const auto& [name, named] : workspace_.draft.parameters) {
            if (named.type == ValueType::Number && menu_item(name, name == parameter_)) {
                vary(name);
            }
        }
        ImGui::EndCombo();
    }
    tooltip("To vary any other number, make it a named parameter in its menu.");
    ImGui::SameLine();
    if (parameter_.empty()) {
        first_seed_ +=
            labelled_button(icon::random, "More seeds") ? std::uint32_t{variation_count} : 0;
    } else {
        const Parameter declared = workspace_.draft.parameters.at(parameter_).declaration("");
        label("from");
        number_field("##from", values_.min, NumberRules::of(declared), em(5));
        ImGui::SameLine();
        label("to");
        number_field("##to", values_.max, NumberRules::of(declared), em(5));
    }
    ImGui::SameLine(0, em(1));
    label("at");
    number_field("##seconds", seconds_, {{0, 3600}, {0, 4}, false, "s"}, em(5));
}

void VariationsDialog::draw(Commands& commands, bool open) {
    if (open) {
        renderer_.emplace(workspace_.preview.device(), workspace_.preview.background());
        first_seed_ = workspace_.draft.seed;
        seconds_ = std::round(workspace_.preview.transport.seconds() * 100) / 100;
        seconds_ = seconds_ > 0 ? seconds_ : std::min(workspace_.draft.duration / 2, 1.0);
    }
    if (!workspace_.draft.parameters.contains(parameter_)) {
        parameter_.clear();
    }
    if (!begin_dialog("Variations: click one to use it", open)) {
        renderer_.reset();
        return;
    }
    controls();
    const float height = std::floor(std::min((ImGui::GetIO().DisplaySize.y - em(14)) / 3,
                                             (ImGui::GetIO().DisplaySize.x - em(6)) / 3 / 1.6F));
    const glm::vec2 size = glm::max(glm::vec2{std::floor(1.6F * height), height}, 16.0F);
    VariationRenderer::Request request{{},
                                       workspace_.document.folder(),
                                       workspace_.module_policy(),
                                       seconds_,
                                       workspace_.view.camera,
                                       size,
                                       workspace_.scene_inputs()};
    for (int index = 0; index < variation_count; ++index) {
        const Effect varied = variant(index).first;
        Effect& played = request.effects.emplace_back(workspace_.playable);
        played.seed = varied.seed;
        played.parameters = varied.parameters;
    }
    if (!ImGui::IsWindowAppearing()) {
        renderer_->render(request, 0.04);
    }

    bool adopted = false;
    const std::span<const gpu::Texture> images = renderer_->images();
    for (int index = 0; index < variation_count; ++index) {
        const Scope scope{index};
        const auto [effect, caption] = variant(index);
        const bool ready = index < std::ssize(images);
        if (index % variation_columns > 0) {
            ImGui::SameLine();
        }
        if (tile(caption, size,
                 ready ? gl::name_of(images[static_cast<std::size_t>(index)].handle()) : 0, true,
                 effect == workspace_.draft)) {
            commands.request_edit("use " + caption, [chosen = effect](Effect& draft) {
                draft = chosen;
                return std::nullopt;
            });
            adopted = true;
        }
        if (!ready) {
            redraw_at(ImGui::GetTime());
        }
    }
    end_dialog(adopted);
}

} // namespace mote::editor
