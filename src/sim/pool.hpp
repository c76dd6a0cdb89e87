#pragma once

#include "compiler/constants.hpp"
#include "compiler/particle_layout.hpp"
#include "effect/model/limits.hpp"
#include "gpu/pass.hpp"
#include "sim/birth_buffer.hpp"
#include "sim/instance_buffers.hpp"

#include <array>
#include <cstdint>

namespace mote {

/// A pool's bookkeeping for one instance. Mirrors shaders/lib/pool/bookkeeping_layout.glsl.
struct PoolSlice {
    std::uint32_t alive = 0;
    std::uint32_t dropped = 0;
    std::uint32_t invalid = 0;
    std::uint32_t overflowed_queries = 0;
    std::uint32_t next_birth = 0;
    std::uint32_t used = 0;
    std::uint32_t list_first = 0;
    std::array<std::uint32_t, 3 + limits::spawners> for_shaders{};
};

/// The particles of one emitter, for all instances, in fixed-size pages.
///
/// Each instance owns the same number of pages, so what fits in one never depends on another.
/// Within those pages, particles are in spawn order. The GPU does the bookkeeping: which pages are
/// in use, and the lists that dispatches run over.
class Pool {
public:
    /// Returns enough pages that, after compaction, spawns always fit until `slots` are in use.
    [[nodiscard]] static std::uint32_t pages_for(std::uint32_t slots);

    /// Throws gpu::DeviceError if the GPU cannot allocate the pool.
    Pool(gpu::Device& device, ParticleLayout layout, std::uint32_t instances,
         std::uint32_t pages_per_instance);

    /// Migrates the particles of a pool that has no more pages for an instance. `step_ratio`
    /// rescales their ages. The pages must then be listed.
    void copy_from(const Pool& old, const InstanceMap& map, float step_ratio) const;
    /// Lists the pages of the resident instances, and drops those of an instance that needs a
    /// reset.
    void list_pages(const InstanceBuffers& instances) const;
    /// Compacts, allocates slots for this step's spawns and lists the pages, in passes of their
    /// own.
    void allocate_spawns(const InstanceBuffers& instances, const BirthBuffer& births) const;

    /// Binds the bookkeeping buffer for writing.
    gpu::Pass& bind_bookkeeping(gpu::Pass& pass) const;
    /// Binds the live list for writing.
    gpu::Pass& bind_list(gpu::Pass& pass) const;
    /// Binds the inputs of shaders/lib/spawn/parent_source.glsl, for a child emitter.
    gpu::Pass& bind_as_parent(gpu::Pass& pass) const;

    /// Returns every buffer that persists from one step to the next.
    [[nodiscard]] std::array<const gpu::Buffer*, 3> state() const {
        return {&particles_, &bookkeeping_, &live_list_};
    }

    [[nodiscard]] const ParticleLayout& layout() const { return layout_; }
    [[nodiscard]] std::uint32_t instances() const { return instances_; }
    [[nodiscard]] std::uint32_t pages_per_instance() const { return pages_per_instance_; }
    [[nodiscard]] std::size_t page_count() const {
        return std::size_t{instances_} * pages_per_instance_;
    }

    [[nodiscard]] std::size_t list_texels() const { return page_count() + list_header_texels; }
    [[nodiscard]] std::size_t slot_count() const { return page_count() * page_size; }

    [[nodiscard]] const gpu::Buffer& particles() const { return particles_; }
    /// The buffer begins with a PoolSlice for each instance.
    [[nodiscard]] const gpu::Buffer& slices() const { return bookkeeping_; }
    /// Lists every page in use, each instance's together and in spawn order. The buffer is also the
    /// indirect dispatch over those pages.
    [[nodiscard]] const gpu::Buffer& live_list() const { return live_list_; }

private:
    [[nodiscard]] std::uint32_t first_page_word() const { return instances_ * slice_words; }

    gpu::Device& device_;
    ParticleLayout layout_;
    std::uint32_t instances_;
    std::uint32_t pages_per_instance_;

    gpu::Buffer particles_;
    gpu::Buffer bookkeeping_;
    gpu::Buffer live_list_;

    const gpu::Program& compact_;
    const gpu::Program& allocate_;
    const gpu::Program& list_;
    const gpu::Program& migrate_;
};

} // namespace mote
