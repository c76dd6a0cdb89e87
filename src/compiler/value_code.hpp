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
    std::optional<Fracturing> recipe;

    bool operator==(const TableUse&) const = default;
};

/// What all of an effect's emitters refer to by number.
struct SharedNames {
    const NamedParameters& parameters;
    std::vector<std::string> triggers; ///< Those that something fires.
    std::vector<TableUse> tables;
};

/// The GLSL type that holds a parameter's value.
[[nodiscard]] std::string_view glsl_type(const Parameter& parameter);

/// Writes the GLSL that draws one module's values, in terms of a Draw called `draw`.
///
/// Numbers go into the block. Switches and choices are written in, so that the driver drops the
/// code that they turn off. Nothing that a user typed appears in the text.
class ValueCode {
public:
    ValueCode(std::uint32_t salt, Stage stage, ParameterBlock& block, SharedNames& names)
        : stage_(stage), block_(block), names_(names), salt_slot_(block.add_word(salt)) {}

    /// How the module's mesh is cut, if it is.
    std::optional<Fracturing> recipe;

    /// The module's own Random.
    [[nodiscard]] std::string random(bool redrawn = false) const;
    /// The value must be set.
    [[nodiscard]] std::string of(const Value& value, const Parameter& parameter);

private:
    [[nodiscard]] std::string of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string draw_of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string curve_of(const Quantity& quantity, const Parameter& parameter);
    [[nodiscard]] std::string named(const std::string& name, const Parameter& parameter);

    Stage stage_;
    ParameterBlock& block_;
    SharedNames& names_;
    int salt_slot_;
};

} // namespace mote
