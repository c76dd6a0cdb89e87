// Preloaded into a program, this kills it just before its $KILL_AT_CALL'th change to a folder,
// or just before it renames a file to $KILL_AT_PATH.
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

int count_down() {
    const char* limit = std::getenv("KILL_AT_CALL");
    static long left = limit != nullptr ? std::strtol(limit, nullptr, 10) : 0;
    return --left == 0 ? std::raise(SIGKILL) : 0;
}

template <class... Arguments>
int call_unless_killed(const char* name, Arguments... arguments) {
    count_down();
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// The C library's parameters have reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int rename(const char* from, const char* to) noexcept {
    if (const char* path = std::getenv("KILL_AT_PATH");
        path != nullptr && std::string_view{to}.ends_with(path)) {
        return std::raise(SIGKILL);
    }
    return call_unless_killed("rename", from, to);
}

int remove(const char* path) noexcept {
    return call_unless_killed("remove", path);
}

int unlinkat(int folder, const char* path, int flags) noexcept {
    return call_unless_killed("unlinkat", folder, path, flags);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return call_unless_killed("mkdir", path, mode);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
