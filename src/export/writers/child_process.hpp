#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <system_error>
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
    /// Each system's folder in src/platform implements this, and the public functions.
    struct Process;

    [[noreturn]] void fail_to_start(const std::error_code& error) const;
    /// `ending` completes "The process ...", and `log` is its standard error.
    [[noreturn]] void fail_with(const std::string& ending, const std::string& log) const;
    [[nodiscard]] static std::string ending_with_status(std::int64_t status);

    /// The log is kept in memory, because it may have to report a full disk.
    static constexpr std::size_t max_log_bytes = 1U << 16U;

    std::string name_;
    std::string product_;
    std::function<void()> while_waiting_;
    std::unique_ptr<Process> process_;
};

} // namespace mote
