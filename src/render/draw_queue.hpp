#pragma once

#include "render/renderer.hpp"

namespace mote {

/// Orders the draws of all effects in one view. Opaque renderers come first, and decals next. Then
/// instances go from far to near, and within an instance renderers go by layer, and then from far
/// to near.
///
/// Instances of one renderer are drawn as a batch wherever that cannot change the image.
class DrawQueue {
public:
    /// Adds a draw of each renderer for each instance. All must last until `submit`.
    void add(std::span<Renderer* const> renderers, const DrawContext& context);
    [[nodiscard]] bool empty() const { return items_.empty(); }
    /// Draws over the contents of the targets.
    void submit();

private:
    /// Draws of one kind give the same image in either order, unless that kind is Blended.
    enum class Kind { Opaque, Additive, Distortion, Blended };

    enum class Phase { Opaque, Decals, Transparent };

    struct Item {
        Renderer* renderer;
        const DrawContext* context;
        Kind kind;
        std::uint32_t rank;
        gpu::Rect region;
        std::tuple<Phase, float, std::size_t, int, float> order;
    };

    struct Batch {
        Item first;
        std::uint32_t rank_count;
        gpu::Rect region; ///< The union of `regions`.
        std::vector<gpu::Rect> regions;

        [[nodiscard]] bool must_precede(const Item& item) const;
    };

    [[nodiscard]] static Kind kind_of(const Renderer& renderer);
    [[nodiscard]] std::vector<Batch> batches();
    static void draw(const Batch& batch);

    std::vector<Item> items_;
};

} // namespace mote
