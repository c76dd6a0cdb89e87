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
#include <utility>

namespace mote {

struct ChildProcess::Process {
    const ChildProcess& owner;
    int input = -1;
    int errors = -1;
    pid_t id = 0;
    std::string log{};

    ~Process() {
        if (id != 0) {
            kill(id, SIGKILL);
            waitpid(id, nullptr, 0);
        }
        close(input);
        close(errors);
    }

    /// Reads the standard error briefly or, if `sending`, until the process can take input.
    void read_stderr(bool sending) {
        constexpr int timeout_ms = 50;
        owner.while_waiting_();
        std::array<pollfd, 2> waits{{{errors, POLLIN, 0}, {sending ? input : -1, POLLOUT, 0}}};
        if (poll(waits.data(), waits.size(), timeout_ms) > 0 && waits[0].revents != 0) {
            std::array<char, 4096> block{};
            const ssize_t size = read(errors, block.data(), block.size());
            if (size == 0) {
                close(std::exchange(errors, -1));
            } else if (size > 0 && log.size() < max_log_bytes) {
                log.append(block.data(), static_cast<std::size_t>(size));
            }
        }
    }

    /// Closes the input, and returns the wait status.
    int await_exit() {
        shutdown(input, SHUT_WR);
        int status = 0;
        while (errors != -1 || waitpid(id, &status, WNOHANG) == 0) {
            read_stderr(false);
        }
        id = 0;
        return status;
    }

    [[noreturn]] void fail(int status) const {
        owner.fail_with(WIFSIGNALED(status)
                            ? fmt::format("was ended by signal {} ({})", WTERMSIG(status),
                                          strsignal(WTERMSIG(status)))
                            : ending_with_status(WEXITSTATUS(status)),
                        log);
    }
};

ChildProcess::ChildProcess(std::vector<std::string> command, std::string product,
                           std::function<void()> while_waiting)
    : name_(command.front()), product_(std::move(product)),
      while_waiting_(std::move(while_waiting)), process_(new Process{*this}) {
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
        error = posix_spawnp(&process_->id, arguments.front(), &actions, nullptr, arguments.data(),
                             environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    close(ends[1]);
    close(log[1]);
    process_->input = ends[0];
    process_->errors = log[0];
    if (error != 0) {
        process_->id = 0;
        fail_to_start({error, std::generic_category()});
    }
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        process_->read_stderr(true);
        const ssize_t sent =
            ::send(process_->input, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            process_->fail(process_->await_exit());
        }
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
}

void ChildProcess::finish() {
    if (const int status = process_->await_exit(); status != 0) {
        process_->fail(status);
    }
}

} // namespace mote
