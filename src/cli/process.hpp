// What each system's folder in src/platform implements for the program.
#pragma once

#include <string>

namespace mote::cli {

/// Call this first in `main`.
void prepare_process();

/// Returns whether anyone can read the standard error.
[[nodiscard]] bool has_error_stream();
/// Shows a message box until the user closes it, if the system has those.
void show_error_box(const std::string& message);

} // namespace mote::cli
