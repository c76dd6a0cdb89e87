#include "core/paths.hpp"
#include "platform/windows/win32.hpp"

namespace mote::win32 {
namespace {

bool is_held_open(int error) {
    return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
}

class Errors final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "Windows"; }

    [[nodiscard]] std::string message(int error) const override {
        if (is_held_open(error)) {
            return "another program has it open";
        }
        if (error == ERROR_FILE_READ_ONLY) {
            return "it is read-only";
        }
        std::wstring text = filled_by([&](wchar_t* to, DWORD /*room*/) {
            constexpr DWORD room = 1024;
            return FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                                  nullptr, static_cast<DWORD>(error), 0, to, room, nullptr);
        });
        text.erase(text.find_last_not_of(L". \r\n") + 1);
        return text.empty() ? "error " + std::to_string(error) : to_utf8(text);
    }

    [[nodiscard]] std::error_condition default_error_condition(int error) const noexcept override {
        if (error == ERROR_FILE_READ_ONLY) {
            return std::errc::read_only_file_system;
        }
        return is_held_open(error) ? std::errc::device_or_resource_busy
                                   : std::system_category().default_error_condition(error);
    }
};

} // namespace

std::error_code error_code(DWORD error) {
    static const Errors category;
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) {
        return make_error_code(std::errc::no_such_file_or_directory);
    }
    return {static_cast<int>(error), category};
}

} // namespace mote::win32
