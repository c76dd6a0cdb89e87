#pragma once

#include "compiler/glsl.hpp"
#include "compiler/interactions.hpp"
#include "compiler/particle_layout.hpp"
#include "compiler/value_code.hpp"
#include "core/result.hpp"
#include "effect/analysis/capacity.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/model/effect.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct CompiledRenderer {
    GeneratedCode generated_code; ///< The emitter's code, and this renderer's own.
    Module module;
    std::string character_mesh; ///< The name of the effect's character.
    bool has_material = false;
    bool is_trimmed = false;
    std::optional<int> sort_group;
};

struct GasPlan {
    Module module;
    double step_rate;
    bool is_local_space;
};

struct CompiledEmitter {
    std::string id;
    std::string name;
    /// The id of the emitter in the file: this one's own or, for a trail, its parent's.
    std::string owner;
    std::optional<std::size_t> parent; ///< An index into the effect's emitters.

    CapacityPlan capacity_plan;
    bool automatic_capacity = true;
    bool is_trail = false; ///< Whether the particles are the points of the parent's trails.
    bool has_colliders = false;
    bool reads_scene_depth = false; ///< Whether the emitter collides with a host's depth buffer.
    /// Whether the emitter and all its ancestors are in local space.
    bool is_fully_local = false;
    /// Whether a teleport moves the particles too. A cloth would otherwise be torn from its pins.
    bool follows_teleports = false;
    /// Whether one particle's step may loop so long that one thread must not take many particles.
    bool has_long_loops = false;
    Quality min_quality = Quality::Low; ///< The highest of its own and its ancestors'.
    /// The position at the start of the schedule, by which emitters are sorted.
    glm::vec3 position{0};
    std::uint32_t spawners = 0;
    /// The index of the trigger that each event module fires.
    std::vector<std::uint32_t> fired_triggers;
    std::optional<glm::vec3> single_hue;
    std::uint32_t birth_group = 1; ///< How many particles one spawn makes.
    bool static_particles = false;
    Module shape;
    std::optional<SpringMesh> spring_mesh;
    std::optional<GasPlan> gas;
    Interactions interactions;
    ParticleLayout layout;
    ParameterBlock parameters;
    GeneratedCode generated_code;
    std::vector<CompiledRenderer> renderers;
};

/// An effect as GLSL and parameter values. It is immutable, and its instances share it.
struct CompiledEffect {
    std::uint32_t seed = 0;
    double step_rate = 0;
    double period = 0; ///< The spawn schedule's length in steps, at least 1.
    bool loop = false;
    double prewarm = 0;        ///< In whole steps.
    double last_birth = 0;     ///< The step after which a non-looping schedule spawns nothing more.
    bool has_schedule = false; ///< Whether anything spawns without a trigger.
    Camera camera;
    PreviewScene scene;
    PostProcessing post;
    NamedParameters parameters;
    std::vector<State> states;
    std::vector<SoundCue> sounds;
    std::vector<glm::uvec4> state_table; ///< Empty without states and sound cues.
    CharacterSettings character;
    CharacterUse character_use;
    std::vector<std::string> triggers; ///< Every trigger that is fired or listened for.
    std::vector<TableUse> tables;
    std::vector<CompiledEmitter> emitters; ///< Parents come before their children.
};

/// The effect must be valid, as one from `parse_effect` is, and flattened. Compiling fails only if
/// an emitter has too many values or particles.
[[nodiscard]] Result<std::shared_ptr<const CompiledEffect>> compile(const Effect& effect);

} // namespace mote
