#pragma once

#include "core/shader_source.hpp"

#include <glad/gl.h>

#include <filesystem>

namespace mote::gl {

/// A folder that keeps linked programs from one run to the next. It is only a cache: a file that is
/// missing, damaged or from another driver means that the program is compiled again.
class ProgramBinaries {
public:
    ProgramBinaries(const GladGLContext& functions, std::filesystem::path folder);

    /// Returns a new, linked program, or 0.
    [[nodiscard]] GLuint load(const ProgramSource& source) const;
    void save(GLuint program, const ProgramSource& source) const;

private:
    [[nodiscard]] std::filesystem::path file_for(const ProgramSource& source) const;

    const GladGLContext& gl_;
    std::filesystem::path folder_;
    std::string driver_;
};

} // namespace mote::gl
