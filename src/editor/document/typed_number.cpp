#include "editor/document/typed_number.hpp"

#include "effect/expression/tree.hpp"

#include <cmath>

namespace mote::editor {

std::optional<double> typed_number(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto tree = expression::parse(text, {}, {});
    const Range value = tree ? expression::bounds_of(*tree, {}) : Range{0, 1};
    return value.min == value.max && std::isfinite(value.min) ? std::optional{value.min + 0.0}
                                                              : std::nullopt;
}

} // namespace mote::editor
