#include "support/folder.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace mote::test {

namespace fs = std::filesystem;

Folder::Folder() {
    std::string name = (fs::temp_directory_path() / "mote-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    path_ = fs::canonical(name);
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void Folder::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream{path_ / name, std::ios::binary} << bytes;
}

std::string Folder::read(std::string_view name) const {
    std::ostringstream bytes;
    bytes << std::ifstream{path_ / name, std::ios::binary}.rdbuf();
    return bytes.str();
}

std::ptrdiff_t Folder::entries() const {
    return std::distance(fs::directory_iterator{path_}, {});
}

Folder::Outcome Folder::run(const std::string& command) const {
    // Paths are passed in the environment, so that the shell interprets none of their characters.
    const Folder streams;
    setenv("TEST_FOLDER", path_.c_str(), 1);
    setenv("TEST_STREAMS", streams.path().c_str(), 1);
    setenv("TEST_PROGRAM_FOLDER", fs::path{MOTE_PROGRAM}.parent_path().c_str(), 1);
    const std::string script =
        R"(cd "$TEST_FOLDER"; PATH="$TEST_PROGRAM_FOLDER:$PATH"; unset DISPLAY WAYLAND_DISPLAY; ()" +
        command + R"() >"$TEST_STREAMS/out" 2>"$TEST_STREAMS/err")";
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), streams.read("out"), streams.read("err")};
}

} // namespace mote::test
