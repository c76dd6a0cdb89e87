#include "effect/broods.hpp"
#include "effect/doubts.hpp"
#include "effect/extremes.hpp"
#include "effect/json/node.hpp"
#include "effect/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote {
namespace {

/// If a module cannot work with this shape, those that it can.
std::optional<std::string_view> shapes_wanted_by(const Module& module, const Module& shape) {
    if ((module.is("springs") || module.is("fabric")) && !weave_of(shape)) {
        return "sheet, rope or mesh_edges";
    }
    if ((module.is("shatter") || module.is("pieces")) && !shape.is("fracture")) {
        return "fracture";
    }
    if (module.is("foliage") && !shape.is("tree")) {
        return "tree";
    }
    return {};
}

class InteractionExaminer {
public:
    InteractionExaminer(const Effect& effect, const Emitter& emitter, std::vector<Doubt>& doubts)
        : effect_(effect), emitter_(emitter), doubts_(doubts) {}

    void examine(const Module& module) {
        examine_needs(module);
        examine_values(module);
        examine_sizes(module);
        examine_structures(module);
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
        if (const auto shapes = shapes_wanted_by(module, emitter_.shape)) {
            doubt(module, "", fmt::format("its shape is of no use to the {} module", id),
                  fmt::format("Choose the shape {}", *shapes));
        }
        if (module.type->stage == Stage::Constraint && !can_be_solved(emitter_)) {
            doubt(module, "", fmt::format("strands, trees and pieces take no {} module", id),
                  "Remove it");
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

    void examine_sizes(const Module& module) {
        const Module& shape = emitter_.shape;
        if (&module == &shape && emitter_.capacity.value_or(limits::capacity) < brood_of(shape)) {
            doubt(module, "",
                  fmt::format("one birth makes {} particles, which is over its capacity",
                              brood_of(shape)),
                  "Raise the capacity, or leave it out");
        }
        const double size = extremes_of(emitter_.initial, "size", effect_.parameters).max;
        if (module.is("grains") && size >= limits::distance) {
            doubt(emitter_.initial, "size",
                  "its size has no bound, so grains cannot find their neighbours",
                  "Put the expression within min()");
        } else if (module.is("grains") && shape.is("sheet")) {
            const glm::dvec4 gaps = std::get<Quantity>(shape["size"]).first /
                                    (std::get<Quantity>(shape["points"]).first - 1.0);
            if (const double gap = std::min(gaps.x, gaps.y); size > gap) {
                doubt(emitter_.initial, "size",
                      "its grains are wider than the gaps between its points, so it crumples",
                      fmt::format("Keep the size below {:.3g}", gap));
            }
        }
    }

    void examine_structures(const Module& module) {
        const auto extremes = [&](const Module& of, std::string_view name) {
            return extremes_of(of, name, effect_.parameters);
        };
        if (module.is("shatter") && !module.sets("emitter") &&
            std::get<std::string>(module["trigger"]).empty() &&
            extremes(module, "time").min >= extremes(emitter_.initial, "lifetime").max) {
            doubt(module, "time", "its life is over before it shatters", "Raise its lifetime");
        }
        const bool stands_still = find_parent(effect_, emitter_.id) == nullptr &&
                                  !emitter_.placement.sets("path") &&
                                  !std::get<Quantity>(emitter_.placement["position"]).varies();
        if (module.type->births && emitter_.shape.is("tree") && stands_still &&
            extremes(module, module.type->births->amount).min > 1) {
            doubt(module, module.type->births->amount, "all of its trees stand on one spot",
                  "Use a burst of one, or make it the child of an emitter that scatters points");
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
