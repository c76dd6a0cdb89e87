#pragma once

#include "core/asset_provider.hpp"
#include "core/result.hpp"

#include <map>

namespace mote {

// The web runtime is too small to embed the built-in assets, so a bundle carries those that its
// effect uses, in one file. docs/effect-file.md describes it.

inline constexpr std::string_view builtin_pack_name = "builtin.moteassets";

/// Each file's bytes, by its path under assets/.
using BuiltinPack = std::map<std::string, std::string>;

/// Adds the asset's files, if it is built in. A mesh is baked.
void add_to_pack(BuiltinPack& pack, const std::string& name, AssetUse use);

[[nodiscard]] std::string bake(const BuiltinPack& pack);
[[nodiscard]] Result<BuiltinPack> read_builtin_pack(std::string_view bytes);

/// Adds the files to `embedded_assets`. Only the web has this.
void install_builtins(BuiltinPack pack);

} // namespace mote
