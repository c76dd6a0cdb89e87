#pragma once

#include "assets/asset_cache.hpp"
#include "effect/model/effect.hpp"

#include <atomic>
#include <future>
#include <optional>

namespace mote::editor {

/// Fractures an effect's meshes on a worker thread, one at a time, so that the window stays
/// responsive.
class FractureWorker {
public:
    FractureWorker() = default;
    FractureWorker(const FractureWorker&) = delete;
    FractureWorker& operator=(const FractureWorker&) = delete;
    ~FractureWorker() { abandon(); }

    /// Returns whether `assets` has all of the effect's pieces. Call it repeatedly until it does.
    [[nodiscard]] bool supply(const Effect& effect, AssetCache& assets);
    /// Returns the progress from 0 to 1, while a mesh is being fractured.
    [[nodiscard]] std::optional<double> progress() const {
        return work_.valid() ? std::optional{done_.load()} : std::nullopt;
    }
    /// Cancels the current job, after waiting for the cell that is being cut.
    void abandon();

private:
    AssetCache::PiecesKey key_;
    std::atomic<double> done_ = 0;
    std::atomic<bool> wanted_ = true;
    std::future<Result<AssetTable>> work_;
};

} // namespace mote::editor
