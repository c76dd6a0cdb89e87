#include "core/files.hpp"
#include "export/failure.hpp"
#include "export/piped_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

namespace mote {
namespace {

constexpr int patience_ms = 50;

} // namespace

PipedProgram::PipedProgram(std::vector<std::string> command, std::filesystem::path log,
                           std::function<void()> while_waiting)
    : name_(command.front()), log_(std::move(log)), while_waiting_(std::move(while_waiting)) {
    // Unlike a pipe, a socket can be written without a signal if the program has gone.
    std::array<int, 2> ends{-1, -1};
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
    if (error == 0) {
        std::vector<char*> words(command.size() + 1);
        std::ranges::transform(command, words.begin(),
                               [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log_.c_str(), O_WRONLY | O_CREAT,
                                         S_IRUSR | S_IWUSR);
        error = posix_spawnp(&process_, words.front(), &actions, nullptr, words.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
    }
    if (error != 0) {
        close(ends[0]);
        throw ExportFailure{"",
                            "cannot run " + name_ + ": " + std::generic_category().message(error),
                            "Install it, or choose another format"};
    }
    input_ = ends[0];
}

PipedProgram::~PipedProgram() {
    if (process_ != 0) {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    close(input_);
}

void PipedProgram::fail_with_log() const {
    while_waiting_(); // Ctrl+C ends the program too, which is then no fault of its own.
    const std::string log = read_file(log_, 1U << 20U).value_or("");
    throw ExportFailure{"", name_ + " failed: " + log.substr(0, log.find('\n')),
                        "Check that the disk has room, or choose another format"};
}

void PipedProgram::send(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        while_waiting_();
        pollfd room{input_, POLLOUT, 0};
        poll(&room, 1, patience_ms);
        const ssize_t sent =
            ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            fail_with_log();
        }
        bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
}

void PipedProgram::finish() {
    shutdown(input_, SHUT_WR);
    int status = 0;
    while (waitpid(process_, &status, WNOHANG) == 0) {
        while_waiting_();
        poll(nullptr, 0, patience_ms);
    }
    process_ = 0;
    if (status != 0) {
        fail_with_log();
    }
}

} // namespace mote
