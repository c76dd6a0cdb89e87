#include "effect/io/json/parse.hpp"

#include "core/text.hpp"
#include "effect/io/json/node.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace mote::json {
namespace {

/// Returns the length of the complete comment at the start of `rest`, or 0 if there is none.
std::size_t comment_length(std::string_view rest) {
    if (rest.starts_with("//")) {
        return std::min(rest.find_first_of("\r\n"), rest.size());
    }
    const std::size_t end = rest.starts_with("/*") ? rest.find("*/", 2) : std::string_view::npos;
    return end != std::string_view::npos ? end + 2 : 0;
}

/// Replaces comments and trailing commas by spaces, so that line numbers are unchanged. Returns
/// whether there was a comment. nlohmann::json 3.11 can skip comments, but cannot skip trailing
/// commas or report that it found a comment.
bool make_strict(std::string& text) {
    bool commented = false;
    char previous = '[';
    std::size_t comma =
        std::string::npos; // The last comma, if it follows a value and nothing follows it yet.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '/') {
            const std::span comment{&text[at], comment_length(std::string_view{text}.substr(at))};
            if (comment.empty()) {
                break; // The parser will report this slash.
            }
            std::ranges::replace_if(
                comment, [](char byte) { return byte != '\n'; }, ' ');
            commented = true;
        } else if (symbol > ' ') {
            if ((symbol == ']' || symbol == '}') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            comma = symbol == ',' && previous != '[' && previous != '{' && previous != ','
                        ? at
                        : std::string::npos;
            previous = symbol;
        }
        while (symbol == '"' && ++at < text.size() && text[at] != '"') {
            at += text[at] == '\\' ? 1U : 0U;
        }
    }
    return commented;
}

std::string line_and_column(std::string_view text, std::size_t bytes_read) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto starts_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, starts_letter) + 1);
}

std::string hint_for(std::string_view reason) {
    constexpr std::array<std::pair<std::string_view, const char*>, 6> hints{
        {{"UTF-8", "Save the file as UTF-8"},
         {"backslash", "In a path, write each backslash twice, or use /"},
         {"'\\u'", "In a path, write each backslash twice, or use /"},
         {"overflow", "Write a smaller number"},
         {"end of input", "Close what is still open, or check that the file is whole"},
         {"invalid literal", "Use straight double quotes, plain spaces and a digit before a point, "
                             "and close any /* comment"}}};
    for (const auto& [symbol, hint] : hints) {
        if (reason.find(symbol) != std::string_view::npos) {
            return hint;
        }
    }
    return "Look for a missing or extra comma, quote or bracket here or just before";
}

/// A first pass, which finds the errors that building the document would hide or crash on.
class SyntaxCheck final : public nlohmann::json::json_sax_t {
public:
    SyntaxCheck(std::string_view text, Diagnostics& errors) : text_(text), errors_(errors) {}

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
            errors_.push_back(
                {.location = path(), .cause = "this key is given twice", .hint = "Keep one"});
        }
        return errors_.size() < limits::errors;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's message opens with its own code and position, and may echo raw bytes.
        std::string reason = error.what();
        const std::size_t dash = reason.find(" - ");
        reason.erase(0, dash != std::string::npos ? dash + 3 : reason.find("] ") + 2);
        errors_.push_back(
            {.location = line_and_column(text_, bytes_read),
             .cause = "not valid JSON: " + reason.substr(0, reason.find("; last read")),
             .hint = hint_for(reason)});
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
            errors_.push_back(
                {.location = path(),
                 .cause = fmt::format("brackets are nested over {} deep", limits::json_depth),
                 .hint = "Flatten the file"});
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
    Diagnostics& errors_;
    std::vector<Level> levels_;
};

} // namespace

Result<Document> parse(std::string_view bytes, Diagnostics& errors) {
    return decode_text(bytes).and_then([&](std::string text) -> Result<Document> {
        make_strict(text);
        // The parser would stop at a zero byte, and what follows would be lost.
        if (const std::size_t zero = text.find('\0');
            text.find_first_not_of('\0', zero) != std::string::npos) {
            errors.push_back({.location = line_and_column(text, zero + 1),
                              .cause = "there is a zero byte in the text",
                              .hint = "Remove it, or check that the file is whole"});
            return fail(errors);
        }
        SyntaxCheck check{text, errors};
        if (!nlohmann::json::sax_parse(text, &check)) {
            return fail(errors);
        }
        return std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
    });
}

Result<Document> parse(std::string_view bytes) {
    Diagnostics errors;
    const Result<Document> document = parse(bytes, errors);
    return errors.empty() ? document : fail(std::move(errors));
}

bool has_comments(std::string_view bytes) {
    std::string text = decode_text(bytes).value_or("");
    return make_strict(text);
}

} // namespace mote::json
