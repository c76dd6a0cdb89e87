#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace mote {

/// One complete GLSL stage.
struct ShaderSource {
    std::string path; ///< Of the pass under shaders/. Its extension gives the stage.
    std::string text;

    bool operator<(const ShaderSource& other) const {
        return std::tie(path, text) < std::tie(other.path, other.text);
    }
};

using ProgramSource = std::vector<ShaderSource>;

} // namespace mote
