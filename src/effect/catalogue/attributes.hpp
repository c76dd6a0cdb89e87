#pragma once

#include <span>
#include <string_view>

namespace mote {

/// A value that a particle can store. An emitter stores only the attributes that its modules ask
/// for, and each is initially zero.
struct Attribute {
    std::string_view name;
    int words = 1;
    bool is_uint = false; ///< Otherwise the attribute is floats.
};

[[nodiscard]] std::span<const Attribute> attributes();

/// The attribute in which a spawn module keeps each source's fractional spawn count between steps.
inline constexpr std::string_view remainder_attribute = "remainder";

} // namespace mote
