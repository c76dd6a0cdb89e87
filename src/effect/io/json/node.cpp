#include "effect/io/json/node.hpp"

#include "core/names.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace mote::json {
namespace {

using Json = nlohmann::json;

std::string describe(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    constexpr std::size_t longest = 80;
    return value.is_string() ? "the text " + quote(value.get<std::string>().substr(0, longest))
                             : value.dump();
}

} // namespace

std::string member_path(const std::string& path, std::string_view key) {
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
}

std::string quote(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool Node::is_object() const {
    return value_->is_object();
}

bool Node::is_list() const {
    return value_->is_array();
}

bool Node::is_number() const {
    return value_->is_number();
}

bool Node::is_text() const {
    return value_->is_string();
}

std::size_t Node::size() const {
    return value_->size();
}

void Node::reject(std::string cause, std::string hint) const {
    errors_->push_back({.location = path_.empty() ? "top level" : path_,
                        .cause = std::move(cause),
                        .hint = std::move(hint)});
}

void Node::reject(const Diagnostics& errors) const {
    for (const Diagnostic& error : errors) {
        errors_->push_back(nested_in(path_, error));
    }
}

void Node::reject_type(std::string_view wanted) const {
    reject(describe(*value_) + " does not belong here", fmt::format("Write {}", wanted));
}

bool Node::expect_object() const {
    if (!is_object()) {
        reject_type("an object: {...}");
    }
    return is_object();
}

std::optional<bool> Node::boolean() const {
    if (!value_->is_boolean()) {
        reject_type("true or false");
        return {};
    }
    return value_->get<bool>();
}

std::string Node::to_json() const {
    // With no indent, the only line breaks are those between items.
    std::string text = value_->dump(0);
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;) {
        text.replace(at, 1, text[at - 1] == ',' ? " " : "");
    }
    return text;
}

std::optional<std::string> Node::text() const {
    if (!value_->is_string()) {
        reject_type("text in quotes");
        return {};
    }
    return value_->get<std::string>();
}

std::optional<double> Node::number(Range range) const {
    if (!is_number()) {
        reject_type("a number");
        return {};
    }
    const auto number = value_->get<double>();
    if (!range.contains(number)) {
        reject(fmt::format("{} is out of range", number),
               fmt::format("Use a value from {} to {}", range.min, range.max));
        return {};
    }
    return number;
}

std::optional<std::size_t> Node::choice(std::span<const std::string> options) const {
    const auto name = text();
    if (!name) {
        return {};
    }
    const auto found = std::ranges::find(options, lower_case(*name), lower_case);
    if (found == options.end()) {
        reject("unknown option " + quote(*name), suggest_name(*name, options));
        return {};
    }
    return static_cast<std::size_t>(found - options.begin());
}

std::vector<Node> Node::items(std::size_t max_count) const {
    std::vector<Node> nodes;
    if (!is_list()) {
        reject_type("a list: [...]");
    } else if (value_->size() > max_count) {
        reject(fmt::format("this list has {} entries", value_->size()),
               fmt::format("Keep it to {}", max_count));
    } else {
        for (const Json& item : *value_) {
            nodes.emplace_back(item, fmt::format("{}[{}]", path_, nodes.size()), *errors_);
        }
    }
    return nodes;
}

std::vector<std::string> Node::keys() const {
    std::vector<std::string> all;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        all.push_back(member.key());
    }
    return all;
}

std::optional<Node> Node::find(std::string_view key) const {
    auto found = value_->find(std::string{key});
    for (auto member = value_->begin();
         is_object() && found == value_->end() && member != value_->end(); ++member) {
        found =
            member.key().size() == key.size() && lower_case(member.key()) == key ? member : found;
    }
    if (found == value_->end()) {
        return {};
    }
    return Node{*found, member_path(path_, found.key()), *errors_};
}

std::optional<Node> Node::require(std::string_view key, std::string hint) const {
    auto found = find(key);
    if (!found) {
        reject(quote(key) + " is missing", std::move(hint));
    }
    return found;
}

void Node::allow_only(std::span<const std::string> known) const {
    std::map<std::string, std::string> spellings;
    for (const std::string& key : keys()) {
        if (errors_->size() >= limits::errors) {
            return find(key)->reject("there are too many faults to tell the rest",
                                     "Mend these first");
        }
        if (std::ranges::count(known, lower_case(key)) == 0) {
            find(key)->reject("unknown key " + quote(key), suggest_name(key, known));
        } else if (const auto [first, inserted] = spellings.emplace(lower_case(key), key);
                   !inserted) {
            find(key)->reject("this key is also given as " + quote(first->second), "Keep one");
        }
    }
}

} // namespace mote::json
