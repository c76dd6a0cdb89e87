#pragma once

#include "export/export.hpp"
#include "export/fingerprints.hpp"

#include <map>

namespace mote {

/// What became of an effect's assets. Only a bundle has `files` and `names`.
struct PackedAssets {
    std::vector<std::string> files;
    /// The name that the bundle's effect has for each asset, by its use and its own name.
    std::map<std::string, std::string> names;
    std::vector<ExportWarning> omissions; ///< What the importers left out.
};

/// What an export leaves in its folder's manifest, so that the next can tell what is up to date.
struct ExportRecord {
    Fingerprints fingerprints;
    std::vector<std::string> files;
    PackedAssets packed;
};

/// Returns one line.
[[nodiscard]] std::string to_text(const ExportRecord& record);
/// Returns nothing if the series has no record, or a damaged one.
[[nodiscard]] std::optional<ExportRecord> read_export_record(const std::filesystem::path& folder,
                                                             const std::string& series);

} // namespace mote
