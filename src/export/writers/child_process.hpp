#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace mote {

/// A child process that is fed through its standard input, without a shell. Failures throw
/// ExportFailure, and a process that is destroyed before `finish` is killed.
class ChildProcess {
public:
    /// `product` names the file that the process writes, for messages. `while_waiting` is called
    /// periodically, and may throw.
    ChildProcess(std::vector<std::string> command, std::string product,
                 std::function<void()> while_waiting);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    void send(std::span<const std::uint8_t> bytes);
    void finish();

private:
    /// Reads the process's standard error briefly or, if `sending`, until the process can take
    /// input.
    void read_stderr(bool sending);
    /// Closes the process's input, and returns its wait status.
    [[nodiscard]] int await_exit();
    [[noreturn]] void fail_with(int status) const;

    std::string name_;
    std::string product_;
    std::string log_; ///< Kept in memory, because it may have to report a full disk.
    std::function<void()> while_waiting_;
    int input_ = -1;
    int errors_ = -1;
    int process_ = 0;
};

} // namespace mote
