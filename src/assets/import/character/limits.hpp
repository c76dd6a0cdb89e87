#pragma once

#include "core/result.hpp"
#include "geometry/character.hpp"

#include <fmt/format.h>

namespace mote {

/// Of all clips together, after resampling. Channels can share their data, so even a small file
/// could exhaust the memory.
inline constexpr std::size_t max_imported_keys = 10'000'000;

struct CharacterLimit {
    std::size_t most;
    const char* what;
    const char* hint;

    [[nodiscard]] Result<> check(std::size_t count) const {
        if (count <= most) {
            return {};
        }
        return fail(
            {.cause = fmt::format("the character has over {} {}", most, what), .hint = hint});
    }
};

namespace limit {
inline constexpr CharacterLimit bones{max_bones, "bones and other nodes",
                                      "Export only the deform bones, and join rigid parts"};
inline constexpr CharacterLimit joints{max_bones, "joints in all its meshes together",
                                       "Join the meshes that share a skeleton"};
inline constexpr CharacterLimit morph_targets{max_morph_targets,
                                              "morph targets in all its meshes together",
                                              "Remove those that the effect does not need"};
inline constexpr CharacterLimit morph_deltas{max_morph_deltas,
                                             "moved vertices in all its morph targets together",
                                             "Decimate it, or remove some morph targets"};
inline constexpr CharacterLimit keys{max_imported_keys, "animation keys",
                                     "Export only the clips that the effect needs"};
} // namespace limit

} // namespace mote
