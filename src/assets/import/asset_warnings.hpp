#pragma once

#include "assets/import/file_assets.hpp"
#include "effect/analysis/warnings.hpp"

namespace mote {

/// Returns a warning for each file in which the importer ignored something, and for each bone,
/// clip, sound or part of the preview scene that the effect has to play without. The modules' files
/// must have been loaded, as by `check_assets`.
[[nodiscard]] std::vector<Warning> import_warnings(const Effect& effect, FileAssets& assets);

/// Returns the first error in loading an asset, as a warning about the key that names it.
[[nodiscard]] Warning asset_warning(Address where, const std::string& name,
                                    const Diagnostics& errors);

} // namespace mote
