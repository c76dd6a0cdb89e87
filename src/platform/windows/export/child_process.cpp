#include "export/writers/child_process.hpp"

#include "core/paths.hpp"
#include "platform/windows/win32.hpp"

#include <array>
#include <future>

namespace mote {
namespace {

/// Looks beside Mote and then on the PATH, but not in the working folder, which may be anyone's.
std::wstring find_program(const std::string& name) {
    const std::wstring folders = win32::program_path().parent_path().native() + L';' +
                                 win32::filled_by([](wchar_t* to, DWORD room) {
                                     return GetEnvironmentVariableW(L"PATH", to, room);
                                 });
    return win32::filled_by([&](wchar_t* to, DWORD room) {
        return SearchPathW(folders.c_str(), to_path(name).c_str(), L".exe", room, to, nullptr);
    });
}

/// Quotes the arguments by the rules with which the C runtime splits them again.
std::wstring command_line(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& argument : command) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char character : argument) {
            line.append(character == '"' ? backslashes + 1 : 0, '\\');
            line += character;
            backslashes = character == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\');
        line += "\" ";
    }
    return to_path(line).native();
}

struct Pipe {
    Pipe() {
        constexpr DWORD buffer_bytes = 1U << 20U;
        std::array<HANDLE, 2> ends{};
        CreatePipe(&ends.front(), &ends.back(), nullptr, buffer_bytes);
        reader.reset(ends.front());
        writer.reset(ends.back());
    }

    win32::Handle reader;
    win32::Handle writer;
};

HANDLE inherited(const win32::Handle& handle) {
    SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle.get();
}

std::string read_to_end(const win32::Handle& pipe, std::size_t max_bytes) {
    std::string text;
    std::array<char, 4096> block{};
    for (DWORD size = 0;
         ReadFile(pipe.get(), block.data(), sizeof block, &size, nullptr) != FALSE;) {
        text.append(block.data(), text.size() < max_bytes ? size : 0);
    }
    return text;
}

} // namespace

/// An anonymous pipe can only block, so threads read and write while the caller stays responsive.
struct ChildProcess::Process {
    const ChildProcess& owner;
    win32::Handle handle{};
    win32::Handle input{};
    std::future<std::string> log{};

    ~Process() { kill(); }

    void kill() const {
        if (handle) {
            TerminateProcess(handle.get(), 1);
            WaitForSingleObject(handle.get(), INFINITE);
        }
    }

    template <class Value>
    Value await(std::future<Value> work) const {
        try {
            do {
                owner.while_waiting_();
            } while (work.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready);
        } catch (...) {
            kill(); // That ends the work, which its future waits for.
            throw;
        }
        return work.get();
    }

    void finish(bool has_all_input) {
        input.reset();
        const std::string messages = await(std::move(log));
        DWORD status = 0;
        WaitForSingleObject(handle.get(), INFINITE);
        GetExitCodeProcess(handle.get(), &status);
        if (status != 0 || !has_all_input) {
            owner.fail_with(ending_with_status(status), messages);
        }
    }
};

ChildProcess::ChildProcess(std::vector<std::string> command, std::string product,
                           std::function<void()> while_waiting)
    : name_(command.front()), product_(std::move(product)),
      while_waiting_(std::move(while_waiting)), process_(new Process{*this}) {
    const std::wstring program = find_program(name_);
    if (program.empty()) {
        fail_to_start(win32::error_code(ERROR_FILE_NOT_FOUND));
    }
    Pipe input;
    Pipe errors;
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = inherited(input.reader),
                         .hStdOutput = inherited(errors.writer),
                         .hStdError = errors.writer.get()};
    PROCESS_INFORMATION started{};
    std::wstring line = command_line(command);
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                       nullptr, nullptr, &startup, &started) == FALSE) {
        fail_to_start(win32::error_code());
    }
    CloseHandle(started.hThread);
    process_->handle.reset(started.hProcess);
    process_->input = std::move(input.writer);
    process_->log =
        std::async(std::launch::async, read_to_end, std::move(errors.reader), max_log_bytes);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::span<const std::uint8_t> bytes) {
    const auto write = [&] {
        DWORD written = 0;
        return WriteFile(process_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                         &written, nullptr) != FALSE;
    };
    if (!process_->await(std::async(std::launch::async, write))) {
        process_->finish(false);
    }
}

void ChildProcess::finish() {
    process_->finish(true);
}

} // namespace mote
