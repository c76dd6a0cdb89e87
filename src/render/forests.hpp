#pragma once

#include "render/lighting.hpp"

namespace mote {

/// Chooses among a batch's trees. Each fills whole pages, so a choice is a shorter list of pages,
/// and what is left out costs nothing in the passes that follow.
class Forest {
public:
    /// Compiles all that it will need.
    explicit Forest(const Batch& batch);

    /// Lists each tree's first page, which holds its trunk.
    void find_trunks(const Batch& batch, const Shot& shot);
    [[nodiscard]] const gl::Buffer& trunks() const { return trunks_; }

    /// Then lists the pages to draw, each with the height of the shadow on its tree.
    [[nodiscard]] const gl::Buffer& cull(const Batch& batch, const Shot& shot,
                                         const Lighting& lighting) const;

private:
    gl::Buffer trunks_;
    gl::Buffer shadow_lines_;
    gl::Buffer visible_;
};

} // namespace mote
