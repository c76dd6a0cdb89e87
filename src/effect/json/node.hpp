#pragma once

#include "effect/json/parse.hpp"
#include "effect/parameter.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote::json {

/// A place in a parsed document. It knows its own path, and reports whatever is not as its reader
/// expects, so that a reader can carry on and find every fault in one go.
class Node {
public:
    Node(const nlohmann::json& value, std::string path, Diagnostics& faults)
        : value_(&value), path_(std::move(path)), faults_(&faults) {}

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_text() const;
    /// How many entries a list or an object has.
    [[nodiscard]] std::size_t size() const;

    /// Reports a fault at this place.
    void reject(std::string cause, std::string remedy) const;
    /// Reports faults that lie within this value, or in a file that it names.
    void reject(const Diagnostics& faults) const;
    /// Reports that something else belongs here: `wanted` is such as "a number".
    void reject_type(std::string_view wanted) const;

    // Each of these reports a fault, and gives nothing, if the value is not of that kind.
    [[nodiscard]] bool expect_object() const;
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<std::string> text() const;
    [[nodiscard]] std::optional<double> number(Range range) const;
    [[nodiscard]] std::optional<std::size_t> choice(std::span<const std::string> options) const;
    [[nodiscard]] std::vector<Node> items(std::size_t most) const;

    /// An object's keys, in alphabetical order.
    [[nodiscard]] std::vector<std::string> keys() const;
    /// In any letter case.
    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    /// Like `find`, but its absence is a fault.
    [[nodiscard]] std::optional<Node> require(std::string_view key, std::string remedy) const;
    /// Reports each key that is not `known`, with the nearest that is.
    void allow_only(std::span<const std::string> known) const;

private:
    const nlohmann::json* value_;
    std::string path_;
    Diagnostics* faults_;
};

[[nodiscard]] std::string member_path(const std::string& path, std::string_view key);

/// `text` as a JSON string.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace mote::json
