#include "cli/process.hpp"

#include <csignal>

namespace mote::cli {

Result<> prepare_process(std::span<char*> /*arguments*/) {
    // A file that exceeds the user's size limit then causes a failed write, which is cleaned up and
    // reported.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    return {};
}

void detach_from_terminal() {}

bool has_error_stream() {
    return true;
}

void show_error_box(const std::string& /*message*/) {}

} // namespace mote::cli
