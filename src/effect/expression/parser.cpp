#include "effect/expression/typing.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace mote::expression {
namespace {

/// The binary operators, from the lowest precedence to the highest.
constexpr std::array<std::array<std::string_view, 6>, 5> levels{
    {{"||"}, {"&&"}, {"<=", ">=", "==", "!=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Parser {
public:
    Parser(std::string_view text, EvaluationContext evaluation_context,
           const NamedParameters& named)
        : text_(text), evaluation_context_(evaluation_context), named_(named) {}

    Node parse_all() {
        Node node = conditional();
        if (next() != '\0' || at_ < text_.size()) {
            throw unexpected("Join values with an operator, such as + or *");
        }
        return node;
    }

private:
    /// Skips spaces, and returns the next character without consuming it.
    char next() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(std::string_view symbol) {
        next();
        const bool found = !symbol.empty() && text_.substr(at_).starts_with(symbol);
        at_ += found ? symbol.size() : 0;
        return found;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol)) {
            throw unexpected(fmt::format("Put \"{}\" here", symbol));
        }
    }

    [[nodiscard]] ExpressionError unexpected(std::string hint) const {
        if (at_ == text_.size()) {
            return {at_, "the expression ends too soon", std::move(hint)};
        }
        const bool plain = text_[at_] > ' ' && text_[at_] <= '~';
        return {at_,
                (plain ? fmt::format("\"{}\"", text_[at_]) : "this character") +
                    " does not belong here",
                std::move(hint)};
    }

    std::string word() {
        const std::size_t start = at_;
        while (at_ < text_.size() && (is_letter(text_[at_]) || is_digit(text_[at_]))) {
            ++at_;
        }
        return std::string{text_.substr(start, at_ - start)};
    }

    /// Runs `part` one nesting level deeper.
    template <class Part>
    Node nested(const Part& part) {
        if (++depth_ > limits::expression_depth) {
            throw ExpressionError{
                at_, fmt::format("this is nested over {} deep", limits::expression_depth),
                "Simplify it"};
        }
        Node node = part();
        --depth_;
        return node;
    }

    Node conditional() {
        return nested([&] {
            Node condition = binary(0);
            if (!take("?")) {
                return condition;
            }
            const std::size_t offset = at_ - 1;
            Node yes = conditional();
            expect(":");
            return make_call("?", {std::move(condition), std::move(yes), conditional()}, offset);
        });
    }

    Node binary(std::size_t level) {
        if (level == levels.size()) {
            return unary();
        }
        Node left = binary(level + 1);
        while (true) {
            const std::span<const std::string_view> symbols = levels.at(level);
            const auto symbol = std::ranges::find_if(symbols, [&](auto one) { return take(one); });
            if (symbol == symbols.end()) {
                return left;
            }
            const std::size_t offset = at_ - symbol->size();
            left = make_call(*symbol, {std::move(left), binary(level + 1)}, offset);
        }
    }

    Node unary() {
        const auto operand = [&] { return nested([&] { return unary(); }); };
        for (const std::string_view symbol : {"-", "!"}) {
            if (take(symbol)) {
                const std::size_t offset = at_ - 1;
                return make_call(symbol, {operand()}, offset);
            }
        }
        Node node = primary();
        while (take(".")) {
            const std::size_t offset = at_;
            if (at_ == text_.size() || !is_letter(text_[at_])) {
                throw unexpected("Name a part, such as .x");
            }
            node = make_swizzle(std::move(node), word(), offset);
        }
        if (take("^")) {
            const std::size_t offset = at_ - 1;
            return make_call("^", {std::move(node), operand()}, offset);
        }
        return node;
    }

    std::vector<Node> arguments_until(std::string_view close) {
        std::vector<Node> arguments;
        if (!take(close)) {
            do {
                arguments.push_back(conditional());
            } while (take(","));
            expect(close);
        }
        return arguments;
    }

    Node number() {
        Node node{.offset = at_};
        const auto [end, error] =
            std::from_chars(&text_[at_], text_.data() + text_.size(), node.number);
        if (error == std::errc::invalid_argument) {
            throw unexpected("Put a number here");
        }
        if (error != std::errc{} || node.number > limits::expression_number) {
            throw ExpressionError{at_, "this number is out of range",
                                  fmt::format("Keep it below {}", limits::expression_number)};
        }
        at_ = static_cast<std::size_t>(end - text_.data());
        return node;
    }

    Node primary() {
        const char first = next();
        const std::size_t offset = at_;
        if (is_digit(first) || first == '.') {
            return number();
        }
        if (take("(")) {
            Node inner = conditional();
            expect(")");
            return inner;
        }
        if (take("[")) {
            std::vector<Node> parts = arguments_until("]");
            if (parts.size() < 2 || parts.size() > 4) {
                throw ExpressionError{offset, fmt::format("this vector has {} parts", parts.size()),
                                      "Give it two, three or four"};
            }
            const std::string name = fmt::format("vec{}", parts.size());
            return make_call(name, std::move(parts), offset);
        }
        if (!is_letter(first)) {
            throw unexpected("Put a number, a name or an opening bracket here");
        }
        std::string name = word();
        if (take("(")) {
            return make_call(name, arguments_until(")"), offset);
        }
        if (name == "parent" && take(".")) {
            name += '.' + word();
        }
        return make_name(name, offset, evaluation_context_, named_);
    }

    std::string_view text_;
    EvaluationContext evaluation_context_;
    const NamedParameters& named_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

Result<Node> parse(std::string_view text, const Parameter& parameter,
                   const NamedParameters& named) {
    try {
        if (text.size() > limits::expression_length) {
            throw ExpressionError{
                limits::expression_length,
                fmt::format("the expression is over {} characters long", limits::expression_length),
                "Shorten it, or write a module"};
        }
        return make_value_of(Parser{text, parameter.evaluation_context, named}.parse_all(),
                             parameter);
    } catch (const ExpressionError& error) {
        // All text before an error is ASCII, so byte offsets are columns.
        return fail({.location = fmt::format("column {}", error.offset + 1),
                     .cause = error.cause,
                     .hint = error.hint});
    }
}

} // namespace mote::expression
