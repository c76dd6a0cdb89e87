#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// Returns the names of the bones that a module is attached to.
[[nodiscard]] std::vector<std::string> bones_named_by(const Module& module);

/// What an effect's modules need of its character.
struct CharacterUse {
    std::vector<std::string> bones; ///< Each name once.
    bool surface = false;

    [[nodiscard]] bool any() const { return surface || !bones.empty(); }
};

[[nodiscard]] CharacterUse character_use_of(const Effect& effect);

} // namespace mote
