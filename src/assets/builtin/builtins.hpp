#pragma once

#include "core/asset_provider.hpp"
#include "core/embedded.hpp"
#include "core/result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// A subfolder of the repository's assets/ folder, which the build embeds. Each file or folder in
/// it is one built-in asset.
struct BuiltinFolder {
    std::string_view prefix; ///< The folder's name and a slash.
    std::string_view kind;   ///< What error messages call one of its assets.
    EmbeddedFiles (*files)() = embedded_assets;

    /// Returns the name of the asset that a file belongs to, or nothing for another folder's file.
    [[nodiscard]] std::optional<std::string> name_of(std::string_view path) const;

    /// Returns the assets' names, such as "builtin:glow", in alphabetical order.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Returns the path of the named asset's file, or of the first file in its folder.
    [[nodiscard]] Result<std::string> path_of(const std::string& name) const;
};

inline constexpr BuiltinFolder texture_folder{"textures/", "texture"};
inline constexpr BuiltinFolder mesh_folder{"meshes/", "mesh"};
inline constexpr BuiltinFolder character_folder{"characters/", "character"};
inline constexpr BuiltinFolder field_folder{"fields/", "field"};

/// Reads an embedded file by its path under assets/.
[[nodiscard]] Result<std::string> read_builtin_file(const std::string& path);

} // namespace mote
