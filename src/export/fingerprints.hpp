#pragma once

#include "core/file_source.hpp"
#include "effect/model/effect.hpp"

namespace mote {

/// Hashes of an export's inputs. Both cover Mote's version and the contents of every file that the
/// effect depends on, and neither depends on dates or on where the project is.
struct Fingerprints {
    std::uint64_t effect = 0; ///< Also covers the whole effect, with its export settings.
    /// Also covers what decides how assets are checked and converted, but no other value.
    std::uint64_t assets = 0;

    bool operator==(const Fingerprints&) const = default;
};

[[nodiscard]] Fingerprints fingerprints_of(const Effect& effect, const FileSource& source);

} // namespace mote
