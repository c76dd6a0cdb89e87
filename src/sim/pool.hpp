#pragma once

#include "compiler/constants.hpp"
#include "compiler/layout.hpp"
#include "effect/limits.hpp"
#include "gl/pass.hpp"
#include "sim/instance_table.hpp"

#include <array>
#include <cstdint>

namespace mote {

/// One instance's share of a pool. Mirrors shaders/lib/pool/records.glsl.
struct Slice {
    std::uint32_t alive = 0;
    std::uint32_t dropped = 0;
    std::uint32_t invalid = 0;
    std::uint32_t crowded = 0;
    std::uint32_t next_birth = 0;
    std::uint32_t used = 0;
    std::uint32_t list_first = 0;
    std::array<std::uint32_t, 5 + limits::spawners> for_shaders{};
};

/// The particles of one emitter, for all instances, in fixed-size pages.
///
/// Each instance owns the same number of pages, so what fits in one never depends on another.
/// Within them its particles lie in birth order. The GPU keeps the books: which pages are in use,
/// and the lists that dispatches run over.
class Pool {
public:
    /// Enough pages that, after compaction, births always fit until `slots` are held.
    [[nodiscard]] static std::uint32_t pages_for(std::uint32_t slots);

    /// Throws gl::DeviceError if the GPU cannot hold it.
    Pool(gl::Device& device, Layout layout, std::uint32_t instances,
         std::uint32_t pages_per_instance);

    /// Takes over the particles of a pool that is no larger. `step_ratio` rescales their ages.
    void copy_from(const Pool& old, float step_ratio) const;
    void empty(InstanceId instance) const;

    /// Finds slots for the births that were admitted in this step, and remakes the lists.
    void make_room() const;

    /// Supplies the books, which the pass may change.
    gl::Pass& bind_records(gl::Pass& pass) const;

    /// All that it carries from one step to the next.
    [[nodiscard]] std::array<const gl::Buffer*, 7> state() const {
        return {&particles_, &slices_, &pages_, &order_, &live_list_, &birth_list_, &windows_};
    }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::uint32_t instances() const { return instances_; }
    [[nodiscard]] std::uint32_t pages_per_instance() const { return pages_per_instance_; }
    [[nodiscard]] std::size_t page_count() const {
        return std::size_t{instances_} * pages_per_instance_;
    }

    [[nodiscard]] std::size_t slot_count() const { return page_count() * page_size; }

    [[nodiscard]] const gl::Buffer& particles() const { return particles_; }
    [[nodiscard]] const gl::Buffer& slices() const { return slices_; }
    /// Every page in use, by instance and then in birth order. It is also their dispatch.
    [[nodiscard]] const gl::Buffer& live_list() const { return live_list_; }
    /// Those of them that this step's births go to.
    [[nodiscard]] const gl::Buffer& birth_list() const { return birth_list_; }

private:
    void relist() const;

    gl::Device& device_;
    Layout layout_;
    std::uint32_t instances_;
    std::uint32_t pages_per_instance_;

    gl::Buffer particles_;
    gl::Buffer slices_;
    gl::Buffer pages_;
    gl::Buffer order_;
    gl::Buffer next_order_;
    gl::Buffer live_list_;
    gl::Buffer birth_list_;
    gl::Buffer windows_;

    const gl::Program& compact_;
    const gl::Program& allocate_;
    const gl::Program& list_;
    const gl::Program& migrate_;
};

} // namespace mote
