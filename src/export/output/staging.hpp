#pragma once

#include "core/files.hpp"

namespace mote {

/// Returns a new name for the hidden folder in which an export collects its files.
[[nodiscard]] std::string new_staging_name();

/// An export holds this lock while it runs, so a staging folder that can be locked was abandoned.
[[nodiscard]] std::optional<FileLock> lock_staging(const std::filesystem::path& staging);

/// Finishes the killed exports in `folder` that had committed, and removes every abandoned staging
/// folder. The caller holds the lock on `folder`.
[[nodiscard]] Result<> recover_killed_exports(const std::filesystem::path& folder);

} // namespace mote
