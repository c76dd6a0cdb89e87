#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace mote {

/// Another program, fed through its standard input. No shell comes between. Failures throw
/// ExportFailure, and one that is destroyed unfinished is killed.
class PipedProgram {
public:
    /// `while_waiting` is called now and then, and may throw.
    PipedProgram(std::vector<std::string> command, std::filesystem::path log,
                 std::function<void()> while_waiting);
    PipedProgram(const PipedProgram&) = delete;
    PipedProgram& operator=(const PipedProgram&) = delete;
    ~PipedProgram();

    void send(std::span<const std::uint8_t> bytes);
    void finish();

private:
    [[noreturn]] void fail_with_log() const;

    std::string name_;
    std::filesystem::path log_;
    std::function<void()> while_waiting_;
    int input_ = -1;
    int process_ = 0;
};

} // namespace mote
