#pragma once

#include <tl/expected.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace mote {

/// One fault in the user's input, told so that they can mend it. Only `cause` is always set.
struct Diagnostic {
    std::string file;
    std::string place; ///< A line and column, or a JSON path.
    std::string cause;
    std::string remedy;
};

using Diagnostics = std::vector<Diagnostic>;

/// Bad input is a result. A bug is an assertion.
template <class T = void>
using Result = tl::expected<T, Diagnostics>;

/// A template, so that `fail({...})` always means the overload below.
template <std::same_as<Diagnostics> List>
[[nodiscard]] tl::unexpected<Diagnostics> fail(List diagnostics) {
    return tl::make_unexpected(std::move(diagnostics));
}
[[nodiscard]] tl::unexpected<Diagnostics> fail(Diagnostic diagnostic);

/// Names `file` in each diagnostic that names none yet.
[[nodiscard]] Diagnostics in_file(const std::string& file, Diagnostics diagnostics);

/// A fault of the thing at `place`, such as an expression or an asset, with its own file and place
/// moved into the cause.
[[nodiscard]] Diagnostic within(std::string place, const Diagnostic& fault);

/// "file: place: cause. Remedy."
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);
/// One line for each.
[[nodiscard]] std::string to_string(const Diagnostics& diagnostics);

} // namespace mote
