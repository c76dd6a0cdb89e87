#include "support/folder.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace mote::test {

namespace fs = std::filesystem;

Folder::Folder() {
    do {
        path_ = fs::canonical(fs::temp_directory_path()) /
                ("mote-test-" + std::to_string(std::random_device{}()));
    } while (!fs::create_directory(path_));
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

} // namespace mote::test
