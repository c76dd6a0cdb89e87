#pragma once

#include <tl/expected.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace mote {

/// One error in the user's input, described so that they can fix it. Only `cause` is always set.
struct Diagnostic {
    std::string file;
    std::string location; ///< A line and column, or a JSON path.
    std::string cause;
    std::string hint;
};

using Diagnostics = std::vector<Diagnostic>;

/// Bad input is reported through a Result. A bug is an assertion.
template <class T = void>
using Result = tl::expected<T, Diagnostics>;

/// This is a template so that `fail({...})` always picks the overload below.
template <std::same_as<Diagnostics> List>
[[nodiscard]] tl::unexpected<Diagnostics> fail(List diagnostics) {
    return tl::make_unexpected(std::move(diagnostics));
}
[[nodiscard]] tl::unexpected<Diagnostics> fail(Diagnostic diagnostic);

/// Sets `file` in each diagnostic that has no file yet.
[[nodiscard]] Diagnostics in_file(const std::string& file, Diagnostics diagnostics);

/// Reports an error of something nested at `location`, such as an expression or an asset. The
/// error's own file and location move into the cause.
[[nodiscard]] Diagnostic nested_in(std::string location, const Diagnostic& error);

/// Formats a diagnostic as "file: location: cause. Hint."
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);
/// Formats each diagnostic on its own line.
[[nodiscard]] std::string to_string(const Diagnostics& diagnostics);

} // namespace mote
