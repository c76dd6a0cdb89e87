#include "effect/doubts.hpp"

#include "core/names.hpp"
#include "effect/extremes.hpp"
#include "effect/json/node.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace mote {
namespace {

bool has_stage(std::span<const Module> modules, Stage stage) {
    return std::ranges::any_of(modules,
                               [&](const Module& module) { return module.type->stage == stage; });
}

/// The most that each component can be. An expression may give anything.
glm::dvec4 most_of(const Value& value) {
    const auto& quantity = std::get<Quantity>(value);
    glm::dvec4 factor{quantity.has_curve() ? 0.0 : 1.0};
    for (const Curve::Key& key : quantity.curve.keys) {
        factor = glm::max(factor, key.value);
    }
    factor.a = quantity.curve.scalar ? 1 : factor.a;
    return factor * (quantity.is_expression() ? glm::dvec4{1} : quantity.first + quantity.second);
}

class Examiner {
public:
    explicit Examiner(const Effect& effect) : effect_(effect) {
        for_each_module_in(effect, [&](const Module& module) {
            if (module.type->stage == Stage::Event) {
                fired_.push_back(std::get<std::string>(module["trigger"]));
            }
        });
    }

    std::vector<Doubt> run() {
        for_each_emitter(effect_.emitters, [&](const Emitter& emitter, int /*depth*/) {
            emitter_ = &emitter;
            examine_births();
            examine_looks();
            add_interaction_doubts(effect_, emitter, doubts_);
        });
        if (effect_.camera.position == effect_.camera.target) {
            doubts_.push_back(
                {{.parameter = "target"}, "the camera stands on its target", "Move one of them"});
        }
        return std::move(doubts_);
    }

private:
    void doubt(const std::string& module, const std::string& parameter, std::string cause,
               std::string remedy) {
        doubts_.push_back({{emitter_->id, module, parameter}, std::move(cause), std::move(remedy)});
    }

    [[nodiscard]] Range extremes(const Module& module, std::string_view parameter) const {
        return extremes_of(module, parameter, effect_.parameters);
    }

    void doubt_zero(const Module& module, const std::string& parameter) {
        if (extremes(module, parameter).max <= 0) {
            doubt(module.id, parameter,
                  fmt::format("its {} is zero", lower_case(title_of(parameter))), "Raise it");
        }
    }

    void examine_births() {
        if (emitter_->spawn.empty()) {
            doubt("", "spawn", "it makes no particles", "Add a spawn module, such as a rate");
        }
        if (emitter_->duration == 0.0) {
            doubt("", "duration", "its duration is zero", "Raise it");
        }
        for (const Module& spawner : emitter_->spawn) {
            doubt_zero(spawner, spawner.type->births->amount);
            examine_occasion(spawner, find_parent(effect_, emitter_->id));
        }
        doubt_zero(emitter_->initial, "lifetime");
    }

    void examine_occasion(const Module& spawner, const Emitter* parent) {
        const double schedule =
            parent != nullptr ? extremes(parent->initial, "lifetime").max : effect_.duration;
        if (spawner.is("burst") && schedule > 0 &&
            extremes(spawner, "time").min >=
                std::min(schedule, emitter_->duration.value_or(schedule))) {
            doubt(spawner.id, "time",
                  "a burst's time is not within the duration, so it never comes",
                  "Make it sooner, or use the emitter's delay");
        } else if (spawner.is("trigger")) {
            const auto& name = std::get<std::string>(spawner["name"]);
            if (std::find(fired_.begin(), fired_.end(), name) == fired_.end()) {
                doubt(spawner.id, "name", "nothing fires the trigger " + json::quote(name),
                      fired_.empty() ? "Add an event module, or fire it from the game"
                                     : suggest_name(name, fired_));
            }
        } else if (spawner.type->births->per == BirthRule::Per::Collision && parent != nullptr &&
                   !has_stage(parent->modules, Stage::Collider) &&
                   !has_stage(effect_.modules, Stage::Collider)) {
            doubt(spawner.id, "", "its parent has nothing to collide with",
                  "Add a collider to the parent's modules");
        }
    }

    void examine_looks() {
        if (emitter_->renderers.empty()) {
            if (emitter_->children.empty() && !has_stage(emitter_->modules, Stage::Event)) {
                doubt("", "renderers", "nothing draws it", "Add a renderer, such as a billboard");
            }
            return;
        }
        if (!emitter_->inherit.sets("size")) {
            doubt_zero(emitter_->initial, "size");
        }
        if (!emitter_->inherit.sets("color")) {
            examine_color(emitter_->initial);
        }
        for (const Module& module : emitter_->modules) {
            if (module.is("color_over_life")) {
                examine_color(module);
            } else if (module.is("size_over_life")) {
                doubt_zero(module, module.type->parameters.front().name);
            }
        }
    }

    void examine_color(const Module& module) {
        const glm::dvec4 most = most_of(module["color"]);
        const bool adds_light =
            std::ranges::all_of(emitter_->renderers, [](const Module& renderer) {
                return renderer.type->drawing <= Drawing::Meshes &&
                       std::get<std::string>(renderer["blend"]) == "additive";
            });
        if (most.a == 255 ||
            (std::max({most.r, most.g, most.b}) == 255 && most == glm::floor(most))) {
            doubt(module.id, "color", "its colour seems to count up to 255, and white is 1",
                  R"(Write it as "#RRGGBB")");
        } else if (most.a <= 0) {
            doubt(module.id, "color", "its alpha is zero", "Raise the colour's fourth number");
        } else if (adds_light && most.r + most.g + most.b <= 0) {
            doubt(module.id, "color", "it is black and additive, so it adds no light",
                  "Brighten it, or blend it by alpha");
        }
    }

    const Effect& effect_;
    const Emitter* emitter_ = nullptr;
    std::vector<std::string> fired_;
    std::vector<Doubt> doubts_;
};

} // namespace

std::vector<Doubt> doubts_about(const Effect& effect) {
    return Examiner{effect}.run();
}

Diagnostics to_diagnostics(std::span<const Doubt> doubts, const Effect& effect) {
    Diagnostics told;
    for (const Doubt& doubt : doubts) {
        const Emitter* emitter = find_emitter(effect, doubt.where.emitter);
        told.push_back({.place = emitter != nullptr ? "emitter " + json::quote(emitter->name) : "",
                        .cause = doubt.cause,
                        .remedy = doubt.remedy});
    }
    return told;
}

} // namespace mote
