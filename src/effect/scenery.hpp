#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <optional>

namespace mote {

// Every default in this file is part of the file format.

enum class Sky { Night, Day };

/// The stage that an effect is judged on, and its light.
struct Scenery {
    Sky sky = Sky::Night;
    bool floor = false;
    bool grid = true;
    std::optional<glm::dvec3> figure;
    glm::dvec3 sun{0.55, 0.7, 0.45};
    std::optional<glm::dvec4> sunlight; ///< Without it, the sky's. Likewise `ambient`.
    std::optional<glm::dvec4> ambient;

    bool operator==(const Scenery&) const = default;
};

enum class ToneMapping { Film, Contrast, Reinhard, Clip };

/// How light becomes a picture.
struct Post {
    double exposure = 0;
    double bloom = 0.2;
    ToneMapping tone_mapping = ToneMapping::Film;

    bool operator==(const Post&) const = default;
};

} // namespace mote
