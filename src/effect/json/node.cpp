#include "effect/json/node.hpp"

#include "core/names.hpp"
#include "effect/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace mote::json {
namespace {

using Json = nlohmann::json;

std::string member_path(const std::string& path, std::string_view key) {
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
}

std::string describe(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return (value.is_string() ? "the text " : "") + value.dump();
}

std::string line_and_column(std::string_view text, std::size_t bytes_read) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, starts_letter) + 1);
}

/// A first pass, which finds what building the document would hide or choke on.
class SyntaxCheck final : public Json::json_sax_t {
public:
    explicit SyntaxCheck(std::string_view text) : text_(text) {}

    Diagnostic fault;

    bool null() override { return element(); }
    bool boolean(bool /*value*/) override { return element(); }
    bool number_integer(number_integer_t /*value*/) override { return element(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return element(); }
    bool number_float(double /*value*/, const string_t& /*text*/) override { return element(); }
    bool string(string_t& /*value*/) override { return element(); }
    bool binary(binary_t& /*value*/) override { return element(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        levels_.back().key = name;
        if (!levels_.back().keys.insert(name).second) {
            fault = {.place = path(), .cause = "this key is given twice", .remedy = "Keep one"};
            return false;
        }
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's message opens with its own code and position, and may echo raw bytes.
        std::string reason = error.what();
        const std::size_t dash = reason.find(" - ");
        reason.erase(0, dash != std::string::npos ? dash + 3 : reason.find("] ") + 2);
        fault = {.place = line_and_column(text_, bytes_read),
                 .cause = "not valid JSON: " + reason.substr(0, reason.find("; last read")),
                 .remedy = "Look for a missing or extra comma, quote or bracket here or just "
                           "before. The file must be UTF-8, without comments"};
        return false;
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::size_t elements = 0;
    };

    bool element() {
        if (!levels_.empty()) {
            ++levels_.back().elements;
        }
        return true;
    }

    bool enter() {
        if (levels_.size() == limits::json_depth) {
            fault = {.place = path(),
                     .cause = fmt::format("brackets are nested over {} deep", limits::json_depth),
                     .remedy = "Flatten the file"};
            return false;
        }
        levels_.emplace_back();
        return true;
    }

    bool leave() {
        levels_.pop_back();
        return element();
    }

    [[nodiscard]] std::string path() const {
        std::string joined;
        for (const Level& level : levels_) {
            joined = level.keys.empty() ? fmt::format("{}[{}]", joined, level.elements)
                                        : member_path(joined, level.key);
        }
        return joined;
    }

    std::string_view text_;
    std::vector<Level> levels_;
};

} // namespace

Result<Document> parse(std::string_view text) {
    SyntaxCheck check{text};
    if (!Json::sax_parse(text, &check)) {
        return fail(check.fault);
    }
    return std::make_shared<const Json>(Json::parse(text));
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

void Node::reject(std::string cause, std::string remedy) const {
    faults_->push_back({.place = path_.empty() ? "top level" : path_,
                        .cause = std::move(cause),
                        .remedy = std::move(remedy)});
}

void Node::reject(const Diagnostics& faults) const {
    for (const Diagnostic& fault : faults) {
        faults_->push_back(within(path_, fault));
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
    if (!range.holds(number)) {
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
    const auto found = std::ranges::find(options, *name);
    if (found == options.end()) {
        reject("unknown option " + quote(*name), suggest_name(*name, options));
        return {};
    }
    return static_cast<std::size_t>(found - options.begin());
}

std::vector<Node> Node::items(std::size_t most) const {
    std::vector<Node> nodes;
    if (!is_list()) {
        reject_type("a list: [...]");
    } else if (value_->size() > most) {
        reject(fmt::format("this list has {} entries", value_->size()),
               fmt::format("Keep it to {}", most));
    } else {
        for (const Json& item : *value_) {
            nodes.emplace_back(item, fmt::format("{}[{}]", path_, nodes.size()), *faults_);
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
    const auto found = value_->find(std::string{key});
    if (found == value_->end()) {
        return {};
    }
    return Node{*found, member_path(path_, key), *faults_};
}

std::optional<Node> Node::require(std::string_view key, std::string remedy) const {
    auto found = find(key);
    if (!found) {
        reject(quote(key) + " is missing", std::move(remedy));
    }
    return found;
}

void Node::allow_only(std::span<const std::string> known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(known, key) == known.end()) {
            find(key)->reject("unknown key " + quote(key), suggest_name(key, known));
        }
    }
}

} // namespace mote::json
