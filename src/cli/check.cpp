#include "cli/playback.hpp"

#include <iostream>

namespace mote::cli {

Exit check(const std::vector<std::string>& files) {
    Exit status = Exit::Done;
    for (const std::string& file : files) {
        if (const auto loaded = load_checked(file)) {
            std::cerr << file << ": ok\n";
        } else {
            status = report(loaded.error());
        }
    }
    return status;
}

} // namespace mote::cli
