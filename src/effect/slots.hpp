#pragma once

#include "effect/limits.hpp"
#include "effect/module.hpp"

#include <string_view>

namespace mote {

/// A place in an effect that holds modules: its key in the file, and what may go there.
struct Slot {
    std::string_view key;
    Stage first_stage;
    Stage last_stage;
    std::size_t most;
    std::optional<Stage> but{};

    [[nodiscard]] constexpr bool takes(const ModuleType& type) const {
        return type.stage >= first_stage && type.stage <= last_stage && type.stage != but;
    }
};

namespace slots {

inline constexpr Slot spawn{"spawn", Stage::Spawn, Stage::Spawn, limits::spawners};
inline constexpr Slot shape{"shape", Stage::Shape, Stage::Shape, 1};
inline constexpr Slot initial{"initial", Stage::Initial, Stage::Initial, 1};
inline constexpr Slot inherit{"inherit", Stage::Inherit, Stage::Inherit, 1};
inline constexpr Slot modules{"modules", Stage::Sense, Stage::Appearance, limits::modules};
inline constexpr Slot renderers{"renderers", Stage::Renderer, Stage::Renderer, limits::renderers};
inline constexpr Slot clip{"modules", Stage::Spawn, Stage::Renderer, limits::modules};
inline constexpr Slot effect_modules{"modules", Stage::Force, Stage::Extinction, limits::modules,
                                     Stage::Constraint};

} // namespace slots
} // namespace mote
