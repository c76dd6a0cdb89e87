#pragma once

#include "effect/io/json/parse.hpp"
#include "effect/model/parameter.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote::json {

/// A value in a parsed document. It knows its JSON path, and records an error for whatever its
/// reader did not expect, so that the reader can continue and find every error in one pass.
class Node {
public:
    Node(const nlohmann::json& value, std::string path, Diagnostics& errors)
        : value_(&value), path_(std::move(path)), errors_(&errors) {}

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_text() const;
    /// Returns the number of entries in a list or an object.
    [[nodiscard]] std::size_t size() const;

    /// Returns the value as one line of JSON.
    [[nodiscard]] std::string to_json() const;

    /// Reports an error at this value.
    void reject(std::string cause, std::string hint) const;
    /// Reports errors from inside this value, or from a file that it names.
    void reject(const Diagnostics& errors) const;
    /// Reports a value of the wrong type. `wanted` is a phrase such as "a number".
    void reject_type(std::string_view wanted) const;

    // Each of these reports an error, and returns nothing, if the value is not of that type.
    [[nodiscard]] bool expect_object() const;
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<std::string> text() const;
    [[nodiscard]] std::optional<double> number(Range range) const;
    [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string> options) const;
    [[nodiscard]] std::vector<Node> items(std::size_t max_count) const;

    /// Returns an object's keys, in alphabetical order.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// Finds a key in any letter case.
    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    /// Like `find`, but a missing key is an error.
    [[nodiscard]] std::optional<Node> require(std::string_view key, std::string hint) const;
    /// Reports each key that is not in `known`, and suggests the nearest one that is.
    void allow_only(std::span<const std::string> known) const;

private:
    const nlohmann::json* value_;
    std::string path_;
    Diagnostics* errors_;
};

[[nodiscard]] std::string member_path(const std::string& path, std::string_view key);

/// Returns `text` as a JSON string.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace mote::json
