#pragma once

#include "gpu/readback_queue.hpp"
#include "render/frame_targets.hpp"

#include <algorithm>

namespace mote {

/// The totals of one frame of the overdraw pass.
struct OverdrawFigures {
    std::uint64_t pixels = 0;
    std::uint64_t covered_pixels = 0;
    std::uint64_t shaded_pixels = 0; ///< A pixel counts once for each surface that covers it.
    std::uint32_t peak_layers = 0;

    /// Returns the shaded pixels as a multiple of the image's.
    [[nodiscard]] double screens() const { return shaded_for_each(pixels); }
    [[nodiscard]] double mean_layers() const { return shaded_for_each(covered_pixels); }

private:
    [[nodiscard]] double shaded_for_each(std::uint64_t count) const {
        return static_cast<double>(shaded_pixels) / std::max(static_cast<double>(count), 1.0);
    }
};

/// Adds up overdraw on the GPU, and reads the totals back without waiting for it.
class OverdrawReadback {
public:
    explicit OverdrawReadback(gpu::Device& device) : device_(device), queue_(device) {}
    OverdrawReadback(const OverdrawReadback&) = delete;
    OverdrawReadback& operator=(const OverdrawReadback&) = delete;

    /// The targets must hold a frame of the overdraw pass.
    void request(const FrameTargets& targets);
    void poll() { queue_.poll(); }
    [[nodiscard]] bool idle() const { return queue_.idle(); }
    /// Returns the last figures that `poll` has received.
    [[nodiscard]] const std::optional<OverdrawFigures>& latest() const { return latest_; }

private:
    gpu::Device& device_;
    gpu::Buffer columns_;
    gpu::ReadbackQueue queue_;
    std::optional<OverdrawFigures> latest_;
};

} // namespace mote
