#include "cli/commands.hpp"

#include <iostream>

namespace mote::cli {

Exit report(const Diagnostics& faults, Exit status) {
    for (const Diagnostic& fault : faults) {
        std::cerr << "mote: " << to_string(fault) << '\n';
    }
    return status;
}

void warn(const Diagnostics& doubts) {
    for (const Diagnostic& doubt : doubts) {
        std::cerr << "mote: warning: " << to_string(doubt) << '\n';
    }
}

Exit finish_output() {
    if (!std::cout.flush()) {
        return report({{.cause = "cannot write to standard output",
                        .remedy = "Check that the disk has room"}});
    }
    return Exit::Done;
}

} // namespace mote::cli
