#pragma once

#include "effect/parameter.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// When a module runs, in running order. Each stage has one GLSL signature.
enum class Stage { Spawn, Shape, Initial, Force, Flow, Collider, Appearance, Renderer };

/// The stage's name in a module's header.
[[nodiscard]] std::string_view name_of(Stage stage);

/// What a spawn module promises about its births, from which capacity follows.
struct BirthRule {
    enum class Per { Second, Schedule, Birth, Death, Collision };

    std::string amount; ///< The parameter that says how many.
    Per per = Per::Schedule;
};

/// A kind of module, as declared by the header of its file under shaders/modules.
struct ModuleType {
    std::string id;
    Stage stage = Stage::Force;
    std::string description;
    std::vector<std::string> attributes; ///< What each particle, or each parent, must store.
    std::vector<Parameter> parameters;
    std::optional<BirthRule> births;
    std::string_view source;

    /// Whether it works only in a child emitter.
    [[nodiscard]] bool needs_parent() const;
    /// The parameter must exist.
    [[nodiscard]] std::size_t index_of(std::string_view parameter) const;
};

/// Every built-in module, by stage and then by id.
[[nodiscard]] std::span<const ModuleType> module_catalogue();
[[nodiscard]] const ModuleType* find_module_type(std::string_view id);

/// One use of a module type in an effect.
struct Module {
    const ModuleType* type = nullptr;
    std::string id;
    std::vector<Value> values; ///< One for each of the type's parameters.

    /// With default values, and the type's id as its own.
    explicit Module(const ModuleType& module_type);
    /// The type must be in the catalogue.
    explicit Module(std::string_view type_id);

    [[nodiscard]] const Value& operator[](std::string_view parameter) const {
        return values[type->index_of(parameter)];
    }
    [[nodiscard]] Value& operator[](std::string_view parameter) {
        return values[type->index_of(parameter)];
    }
    /// The least and most that a numeric parameter can turn out to be.
    [[nodiscard]] Range extremes(std::string_view parameter) const;

    bool operator==(const Module&) const = default;
};

} // namespace mote
