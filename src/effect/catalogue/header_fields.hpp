#pragma once

#include "core/names.hpp"
#include "effect/io/json/node.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// Readers for the plain fields of a module's header. Each returns a default for a missing field.
namespace mote::header_fields {

using json::Node;
using Names = std::vector<std::string>;

inline constexpr std::size_t max_entries = 16;

inline std::optional<Node> required(const Node& object, std::string_view key) {
    return object.require(key, "Add it to the header");
}

inline std::string read_text(const std::optional<Node>& node) {
    return node ? node->text().value_or("") : "";
}

inline bool read_flag(const std::optional<Node>& node, bool fallback) {
    return node ? node->boolean().value_or(fallback) : fallback;
}

inline std::vector<Node> read_items(const std::optional<Node>& node,
                                    std::size_t most = max_entries) {
    return node ? node->items(most) : std::vector<Node>{};
}

inline Names read_texts(const std::optional<Node>& node) {
    Names texts;
    for (const Node& item : read_items(node)) {
        texts.push_back(read_text(item));
    }
    return texts;
}

/// These names become GLSL identifiers.
inline std::string read_identifier(const std::optional<Node>& node) {
    std::string name = read_text(node);
    if (node && !is_snake_case(name)) {
        node->reject_type("a name in snake_case");
    }
    return name;
}

inline Names read_identifiers(const std::optional<Node>& node) {
    Names names;
    for (const Node& item : read_items(node)) {
        names.push_back(read_identifier(item));
    }
    return names;
}

template <class Enum>
Enum read_enum(const std::optional<Node>& node, std::span<const char* const> names) {
    return static_cast<Enum>(node ? node->choice(Names{names.begin(), names.end()}).value_or(0)
                                  : 0);
}

inline Range read_range(const std::optional<Node>& node, Range allowed) {
    const std::vector<Node> ends = read_items(node);
    if (ends.size() != 2) {
        if (node) {
            node->reject_type("[least, most]");
        }
        return allowed;
    }
    const double minimum = ends[0].number(allowed).value_or(allowed.min);
    return {minimum, ends[1].number({minimum, allowed.max}).value_or(allowed.max)};
}

} // namespace mote::header_fields
