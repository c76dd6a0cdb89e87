#include "export/writers/child_process.hpp"

#include "export/failure.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace mote {
namespace {

/// Returns the first few distinct lines of the log, because a cause is logged before its
/// consequences.
std::string first_errors(const std::string& log) {
    constexpr std::size_t max_lines = 4;
    std::vector<std::string> lines;
    std::istringstream stream{log};
    for (std::string line; lines.size() < max_lines && std::getline(stream, line);) {
        line.erase(line.find_last_not_of(" .\r") + 1);
        if (!line.empty() && std::ranges::count(lines, line) == 0) {
            lines.push_back(line);
        }
    }
    return fmt::format("{}", fmt::join(lines, "; "));
}

} // namespace

void ChildProcess::fail_to_start(const std::error_code& error) const {
    throw ExportFailure{"", "cannot run " + name_ + ": " + error.message(),
                        "Install it in a folder on the PATH, or choose another format"};
}

void ChildProcess::fail_with(const std::string& ending, const std::string& log) const {
    while_waiting_(); // Ctrl+C ends the child too, which must be reported as a cancellation.
    const std::string messages = first_errors(log);
    throw ExportFailure{
        product_, fmt::format("{} {}{}{}", name_, ending, messages.empty() ? "" : ": ", messages),
        "Nothing was changed; put that right, or choose another format"};
}

std::string ChildProcess::ending_with_status(std::int64_t status) {
    return status != 0 ? fmt::format("failed with status {}", status)
                       : "stopped before it had read every frame";
}

} // namespace mote
