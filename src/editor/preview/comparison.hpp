#pragma once

#include "editor/preview/preview.hpp"

namespace mote::editor {

/// An earlier version of an effect, which is shown beside it at the same time.
class Comparison {
public:
    Comparison(gpu::Device& device, BackgroundLoader* background) : preview(device, background) {
        preview.plays_sounds = false;
        preview.transport.playing = false;
    }

    Preview preview;

    /// Brings it to the time of the effect's own transport. See `Preview::advance`.
    void follow(const Transport& leader, double seconds, double time_budget) {
        Transport& transport = preview.transport;
        transport.checkpoint_budget = leader.checkpoint_budget;
        const auto is_behind = [&] {
            return transport.is_attached() &&
                   std::abs(transport.seconds() - leader.seconds()) > 0.51 / transport.step_rate();
        };
        if (is_behind()) {
            transport.seek(leader.seconds());
        }
        preview.advance(seconds, time_budget);
        is_behind_ = is_behind();
    }

    [[nodiscard]] bool is_idle() const { return preview.is_idle() && !is_behind_; }
    [[nodiscard]] bool needs_frame() const { return preview.needs_frame() || is_behind_; }

private:
    bool is_behind_ = true;
};

} // namespace mote::editor
