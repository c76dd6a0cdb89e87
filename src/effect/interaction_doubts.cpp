#include "effect/doubts.hpp"
#include "effect/extremes.hpp"
#include "effect/json/node.hpp"
#include "effect/weave.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote {
namespace {

class InteractionExaminer {
public:
    InteractionExaminer(const Effect& effect, const Emitter& emitter, std::vector<Doubt>& doubts)
        : effect_(effect), emitter_(emitter), doubts_(doubts) {}

    void examine(const Module& module) {
        examine_needs(module);
        examine_values(module);
        const Module* contacts = contacts_of(emitter_);
        if (module.type->stage == Stage::Constraint && &module != contacts &&
            &module != first_of(emitter_.modules, "springs")) {
            doubt(module, "", fmt::format("its {} module does nothing", module.type->id),
                  "Keep to one of springs, and one of liquid or grains");
        }
        if (const std::string* id = emitter_named_by(module);
            id != nullptr && find_emitter(effect_, *id) == nullptr) {
            doubt(module, "emitter", "no emitter has the id " + json::quote(*id), "Choose another");
        }
    }

private:
    void doubt(const Module& module, std::string parameter, std::string cause, std::string remedy) {
        doubts_.push_back(
            {{emitter_.id, module.id, std::move(parameter)}, std::move(cause), std::move(remedy)});
    }

    [[nodiscard]] bool has_colliders() const {
        const auto collides = [](const Module& one) { return one.type->stage == Stage::Collider; };
        return std::ranges::any_of(emitter_.modules, collides) ||
               std::ranges::any_of(effect_.modules, collides);
    }

    [[nodiscard]] static bool measures_density(const Emitter* emitter) {
        return emitter != nullptr && (first_of(emitter->modules, "density") != nullptr ||
                                      first_of(emitter->modules, "liquid") != nullptr);
    }

    void examine_needs(const Module& module) {
        const std::string& id = module.type->id;
        if ((module.is("springs") || module.is("fabric")) && !weave_of(emitter_.shape)) {
            doubt(module, "", fmt::format("its shape has no links for the {} module", id),
                  "Choose the shape sheet, rope or mesh_edges");
        }
        if ((module.is("avoid") || module.is("walk")) && !has_colliders()) {
            doubt(module, "", fmt::format("its {} module has no collider to see", id), "Add one");
        }
        const std::vector<std::string_view> variables = variables_in(module, effect_.parameters);
        const auto names = [&](std::string_view name) {
            return std::ranges::count(variables, name) > 0;
        };
        if ((module.is("kill_crowded") || names("density")) && !measures_density(&emitter_)) {
            doubt(module, "", "its density is never measured", "Add a density module");
        }
        if (names("parent.density") && !measures_density(find_parent(effect_, emitter_.id))) {
            doubt(module, "", "its parent's density is never measured",
                  "Add a density module to the parent");
        }
    }

    void examine_values(const Module& module) {
        const auto extremes = [&](std::string_view name) {
            return extremes_of(module, name, effect_.parameters);
        };
        if (module.is("flock") && extremes("min_speed").min > extremes("max_speed").max) {
            doubt(module, "min_speed", "its min speed is above its max speed", "Lower it");
        }
        const double stiffest = effect_.step_rate * effect_.step_rate / 4;
        if (module.is("oriented") && extremes("stiffness").min > stiffest) {
            doubt(module, "stiffness",
                  fmt::format("its stiffness is held to {:g}, the most that its steps can follow",
                              stiffest),
                  "Lower it, or raise the step rate");
        }
    }

    const Effect& effect_;
    const Emitter& emitter_;
    std::vector<Doubt>& doubts_;
};

} // namespace

void add_interaction_doubts(const Effect& effect, const Emitter& emitter,
                            std::vector<Doubt>& doubts) {
    InteractionExaminer examiner{effect, emitter, doubts};
    for_each_module(emitter, [&](const Module& module) { examiner.examine(module); });
}

} // namespace mote
