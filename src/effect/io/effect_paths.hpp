#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

#include <filesystem>

namespace mote {

/// The file in which exports list what they have written to its folder.
inline constexpr const char* export_manifest_name = ".mote-export";
/// The extension of the file that lists a bundle's files for an engine's importer.
inline constexpr std::string_view bundle_manifest_extension = ".motebundle";

/// Returns the path itself or, for a bundle's folder, the effect file inside it.
[[nodiscard]] Result<std::filesystem::path> find_effect_file(const std::filesystem::path& path);

/// Returns whether the path is a folder other than a bundle's.
[[nodiscard]] bool is_project_folder(const std::filesystem::path& path);

struct ProjectEffects {
    std::vector<std::filesystem::path> files; ///< Sorted. Each begins with the project's folder.
    Diagnostics errors;   ///< For a folder that cannot be read, and for a project without effects.
    Diagnostics warnings; ///< For files that are too damaged to tell whether they are effects.
};

/// Finds the effects among the .json files of a folder and its subfolders, damaged ones included.
/// It passes over other JSON, exported bundles, and names that begin with a dot.
[[nodiscard]] ProjectEffects list_effects(const std::filesystem::path& folder);

/// Returns the effect's name or, while that is `untitled_name`, the stem of `file`. A bundle's
/// effect takes the name of its folder. Pass an empty path for an effect that has no file.
[[nodiscard]] std::string name_of(const Effect& effect, const std::filesystem::path& file);

} // namespace mote
