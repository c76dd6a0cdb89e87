#include "core/file_system.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr std::wstring_view device_prefix = LR"(\\.\)";
constexpr std::wstring_view long_prefix = LR"(\\?\)";

/// Returns the form of a path that may be over 260 characters in any process.
std::wstring long_form(const fs::path& path) {
    std::wstring whole = absolute_path(path).native();
    if (whole.starts_with(device_prefix) || whole.starts_with(long_prefix)) {
        return whole;
    }
    return std::wstring{long_prefix} +
           (whole.starts_with(LR"(\\)") ? L"UNC" + whole.substr(1) : whole);
}

/// Returns null on failure. Other programs may do what they like with the file meanwhile.
win32::Handle open_shared(const fs::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                          DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    HANDLE file = CreateFileW(long_form(path).c_str(), access,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              disposition, flags, nullptr);
    return win32::Handle{file != INVALID_HANDLE_VALUE ? file : nullptr};
}

/// Returns whether the path exists, and has any of these attributes.
bool has_attribute(const fs::path& path, DWORD wanted) {
    const DWORD attributes = GetFileAttributesW(long_form(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted) != 0;
}

/// Returns the names that match a path, whose last part may have wildcards.
std::vector<std::wstring> names_matching(const fs::path& pattern) {
    std::vector<std::wstring> names;
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(long_form(pattern).c_str(), &found);
    if (search != INVALID_HANDLE_VALUE) {
        do {
            names.emplace_back(found.cFileName);
        } while (FindNextFileW(search, &found) != FALSE);
        FindClose(search);
    }
    return names;
}

/// A step of an export that has begun cannot be refused without harm, so it waits for longer.
constexpr DWORD long_timeout_ms = 8192;

/// Repeats an attempt while the file is held open, as virus scanners and the search indexer briefly
/// do.
template <class Attempt>
std::error_code with_retries(const Attempt& attempt, DWORD timeout_ms = 512) {
    std::error_code error = attempt();
    for (DWORD wait_ms = 4; wait_ms < timeout_ms && error == std::errc::device_or_resource_busy;
         wait_ms *= 2) {
        Sleep(wait_ms);
        error = attempt();
    }
    return error;
}

/// Tells a read-only file from one that is held open, which a failed rename does not.
std::error_code check_can_replace(const fs::path& file) {
    if (has_attribute(file, FILE_ATTRIBUTE_READONLY)) {
        return win32::error_code(ERROR_FILE_READ_ONLY);
    }
    // A rename fails while any other handle is open, even one that shares everything.
    HANDLE alone = CreateFileW(long_form(file).c_str(), GENERIC_WRITE | DELETE, 0, nullptr,
                               OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (alone == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        return error == ERROR_FILE_NOT_FOUND ? std::error_code{} : win32::error_code(error);
    }
    CloseHandle(alone);
    return {};
}

std::error_code write_durably(const fs::path& path, std::string_view bytes) {
    const win32::Handle file = open_shared(path, GENERIC_WRITE, CREATE_NEW);
    for (DWORD written = 0; file && !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
        if (WriteFile(file.get(), bytes.data(), size, &written, nullptr) == FALSE) {
            return win32::error_code();
        }
    }
    return file && FlushFileBuffers(file.get()) != FALSE ? std::error_code{} : win32::error_code();
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = check_can_replace(to)) {
        return error;
    }
    if (MoveFileExW(long_form(from).c_str(), long_form(to).c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE) {
        return {};
    }
    // Access was granted a moment ago, so someone has opened the file since.
    const DWORD error = GetLastError();
    return win32::error_code(error == ERROR_ACCESS_DENIED ? DWORD{ERROR_SHARING_VIOLATION} : error);
}

std::optional<BY_HANDLE_FILE_INFORMATION> information_of(const fs::path& path) {
    const win32::Handle file = open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION information{};
    return file && GetFileInformationByHandle(file.get(), &information) != FALSE
               ? std::optional{information}
               : std::nullopt;
}

} // namespace

tl::expected<File, std::error_code> open_to_read(const fs::path& path) {
    // Names such as AUX and CON are devices, and reading one would wait for ever.
    if (long_form(path).starts_with(device_prefix)) {
        return tl::unexpected{make_error_code(std::errc::no_such_device)};
    }
    win32::Handle file;
    if (const std::error_code error = with_retries([&] {
            file = open_shared(path, GENERIC_READ);
            // A wildcard that matched no file is an invalid name.
            const DWORD code = GetLastError();
            return file ? std::error_code{}
                        : win32::error_code(code == ERROR_INVALID_NAME ? DWORD{ERROR_FILE_NOT_FOUND}
                                                                       : code);
        })) {
        return tl::unexpected{is_folder_or_device(path) ? make_error_code(std::errc::is_a_directory)
                                                        : error};
    }
    const int descriptor =
        _open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        return tl::unexpected{make_error_code(std::errc::too_many_files_open)};
    }
    static_cast<void>(file.release()); // The descriptor owns it.
    if (File stream{_fdopen(descriptor, "rb")}) {
        return stream;
    }
    _close(descriptor);
    return tl::unexpected{make_error_code(std::errc::too_many_files_open)};
}

fs::path follow_links(const fs::path& path) {
    if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
        // A rename would give the file the letter case in which its name was typed.
        const auto names = names_matching(path);
        return names.size() == 1 &&
                       equals_ignoring_case(to_utf8(names[0]), to_utf8(path.filename()))
                   ? path.parent_path() / names[0]
                   : path;
    }
    const win32::Handle file = open_shared(path, 0);
    const fs::path target = win32::filled_by([&](wchar_t* to, DWORD room) {
        return GetFinalPathNameByHandleW(file.get(), to, room, FILE_NAME_NORMALIZED);
    });
    return target.empty() ? path : target;
}

bool is_folder_or_device(const fs::path& path) {
    return long_form(path).starts_with(device_prefix) ||
           has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
}

std::error_code replace_file(const fs::path& target, const fs::path& temporary,
                             std::string_view bytes) {
    std::error_code error = write_durably(temporary, bytes);
    if (!error) {
        error = with_retries([&] { return rename_over(temporary, target); });
    }
    if (error) {
        DeleteFileW(long_form(temporary).c_str());
    }
    return error;
}

std::error_code move_file(const fs::path& from, const fs::path& to) {
    return with_retries([&] { return rename_over(from, to); }, long_timeout_ms);
}

std::error_code remove_file(const fs::path& path) {
    const std::error_code error = with_retries(
        [&] {
            return DeleteFileW(long_form(path).c_str()) != FALSE ? std::error_code{}
                                                                 : win32::error_code();
        },
        long_timeout_ms);
    return error == std::errc::no_such_file_or_directory ? std::error_code{} : error;
}

void remove_folder(const fs::path& folder) {
    if (!has_attribute(folder, FILE_ATTRIBUTE_REPARSE_POINT)) {
        for (const fs::path& path : list_folder(folder)) {
            if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
                remove_folder(path);
            } else {
                DeleteFileW(long_form(path).c_str());
            }
        }
    }
    RemoveDirectoryW(long_form(folder).c_str());
}

/// MinGW's `directory_iterator` finds nothing in a folder whose path is over 260 characters.
std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const std::wstring& name : names_matching(folder / "*")) {
        if (name != L"." && name != L"..") {
            paths.push_back(folder / name);
        }
    }
    return paths;
}

std::error_code check_can_rename(const fs::path& from_folder, const fs::path& to_file) {
    const auto from = information_of(from_folder);
    const auto to = information_of(to_file.parent_path());
    if (from && to && from->dwVolumeSerialNumber != to->dwVolumeSerialNumber) {
        return win32::error_code(ERROR_NOT_SAME_DEVICE);
    }
    return with_retries([&] { return check_can_replace(to_file); });
}

/// MinGW's `last_write_time` counts only whole seconds.
std::int64_t modification_stamp(const fs::path& path) {
    const FILETIME time =
        information_of(path).value_or(BY_HANDLE_FILE_INFORMATION{}).ftLastWriteTime;
    return std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime;
}

/// Windows cannot lock a folder, so a named mutex stands for it.
std::optional<FileLock> FileLock::lock_folder(const fs::path& folder) {
    const auto identity = information_of(folder);
    if (!identity) {
        return {};
    }
    const std::wstring name = L"mote-folder-" + std::to_wstring(identity->dwVolumeSerialNumber) +
                              L'-' + std::to_wstring(identity->nFileIndexHigh) + L'-' +
                              std::to_wstring(identity->nFileIndexLow);
    HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    if (mutex == nullptr) {
        return {};
    }
    WaitForSingleObject(mutex, INFINITE);
    FileLock lock;
    lock.file_ = {mutex, [](HANDLE own) {
                      ReleaseMutex(own);
                      CloseHandle(own);
                  }};
    return lock;
}

std::optional<FileLock> FileLock::try_lock(const fs::path& path) {
    win32::Handle file = open_shared(path, GENERIC_WRITE, OPEN_ALWAYS);
    OVERLAPPED start{};
    if (!file || LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                            0, &start) == FALSE) {
        return {};
    }
    FileLock lock;
    lock.file_ = std::move(file);
    return lock;
}

} // namespace mote
