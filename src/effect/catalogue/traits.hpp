#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace mote {

/// Something that the C++ needs to know about a built-in module, which lists it under "traits" in
/// its header. Code asks for a trait instead of an id, so a new module needs no change there.
enum class Trait {
    Burst,       ///< Spawns at set times of the schedule.
    ReadsCamera, ///< Its spawning depends on the effect's saved camera.
    SpringMesh, ///< A shape whose points are joined by springs. Its header has a "spring_mesh" too.
    Tree,       ///< A shape that grows a whole tree.
    Fracture,   ///< A shape that cuts a mesh into pieces.
    Shatter,    ///< Breaks those pieces apart.
    Springs,    ///< Solves a spring mesh's constraints.
    Contacts,   ///< Keeps an emitter's particles apart.
    Liquid,     ///< Keeps them apart as a liquid, which takes precedence over grains.
    MeasuresDensity, ///< Sets each particle's `density`.
    LimitsBirths,    ///< Can restrict spawning to where the density is low.
    NeedsDensity,    ///< Does nothing unless another module measures the density.
    NeedsCollider,   ///< Does nothing without a collider.
    ReadsSceneDepth, ///< Collides with the game's depth buffer.
    UsesCharacter,   ///< Reads the character's posed surface, as `self.character`.
    ScalesSize,      ///< Multiplies the size.
    ScalesColor,     ///< Multiplies the colour.
    ChangesHue,      ///< Changes hues other than by multiplying with a parameter.
    Strands,         ///< Draws each particle's whole path, so the particle stays at its root.
    Trail,           ///< Is run as a hidden child emitter.
    Decal,           ///< Is projected onto opaque surfaces, and shows nowhere else.
    SizedInPixels,   ///< Draws at a width in pixels.
    EmitsLight,      ///< Draws nothing, and lights other things.
    Gas,             ///< Gives its emitter a gas grid.
    FeedsGas,        ///< Adds to the gas that it names.
    FollowsGas,      ///< Reads that gas's velocity, as the attribute `gas_velocity`.
    DrawsGas,        ///< Draws its emitter's gas instead of its particles.
    NoMotionVectors, ///< Draws something that has no motion vectors.
};

struct TraitDeclaration {
    Trait trait;
    std::string_view name;
    /// The keys that the C++ reads from any module with this trait. A header that lacks one is
    /// refused when the catalogue is loaded.
    std::vector<std::string_view> required_keys;
};

[[nodiscard]] std::span<const TraitDeclaration> trait_declarations();

} // namespace mote
