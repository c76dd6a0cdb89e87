#pragma once

#include "core/result.hpp"

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <memory>
#include <span>
#include <string>

namespace mote {

/// Collects sparse grids, and writes them as one OpenVDB file. This header is free of OpenVDB's
/// own, which are slow to compile.
class VdbWriter {
public:
    VdbWriter() = default;
    VdbWriter(const VdbWriter&) = delete;
    VdbWriter& operator=(const VdbWriter&) = delete;
    virtual ~VdbWriter() = default;

    /// A slice of a grid. Its values have X fastest, and those that are zero are not stored.
    struct Slice {
        std::string grid;
        glm::dmat4 index_to_world; ///< A voxel's centre is at its index.
        int width;
        int z;
    };

    virtual void add_fog(const Slice& slice, std::span<const float> values) = 0;
    /// The vectors are along the world's axes.
    virtual void add_vectors(const Slice& slice, std::span<const glm::vec3> values) = 0;
    /// Writes the grids that have been added, and then forgets them.
    [[nodiscard]] virtual Result<> write(const std::filesystem::path& path) = 0;
};

/// Returns null in a build without OpenVDB.
[[nodiscard]] std::unique_ptr<VdbWriter> make_vdb_writer();

} // namespace mote
