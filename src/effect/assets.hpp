#pragma once

#include "core/asset_provider.hpp"
#include "effect/effect.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace mote {

/// A fault, with its JSON path, for each asset of the effect that `provider` cannot supply.
[[nodiscard]] Diagnostics check_assets(const Effect& effect, AssetProvider& provider);

/// Whether `provider` can supply one.
[[nodiscard]] Result<> check_asset(const Module& module, const Parameter& parameter,
                                   AssetProvider& provider);

/// Gives a file's new path. A module file has no `use`.
using PathRewrite =
    std::function<std::string(const std::string& name, std::optional<AssetUse> use)>;
/// Of every file that the effect names, which built-in assets are not.
void rewrite_paths(Effect& effect, const PathRewrite& rewrite);

/// The same effect for a file in another folder: its relative asset paths name the same files.
[[nodiscard]] Effect with_assets_rebased(Effect effect, const std::filesystem::path& from_folder,
                                         const std::filesystem::path& to_folder);

} // namespace mote
