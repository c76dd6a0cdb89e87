#include "cli/commands.hpp"

#include <iostream>

namespace mote::cli {

void print_message(Severity severity, const Diagnostic& message) {
    std::cerr << (severity == Severity::Warning ? "mote: warning: " : "mote: ")
              << to_string(message) << '\n';
}

Exit report(const Diagnostics& errors, Exit status, const MessageSink& sink) {
    for (const Diagnostic& error : errors) {
        sink(Severity::Error, error);
    }
    return status;
}

void warn(const Diagnostics& warnings, const MessageSink& sink) {
    for (const Diagnostic& warning : warnings) {
        sink(Severity::Warning, warning);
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
