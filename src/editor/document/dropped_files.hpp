#pragma once

#include "effect/address.hpp"

#include <filesystem>

namespace mote::editor {

/// Something that can be done with an asset's file.
struct AssetRole {
    const char* label;
    const char* module;
    const char* parameter;
};

/// By its extension, the likeliest first. There are none if it is not an asset.
[[nodiscard]] std::vector<AssetRole> roles_for(const std::filesystem::path& file);

/// Gives the asset to the emitter's renderer that takes it, or to a new module.
std::optional<Address> use_asset(Effect& effect, const std::string& emitter, const AssetRole& role,
                                 const std::string& name);

} // namespace mote::editor
