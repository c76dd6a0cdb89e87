#pragma once

#include "effect/outline.hpp"
#include "effect/parameter.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// When a module runs, in running order. Each stage has one GLSL signature.
enum class Stage {
    Spawn,
    Placement,
    Shape,
    Initial,
    Inherit,
    Sense,
    Force,
    Flow,
    Motion,
    Constraint,
    Collider,
    Turn,
    Extinction,
    Event,
    Appearance,
    Renderer
};

/// The stage's name in a module's header.
[[nodiscard]] std::string_view name_of(Stage stage);

/// What a spawn module promises about its births, from which capacity follows.
struct BirthRule {
    enum class Per { Second, Step, Schedule, Metre, Trigger, Birth, Death, Collision };

    std::string amount; ///< The parameter that says how many.
    Per per = Per::Schedule;
    std::string repeats;  ///< The parameter, if any, that says how many times in a schedule,
    std::string interval; ///< and the one that says how far apart.
};

/// How far a module looks for neighbours.
struct SightRule {
    std::string within; ///< A parameter that cannot vary. If empty, the largest particle's size.
    double times = 1;
    bool itself = true; ///< Whether it sees its own emitter when it names no other.
};

/// What a renderer module makes of particles. Those up to Meshes are surfaces.
enum class Drawing { Quads, Strips, Strands, Trees, Meshes, Volume, Light, Liquid };

/// Parameters that several module types share, as declared by a file under shaders/groups.
struct Group {
    std::string id;
    std::string description;
    std::vector<Parameter> parameters;
    std::optional<Outline> outline;
    std::string_view source;
};

[[nodiscard]] std::span<const Group> module_groups();

/// A kind of module, as declared by the header of its file.
struct ModuleType {
    std::string id;
    Stage stage = Stage::Force;
    std::string description;
    /// What each particle must store. For a spawn or inherit module, what each parent must.
    std::vector<std::string> attributes;
    std::vector<Parameter> parameters; ///< Its own, and then those of its groups.
    std::vector<Outline> outlines;     ///< Likewise.
    std::optional<BirthRule> births;
    std::optional<SightRule> sight;
    Drawing drawing = Drawing::Quads;
    bool tints = false; ///< Whether it changes hues other than by multiplying with a parameter.
    std::string source;
    std::string file; ///< As the effect names it. Empty for a built-in module.

    [[nodiscard]] bool built_in() const { return file.empty(); }
    /// Whether it works only in a child emitter.
    [[nodiscard]] bool needs_parent() const;
    /// The parameter must exist.
    [[nodiscard]] std::size_t index_of(std::string_view parameter) const;
};

using ModuleTypePtr = std::shared_ptr<const ModuleType>;

/// Whether they are one type, though a module file may have been read twice.
[[nodiscard]] inline bool same_type(const ModuleTypePtr& a, const ModuleTypePtr& b) {
    return a == b || (a->file == b->file && a->source == b->source);
}

/// The types that an effect brings with it.
struct ModuleFileList : std::vector<ModuleTypePtr> {
    using vector::vector;
    bool operator==(const ModuleFileList& other) const {
        return std::equal(begin(), end(), other.begin(), other.end(), same_type);
    }
};

/// Every built-in module, by stage and then by id.
[[nodiscard]] std::span<const ModuleTypePtr> module_catalogue();
/// A built-in one, or null.
[[nodiscard]] ModuleTypePtr find_module_type(std::string_view id);

/// One use of a module type in an effect.
struct Module {
    ModuleTypePtr type;
    std::string id;
    std::vector<Value> values; ///< One for each of the type's parameters.

    /// With default values, and the type's id as its own.
    explicit Module(ModuleTypePtr module_type);
    /// The type must be in the catalogue.
    explicit Module(std::string_view type_id) : Module(find_module_type(type_id)) {}

    [[nodiscard]] const Value& operator[](std::string_view parameter) const {
        return values[type->index_of(parameter)];
    }
    [[nodiscard]] Value& operator[](std::string_view parameter) {
        return values[type->index_of(parameter)];
    }

    /// Whether its type is the built-in one with that id.
    [[nodiscard]] bool is(std::string_view type_id) const {
        return type->built_in() && type->id == type_id;
    }
    /// The value of a parameter that cannot vary.
    [[nodiscard]] double number(std::string_view parameter) const {
        return std::get<Quantity>((*this)[parameter]).first.x;
    }
    /// Whether a parameter has been changed from its default.
    [[nodiscard]] bool sets(std::string_view parameter) const;
    /// Whether any of its numbers passes `test`.
    [[nodiscard]] bool any_quantity(bool (*test)(const Quantity&)) const;
    /// Its type's attributes, and those that its values call for.
    [[nodiscard]] std::vector<std::string> attributes() const;

    bool operator==(const Module& other) const {
        return same_type(type, other.type) && id == other.id && values == other.values;
    }
};

/// The first of a built-in type, or null.
[[nodiscard]] const Module* first_of(std::span<const Module> modules, std::string_view type_id);
/// The id of the emitter that a module is set to look at, or null.
[[nodiscard]] const std::string* emitter_named_by(const Module& module);

} // namespace mote
