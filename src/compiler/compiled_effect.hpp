#pragma once

#include "compiler/glsl.hpp"
#include "compiler/interactions.hpp"
#include "compiler/layout.hpp"
#include "compiler/value_code.hpp"
#include "core/result.hpp"
#include "effect/capacity.hpp"
#include "effect/effect.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct CompiledRenderer {
    Chunks chunks; ///< The emitter's, and this renderer's own.
    Module module;
    std::uint32_t vertices = 0;     ///< Of each particle, if it draws triangles that no mesh gives.
    std::optional<TableUse> pieces; ///< Or the table that says how many.
};

struct CompiledEmitter {
    std::string id;
    std::string name;
    std::string owner; ///< The id of the file's emitter: its own or, for a trail, its parent's.
    std::optional<std::size_t> parent; ///< Its index in the effect.

    Room room;
    bool automatic_capacity = true;
    bool is_trail = false; ///< Its particles are the points of its parent's trails.
    bool has_colliders = false;
    bool hits_scene = false;     ///< Whether it collides with a host's depth buffer.
    bool rides_instance = false; ///< Whether it and all its ancestors are in local space.
    glm::vec3 place{0}; ///< Where its schedule begins, by which it is ordered among others.
    std::uint32_t spawners = 0;
    std::vector<std::uint32_t> fires; ///< The trigger of each of its event modules.
    std::optional<glm::vec3> single_hue;
    std::uint32_t brood = 1; ///< How many particles one birth makes.
    bool rooted = false;
    std::optional<Weave> weave;
    Interactions interactions;
    Layout layout;
    ParameterBlock parameters;
    Chunks chunks;
    std::vector<CompiledRenderer> renderers;
};

/// An effect as GLSL and numbers. It never changes, and its instances share it.
struct CompiledEffect {
    std::uint32_t seed = 0;
    double step_rate = 0;
    double period = 0; ///< The spawn schedule's length in steps, at least 1.
    bool loop = false;
    double prewarm = 0;    ///< In whole steps.
    double last_birth = 0; ///< The step after which a schedule that does not loop makes no more.
    Camera camera;
    Scenery scenery;
    NamedParameters parameters;
    std::vector<std::string> triggers; ///< Those that are fired or listened for.
    std::vector<TableUse> tables;
    std::vector<CompiledEmitter> emitters; ///< Parents before their children.
};

/// The effect must be valid, as one that `parse_effect` returns is. It fails only where an emitter
/// holds too many values or particles.
[[nodiscard]] Result<std::shared_ptr<const CompiledEffect>> compile(const Effect& effect);

} // namespace mote
