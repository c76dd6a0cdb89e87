#pragma once

#include "effect/analysis/schedules.hpp"
#include "effect/model/address.hpp"

#include <filesystem>

namespace mote::editor {

/// One way to use a dropped asset file.
struct AssetRole {
    const char* label;
    ModuleId module;
    KeyName parameter;
};

/// Returns the uses that suit the file's extension, the most likely first. The list is empty if the
/// file is not an asset.
[[nodiscard]] std::vector<AssetRole> roles_for(const std::filesystem::path& file);

/// A use of a dropped file by the effect itself, and not by a module.
struct EffectRole {
    const char* label;
    AssetUse use;
    std::optional<Address> (*assign)(Effect& effect, const std::string& name,
                                     const Playhead& playhead);
};

[[nodiscard]] std::vector<EffectRole> effect_roles_for(const std::filesystem::path& file);

/// Returns whether a dropped path should go to File > Open, which also explains why it cannot open
/// a folder or another tool's effect.
[[nodiscard]] bool is_for_opening(const std::filesystem::path& path);

/// Assigns the asset to the first of the emitter's renderers that accepts it, or else to a new
/// module.
std::optional<Address> use_asset(Effect& effect, const std::string& emitter, const AssetRole& role,
                                 const std::string& name);

} // namespace mote::editor
