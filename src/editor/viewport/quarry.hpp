#pragma once

#include "effect/effect.hpp"
#include "runtime/assets.hpp"

#include <atomic>
#include <future>
#include <optional>

namespace mote::editor {

/// Fractures an effect's meshes on another thread, one at a time, so that the window stays alive.
class Quarry {
public:
    Quarry() = default;
    Quarry(const Quarry&) = delete;
    Quarry& operator=(const Quarry&) = delete;
    ~Quarry() { abandon(); }

    /// Gives whether `assets` has all of the effect's pieces. Call it again until it does.
    [[nodiscard]] bool supply(const Effect& effect, Assets& assets);
    /// From 0 to 1, while it is at work.
    [[nodiscard]] std::optional<double> progress() const {
        return work_.valid() ? std::optional{done_.load()} : std::nullopt;
    }
    /// Forgets the work in hand, after waiting for the cell that is being cut.
    void abandon();

private:
    Assets::PiecesKey key_;
    std::atomic<double> done_ = 0;
    std::atomic<bool> wanted_ = true;
    std::future<Result<Table>> work_;
};

} // namespace mote::editor
