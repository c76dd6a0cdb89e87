#pragma once

#include "core/result.hpp"
#include "effect/parameter.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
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

using Document = std::shared_ptr<const nlohmann::json>;

/// Refuses what is not JSON, is nested too deeply or gives a key twice.
[[nodiscard]] Result<Document> parse(std::string_view text);

/// `text` as a JSON string.
[[nodiscard]] std::string quote(std::string_view text);

} // namespace mote::json
