#pragma once

#include "effect/model/limits.hpp"
#include "effect/model/module.hpp"

#include <string_view>

namespace mote {

/// A part of an effect that holds modules: its key in the file, and the stages that it accepts.
struct ModuleSlot {
    std::string_view key;
    Stage first_stage;
    Stage last_stage;
    std::size_t max_count;
    std::optional<Stage> excluded_stage{};

    [[nodiscard]] constexpr bool accepts(const ModuleType& type) const {
        return type.stage >= first_stage && type.stage <= last_stage &&
               type.stage != excluded_stage;
    }
};

namespace slots {

inline constexpr ModuleSlot spawn{"spawn", Stage::Spawn, Stage::Spawn, limits::spawners};
inline constexpr ModuleSlot shape{"shape", Stage::Shape, Stage::Shape, 1};
inline constexpr ModuleSlot initial{"initial", Stage::Initial, Stage::Initial, 1};
inline constexpr ModuleSlot inherit{"inherit", Stage::Inherit, Stage::Inherit, 1};
inline constexpr ModuleSlot modules{"modules", Stage::Gas, Stage::Material, limits::modules};
inline constexpr ModuleSlot renderers{"renderers", Stage::Renderer, Stage::Renderer,
                                      limits::renderers};
inline constexpr ModuleSlot clipboard{"modules", Stage::Spawn, Stage::Renderer, limits::modules};
inline constexpr ModuleSlot effect_modules{"modules", Stage::Force, Stage::Extinction,
                                           limits::modules, Stage::Constraint};

} // namespace slots
} // namespace mote
