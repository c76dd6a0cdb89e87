#pragma once

#include "compiler/parameter_block.hpp"

#include <optional>
#include <string>
#include <vector>

namespace mote {

/// An asset that modules read as a table.
struct TableUse {
    std::string name;
    AssetUse use;
    std::optional<FractureSettings> fracture_settings;

    bool operator==(const TableUse&) const = default;
};

/// The things that all of an effect's emitters refer to by index.
struct SharedNames {
    const NamedParameters& parameters;
    std::vector<std::string> triggers; ///< Every trigger that is fired or listened for.
    std::vector<std::string> bones;    ///< Every bone that a module is attached to.
    std::vector<TableUse> tables;
};

/// Returns the GLSL type that holds a parameter's value.
[[nodiscard]] std::string_view glsl_type(const Parameter& parameter);
/// Returns what sets a module's random numbers apart. `is_shared` is for one of the effect's own.
[[nodiscard]] std::uint32_t module_salt(const Module& module, bool is_shared);

/// Generates the GLSL that evaluates one module's values, in terms of an EvalContext called
/// `context`.
///
/// Numbers go into the block. Booleans and choices become literals, so that the driver removes the
/// code that they disable. No text that a user typed appears in the GLSL.
class ValueCode {
public:
    ValueCode(std::uint32_t salt, Stage stage, ParameterBlock& block, SharedNames& names)
        : stage_(stage), block_(block), names_(names), salt_slot_(block.add_word(salt)) {}

    /// Set if the module fractures its mesh.
    std::optional<FractureSettings> fracture_settings;

    /// Returns the GLSL of the module's own Random.
    [[nodiscard]] std::string random(bool resampled = false) const;
    /// The value must be set.
    [[nodiscard]] std::string of(const Value& value, const Parameter& parameter);
    /// Returns the GLSL of the PosedCharacter of shaders/lib/character/character.glsl.
    [[nodiscard]] std::string of(const CharacterSettings& character);

private:
    [[nodiscard]] std::string table(const std::string& name, AssetUse use);
    [[nodiscard]] std::string of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string sample_of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string curve_of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string named(const std::string& name, const Parameter& parameter);

    Stage stage_;
    ParameterBlock& block_;
    SharedNames& names_;
    int salt_slot_;
};

} // namespace mote
