#include "export/failure.hpp"
#include "export/writers/child_process.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <sstream>
#include <utility>

namespace mote {
namespace {

constexpr int poll_timeout_ms = 50;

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

ChildProcess::ChildProcess(std::vector<std::string> command, std::string product,
                           std::function<void()> while_waiting)
    : name_(command.front()), product_(std::move(product)),
      while_waiting_(std::move(while_waiting)) {
    // Unlike a pipe, a socket can be written without a signal if the program has gone.
    std::array<int, 2> ends{-1, -1};
    std::array<int, 2> log{-1, -1};
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 &&
                        pipe2(log.data(), O_CLOEXEC) == 0
                    ? 0
                    : errno;
    if (error == 0) {
        std::vector<char*> arguments(command.size() + 1);
        std::ranges::transform(command, arguments.begin(),
                               [](std::string& argument) { return argument.data(); });
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, log[1], STDERR_FILENO);
        error = posix_spawnp(&process_, arguments.front(), &actions, nullptr, arguments.data(),
                             environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    close(ends[1]);
    close(log[1]);
    if (error != 0) {
        close(ends[0]);
        close(log[0]);
        throw ExportFailure{"",
                            "cannot run " + name_ + ": " + std::generic_category().message(error),
                            "Install it, or choose another format"};
    }
    input_ = ends[0];
    errors_ = log[0];
}

ChildProcess::~ChildProcess() {
    if (process_ != 0) {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    close(input_);
    close(errors_);
}

void ChildProcess::read_stderr(bool sending) {
    constexpr std::size_t max_log_bytes = 1U << 16U;
    while_waiting_();
    std::array<pollfd, 2> waits{{{errors_, POLLIN, 0}, {sending ? input_ : -1, POLLOUT, 0}}};
    if (poll(waits.data(), waits.size(), poll_timeout_ms) > 0 && waits[0].revents != 0) {
        std::array<char, 4096> block{};
        const ssize_t size = read(errors_, block.data(), block.size());
        if (size == 0) {
            close(std::exchange(errors_, -1));
        } else if (size > 0 && log_.size() < max_log_bytes) {
            log_.append(block.data(), static_cast<std::size_t>(size));
        }
    }
}

int ChildProcess::await_exit() {
    shutdown(input_, SHUT_WR);
    int status = 0;
    while (errors_ != -1 || waitpid(process_, &status, WNOHANG) == 0) {
        read_stderr(false);
    }
    process_ = 0;
    return status;
}

void ChildProcess::fail_with(int status) const {
    while_waiting_(); // Ctrl+C ends the child too, which must be reported as a cancellation.
    const std::string ending =
        WIFSIGNALED(status) ? fmt::format("was ended by signal {} ({})", WTERMSIG(status),
                                          strsignal(WTERMSIG(status)))
        : status != 0       ? fmt::format("failed with status {}", WEXITSTATUS(status))
                            : "stopped before it had read every frame";
    const std::string messages = first_errors(log_);
    throw ExportFailure{
        product_, fmt::format("{} {}{}{}", name_, ending, messages.empty() ? "" : ": ", messages),
        "Nothing was changed; put that right, or choose another format"};
}

void ChildProcess::send(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        read_stderr(true);
        const ssize_t sent =
            ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            fail_with(await_exit());
        }
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
}

void ChildProcess::finish() {
    if (const int status = await_exit(); status != 0) {
        fail_with(status);
    }
}

} // namespace mote
