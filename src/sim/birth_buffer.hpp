#pragma once

#include "gpu/pass.hpp"

namespace mote {

/// An emitter's scratch buffer for one step's births. shaders/lib/spawn/birth_buffer.glsl describes
/// its parts. It is also the indirect dispatch over the pages that receive births.
class BirthBuffer {
public:
    /// The sizes are for all instances together.
    struct Sizes {
        std::size_t pages;
        std::size_t source_pages;
        std::size_t spawn_counts;
    };

    BirthBuffer(gpu::Device& device, const Sizes& sizes)
        : first_page_total_(header_words + 2 * sizes.pages),
          first_spawn_count_(first_page_total_ + sizes.source_pages),
          buffer_(device, gpu::Texel::Uint, first_spawn_count_ + sizes.spawn_counts,
                  gpu::Buffer::Contents::Unspecified) {}

    [[nodiscard]] const gpu::Buffer& dispatch() const { return buffer_; }

    gpu::Pass& bind_for_reading(gpu::Pass& pass) const {
        return bind_layout(pass).reads("birth_buffer", buffer_);
    }
    gpu::Pass& bind_for_writing(gpu::Pass& pass) const {
        return bind_layout(pass).writes("birth_buffer", buffer_);
    }

private:
    static constexpr std::size_t header_words = 4;

    gpu::Pass& bind_layout(gpu::Pass& pass) const {
        return pass.set("first_page_total", static_cast<std::uint32_t>(first_page_total_))
            .set("first_spawn_count", static_cast<std::uint32_t>(first_spawn_count_));
    }

    std::size_t first_page_total_;
    std::size_t first_spawn_count_;
    gpu::Buffer buffer_;
};

} // namespace mote
