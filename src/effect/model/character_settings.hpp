#pragma once

#include <glm/vec3.hpp>

#include <optional>
#include <string>

namespace mote {

// Every default in this file is part of the file format.

/// The effect's one character, whose bones and surface its modules can follow.
struct CharacterSettings {
    std::string mesh = "builtin:figure";
    double scale = 1;
    std::optional<std::string> clip;
    double speed = 1;
    bool loop = true;

    // The order in which its surface dissolves.
    glm::dvec3 dissolve_direction{0, -1, 0};
    double dissolve_noise = 0.3;
    double dissolve_noise_size = 0.15;
    std::optional<std::string> dissolve_texture;

    bool operator==(const CharacterSettings&) const = default;
};

} // namespace mote
