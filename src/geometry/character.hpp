#pragma once

#include "geometry/mesh.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

namespace mote {

inline constexpr std::size_t max_bones = 1024; ///< There can be as many joints.
inline constexpr std::size_t max_morph_targets = 256;
inline constexpr std::size_t max_morph_deltas = 2'000'000; ///< Of all targets together.
inline constexpr std::size_t max_character_triangles = 500'000;

/// A bone's transform relative to its parent: the scale, then the rotation, then the position.
struct LocalTransform {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// Any node of the file's hierarchy, so that sockets and rigid parts count too.
struct Bone {
    std::string name;
    std::optional<std::uint32_t> parent; ///< It comes earlier in the list.
    LocalTransform rest;
};

/// A bone as one mesh is bound to it. A rigid mesh has a single joint.
struct Joint {
    std::uint32_t bone = 0;
    glm::mat4 inverse_bind{1};
};

struct SkinnedVertex : Vertex {
    /// The base colour times the vertex colour. Alpha is negated unless it uses the texture.
    glm::vec4 color{1, 1, 1, -1};
    glm::u16vec4 joints{0};
    glm::vec4 weights{1, 0, 0, 0}; ///< They add up to 1.
};

struct MorphTarget {
    struct Delta {
        std::uint32_t vertex = 0;
        glm::vec3 position{0};
        glm::vec3 normal{0};
    };

    std::string name;
    float rest_weight = 0;
    std::vector<Delta> deltas; ///< Only for the vertices that it moves.
};

/// One animated property. Keys are interpolated linearly, and two at one time make a step.
struct Channel {
    enum class Property : std::uint32_t { Position, Rotation, Scale, MorphWeight };
    struct Key {
        float time = 0;
        glm::vec4 value{0}; ///< A rotation is a quaternion's x, y, z and w.
    };

    Property property = Property::Position;
    std::uint32_t target = 0; ///< The index of a bone or a morph target.
    std::vector<Key> keys;    ///< At least one, in order of time.
};

struct Clip {
    std::string name;
    float duration = 0; ///< In seconds.
    std::vector<Channel> channels;
};

/// A skinned and morphing mesh with its skeleton and animation clips. The mesh may be empty.
struct Character {
    std::vector<Bone> bones;
    std::vector<Joint> joints;
    std::vector<SkinnedVertex> vertices;
    std::vector<glm::uvec3> triangles; ///< Anticlockwise in the rest pose, seen from outside.
    std::vector<MorphTarget> morph_targets;
    std::vector<Clip> clips;
    std::string texture; ///< The bytes of the base colour texture's file, if there is one.

    // Each of these returns the first that has the name.
    [[nodiscard]] std::optional<std::size_t> find_bone(std::string_view name) const;
    [[nodiscard]] const Clip* find_clip(std::string_view name) const;
};

/// Returns whether every index is in range, every number finite, and every size within its limit.
[[nodiscard]] bool is_valid(const Character& character);

} // namespace mote
