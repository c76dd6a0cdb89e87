#pragma once

#include "render/lighting.hpp"
#include "render/sorter.hpp"

namespace mote {

/// Draws quads, strips and meshes, in the order that their blend needs.
class Surfaces {
public:
    explicit Surfaces(gl::Device& device);

    static void prepare(const Batch& batch);
    void draw(const Batch& batch, const Shot& shot, const Lighting& lighting);

private:
    Sorter sorter_;
    const gl::Program& commanding_;
    gl::Buffer counts_;
    gl::Buffer command_;
};

} // namespace mote
