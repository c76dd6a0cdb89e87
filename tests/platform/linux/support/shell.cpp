#include "support/folder.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace mote::test {

Folder::Outcome Folder::run(const std::string& command) const {
    // Paths are passed in the environment, so that the shell interprets none of their characters.
    const Folder streams;
    setenv("TEST_FOLDER", path_.c_str(), 1);
    setenv("TEST_STREAMS", streams.path().c_str(), 1);
    // scripts/platforms names another, whose `mote` runs the Windows program.
    setenv("TEST_PROGRAM_FOLDER", std::filesystem::path{MOTE_PROGRAM}.parent_path().c_str(), 0);
    const std::string script =
        R"(cd "$TEST_FOLDER"; PATH="$TEST_PROGRAM_FOLDER:$PATH"; unset DISPLAY WAYLAND_DISPLAY; ()" +
        command + R"() >"$TEST_STREAMS/out" 2>"$TEST_STREAMS/err")";
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), streams.read("out"), streams.read("err")};
}

} // namespace mote::test
