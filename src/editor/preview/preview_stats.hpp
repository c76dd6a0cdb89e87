#pragma once

#include "gpu/gpu_timer.hpp"
#include "render/readback/bounds_query.hpp"
#include "render/readback/overdraw_readback.hpp"
#include "sim/readback/count_readback.hpp"

#include <deque>

namespace mote::editor {

/// Statistics about a playing effect's emitters, by id. They are a frame or two late, because
/// reading them never waits for the GPU.
class PreviewStats {
public:
    struct History {
        std::deque<float> alive;
        std::deque<float> milliseconds; ///< GPU time for one step and one draw.
        std::size_t bytes = 0;
    };
    static constexpr std::size_t history_length = 120;

    /// Whether to measure times, which costs a little.
    bool timing = false;

    /// Call when the particles or the view have changed.
    void invalidate() { polls_remaining_ = 2; }
    void poll(const Simulation& simulation, const View& view, glm::vec2 size);
    [[nodiscard]] bool is_current() const {
        return polls_remaining_ == 0 && (!overdraw_ || overdraw_->idle());
    }
    /// Call after each draw, with null unless it was of the overdraw pass.
    void measure_overdraw(gpu::Device& device, const FrameTargets* targets);
    [[nodiscard]] std::optional<OverdrawFigures> overdraw() const {
        return overdraw_ ? overdraw_->latest() : std::nullopt;
    }

    /// Runs `work`, which returns how many steps it took, and times it if `timing` is set.
    void time_steps(gpu::Device& device, const std::function<std::uint64_t()>& work);
    void time_drawing(gpu::Device& device, const std::function<void()>& work);

    [[nodiscard]] ParticleCounts counts(const std::string& emitter) const;
    [[nodiscard]] ParticleCounts total_counts() const;
    /// An emitter's trails have an entry of their own here.
    [[nodiscard]] const BoundsQuery::Results& emitter_bounds() const { return emitter_bounds_; }
    [[nodiscard]] const std::map<std::string, History>& histories() const { return histories_; }

private:
    struct Timer {
        gpu::GpuTimer gpu_timer;
        std::uint64_t runs = 0;
        gpu::GpuTimer::Seconds per_run; ///< The time that one run took.

        void time(gpu::Device& device, const std::function<std::uint64_t()>& work);
        void collect();
    };

    void record(const Simulation& simulation);

    int polls_remaining_ = 0;
    CountReadback count_readback_;
    std::optional<BoundsQuery> bounds_query_;
    BoundsQuery::Results emitter_bounds_;
    std::optional<OverdrawReadback> overdraw_;
    Timer stepping_;
    Timer drawing_;
    std::map<std::string, History> histories_;
};

} // namespace mote::editor
