#pragma once

#include "render/renderer.hpp"
#include "sim/radix_sort.hpp"

namespace mote {

/// The order of one instance's particles.
enum class SortMode {
    EverySlot, ///< Every slot of all instances as one draw, for opaque pages that have no gaps.
    PoolOrder, ///< The visible particles, from the oldest.
    BackToFront,
    AlongStrip, ///< By parent, and then from the oldest.
};

/// Lists a renderer's particles in drawing order, and writes an indirect draw for each instance. A
/// small pool takes one dispatch, and a larger one a radix sort.
class DrawList {
public:
    struct Options {
        SortMode sort_mode = SortMode::PoolOrder;
        std::uint32_t vertices_per_particle = 1;
        /// Allows an instanced draw where there are too many vertices to count in an int. Small
        /// instances leave most of a GPU's threads idle, so it is used only then.
        bool may_instance = false;
        bool has_own_pages = false; ///< Whether `build` is given other pages than the live list.
    };

    /// Compiles what a pool of the emitter's planned size needs.
    DrawList(const Renderer& renderer, gpu::Device& device, const Options& options);

    /// Returns whether one dispatch can list that many pages of an instance without sorting them.
    [[nodiscard]] static bool lists_in_one_dispatch(std::uint32_t pages) {
        return pages <= max_group_list_pages;
    }

    void build(const DrawContext& context, const gpu::Buffer& pages);

    gpu::Pass& bind(gpu::Pass& pass) const;
    [[nodiscard]] const gpu::Buffer& commands() const { return commands_; }
    [[nodiscard]] gpu::IndirectDraws draws(Ranks ranks) const;

private:
    [[nodiscard]] bool fits_one_group(std::uint32_t particles, std::uint32_t pages) const;
    [[nodiscard]] const gpu::Program& program(std::string_view pass) const;
    gpu::Pass& bind_output(gpu::Pass& pass) const;
    void sort(const DrawContext& context, const gpu::Buffer& pages);

    const Renderer& renderer_;
    gpu::Device& device_;
    Options options_;
    const gpu::Program& write_commands_;
    const gpu::Program& rank_keys_;
    RadixSort sort_;
    gpu::Buffer pairs_; ///< The order of a small pool.
    gpu::Buffer counts_;
    gpu::Buffer commands_;
    const gpu::Buffer* order_ = nullptr;
    bool instanced_ = false;
};

} // namespace mote
