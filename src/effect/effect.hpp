#pragma once

#include "effect/module.hpp"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mote {

// Every default in this file is part of the file format: a key that is left out takes it.

enum class Integrator { Midpoint };

struct Emitter {
    std::string id;
    std::string name = "emitter";
    std::optional<std::uint32_t> capacity;
    glm::dvec3 position{0};
    glm::dvec3 rotation{0};
    glm::dvec3 scale{1};
    Integrator integrator = Integrator::Midpoint;

    std::vector<Module> spawn;
    Module shape{"point"};
    Module initial{"initial"};
    std::vector<Module> modules;
    std::vector<Module> renderers;
    std::vector<Emitter> children;

    bool operator==(const Emitter&) const = default;
};

struct Camera {
    glm::dvec3 position{0, 2.5, 9};
    glm::dvec3 target{0, 1.5, 0};
    std::optional<double> height; ///< Makes the view orthographic.
    double fov = 45;

    bool operator==(const Camera&) const = default;
};

/// Everything in an effect file, as a plain value.
struct Effect {
    std::string name = "Untitled";
    std::uint32_t seed = 1;
    double step_rate = 60;
    double duration = 5;
    bool loop = true;
    Camera camera;

    std::vector<Module> modules; ///< Forces and colliders that act on every emitter.
    std::vector<Emitter> emitters;

    bool operator==(const Effect&) const = default;
};

/// Calls `visit(emitter, depth)` on each emitter, parents before their children.
template <class Emitters, class Visit>
void for_each_emitter(Emitters& emitters, const Visit& visit, int depth = 0) {
    for (auto& emitter : emitters) {
        visit(emitter, depth);
        for_each_emitter(emitter.children, visit, depth + 1);
    }
}

/// Calls `visit(module)` on each of one emitter's own modules, of whatever kind.
template <class AnEmitter, class Visit>
void for_each_module(AnEmitter& emitter, const Visit& visit) {
    visit(emitter.shape);
    visit(emitter.initial);
    for (auto* list : {&emitter.spawn, &emitter.modules, &emitter.renderers}) {
        for (auto& module : *list) {
            visit(module);
        }
    }
}

/// Gives an id to each emitter and module that lacks one: its name or type, numbered if taken.
void assign_missing_ids(Effect& effect);

} // namespace mote
