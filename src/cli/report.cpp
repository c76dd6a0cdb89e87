#include "cli/commands.hpp"

#include <iostream>

namespace mote::cli {

Exit report(const Diagnostics& errors, Exit status) {
    for (const Diagnostic& error : errors) {
        std::cerr << "mote: " << to_string(error) << '\n';
    }
    return status;
}

void warn(const Diagnostics& warnings) {
    for (const Diagnostic& warning : warnings) {
        std::cerr << "mote: warning: " << to_string(warning) << '\n';
    }
}

Exit finish_output() {
    if (!std::cout.flush()) {
        return report(
            {{.cause = "cannot write to standard output", .hint = "Check that the disk has room"}});
    }
    return Exit::Done;
}

} // namespace mote::cli
