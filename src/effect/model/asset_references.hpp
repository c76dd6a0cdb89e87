#pragma once

#include "core/asset_provider.hpp"
#include "effect/model/effect.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace mote {

/// Returns whether a mesh file's format declares its up axis. Only FBX does.
[[nodiscard]] bool declares_axes(const std::string& mesh_file);

/// Returns the name by which to ask a provider for the asset that `key` is set to, taking account
/// of the module's `convert_axes`.
[[nodiscard]] std::string requested_asset(const Module& module, KeyName key);

/// Returns an error, with its JSON path, for each asset that the effect needs and `provider` cannot
/// load. It can play without its sounds and its preview scene.
[[nodiscard]] Diagnostics check_assets(const Effect& effect, AssetProvider& provider);

/// Checks that `provider` can load one asset.
[[nodiscard]] Result<> check_asset(const Module& module, const Parameter& parameter,
                                   AssetProvider& provider);

/// Calls `visit` on each asset that is needed to play the effect and to draw its preview scene.
void for_each_used_asset(const Effect& effect,
                         const std::function<void(const std::string& name, AssetUse use)>& visit);

/// Returns a file's new path. `use` is empty for a module file, and for a link's files.
using PathRewrite =
    std::function<std::string(const std::string& name, std::optional<AssetUse> use)>;
/// Rewrites the path of every file that the effect names. Built-in assets are left alone.
void rewrite_paths(Effect& effect, const PathRewrite& rewrite);

/// Returns the effect with its relative paths adjusted so that it can be saved in another folder.
[[nodiscard]] Effect with_assets_rebased(Effect effect, const std::filesystem::path& from_folder,
                                         const std::filesystem::path& to_folder);

} // namespace mote
