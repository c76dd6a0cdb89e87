#pragma once

#include "effect/parameter.hpp"

#include <span>
#include <string_view>

/// The words of the expression language. Parsing, bounds, GLSL and the manual all come from here.
namespace mote::expression {

/// A value's type: how many numbers it has, or `truth`.
using Width = int;
inline constexpr Width truth = 0;

/// Whose property a variable is, which decides on which occasions it is known.
enum class Owner { Effect, Parent, Placed, Living };

struct Variable {
    std::string_view name;
    Width width;
    Owner owner;
    std::string_view glsl; ///< In terms of a Draw called `draw`.
    Range range;
    std::string_view description;
    /// Whether a named parameter may take its name, as one in an older file may have.
    bool yields = false;

    [[nodiscard]] bool known_on(Occasion occasion) const;
};

/// A function or an operator. A name may have several.
struct Function {
    std::string_view name;
    /// A letter for each argument, then one for the result: a width, `b` for true or false, or `T`
    /// for any one width, to which single numbers are widened.
    std::string_view signature;
    /// `$0`, `$1`... are the arguments, and `$r` a Random of this call's own.
    std::string_view glsl;
    /// What any component of the result can be, given that of each argument.
    Range (*bounds)(std::span<const Range>);
    std::string_view description; ///< Empty where the manual has it under another entry.
};

[[nodiscard]] std::span<const Variable> variables();
[[nodiscard]] std::span<const Function> functions();

[[nodiscard]] bool is_reserved(std::string_view name);

} // namespace mote::expression
