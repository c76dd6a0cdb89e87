// Helpers for calling the Windows API.
#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <system_error>

namespace mote::win32 {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Describes an error in UTF-8. A file that another program holds is `device_or_resource_busy`, and
/// a read-only one is `read_only_file_system`.
[[nodiscard]] std::error_code error_code(DWORD error = GetLastError());

/// Calls a function that puts a path in a buffer and returns its length. Returns an empty
/// string if it fails.
template <class Fill>
[[nodiscard]] std::wstring filled_by(const Fill& fill) {
    constexpr DWORD longest_path = 32768;
    std::wstring text(longest_path, L'\0');
    const DWORD length = fill(text.data(), longest_path);
    return text.substr(0, length < longest_path ? length : 0);
}

[[nodiscard]] inline std::filesystem::path program_path() {
    return filled_by([](wchar_t* to, DWORD room) { return GetModuleFileNameW(nullptr, to, room); });
}

} // namespace mote::win32
