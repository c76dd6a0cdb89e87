#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <optional>
#include <string>

namespace mote {

// Every default in this file is part of the file format.

enum class Sky { Night, Day };

/// The scene in which an effect is previewed, and its lighting. The file's key is "stage".
struct PreviewScene {
    Sky sky = Sky::Night;
    bool floor = false;
    bool grid = true;
    std::optional<glm::dvec3> figure;
    bool character = false; ///< Whether the effect's character is shown.
    std::optional<std::string> level;
    glm::dvec3 level_position{0};
    glm::dvec3 level_rotation{0};
    double level_scale = 1;
    std::optional<std::string> backdrop;
    glm::dvec3 sun{0.55, 0.7, 0.45};
    /// If this or `ambient` is unset, the sky's value is used.
    std::optional<glm::dvec4> sunlight;
    std::optional<glm::dvec4> ambient;

    [[nodiscard]] bool has_meshes() const { return character || level; }
    [[nodiscard]] bool is_opaque() const { return floor || figure || has_meshes(); }

    bool operator==(const PreviewScene&) const = default;
};

enum class ToneMapping { Film, Contrast, Reinhard, Clip };

/// How HDR colour is converted for display.
struct PostProcessing {
    double exposure = 0;
    double bloom = 0.2;
    ToneMapping tone_mapping = ToneMapping::Film;

    bool operator==(const PostProcessing&) const = default;
};

} // namespace mote
