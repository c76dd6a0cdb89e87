#pragma once

#include "assets/import/file_assets.hpp"
#include "effect/analysis/warnings.hpp"
#include "runtime/player.hpp"

namespace mote::editor {

struct AssetReport {
    std::vector<Warning> errors;    ///< The assets that placeholders stand in for.
    std::vector<Warning> omissions; ///< What the importers left out, and what it plays without.
};

/// Loads every asset that the effect names into the cache.
[[nodiscard]] AssetReport load_assets(const Effect& effect, FileAssets& files);

/// Applies the effect to `player`, or creates that if it is null. A placeholder stands in for an
/// asset that is missing.
[[nodiscard]] Result<> play_with_placeholders(std::unique_ptr<Player>& player, gpu::Device& device,
                                              Effect effect, ModuleFiles module_policy,
                                              FileAssets& files,
                                              const std::shared_ptr<UploadCache>& uploads);

/// A refusal to load, upload or compile something on the window's thread.
struct NotPrepared : std::exception {};
/// Use this as a cache's `on_miss`.
[[noreturn]] inline void refuse_to_load() {
    throw NotPrepared{};
}

} // namespace mote::editor
