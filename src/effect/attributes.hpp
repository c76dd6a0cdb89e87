#pragma once

#include <span>
#include <string_view>

namespace mote {

/// Something that a particle can store. An emitter stores only those that its modules ask for, and
/// each begins as zeros.
struct Attribute {
    std::string_view name;
    int words = 1;
    bool whole = false; ///< A uint, and otherwise floats.
};

[[nodiscard]] std::span<const Attribute> attributes();

/// For a spawn module to ask for: the fraction of a birth that each of its sources carries over.
inline constexpr std::string_view remainder_attribute = "remainder";

} // namespace mote
