#pragma once

#include <compare>
#include <string>
#include <vector>

namespace mote {

/// One complete GLSL stage.
struct ShaderSource {
    std::string path; ///< Of the pass under shaders/. Its extension gives the stage.
    std::string text;

    auto operator<=>(const ShaderSource&) const = default;
};

using ProgramSource = std::vector<ShaderSource>;

} // namespace mote
