// These tests run on Linux, in the Wine prefix that scripts/lib/test-under-wine makes.
#pragma once

#include "support/folder.hpp"

#include <gmock/gmock.h>

namespace mote::test {

/// Runs commands with Wine's display. They can use `$source`, `$package`, which each file in dist/
/// starts with, and `linux_mote`.
inline Folder::Outcome run_with_wine(const Folder& folder, const std::string& commands) {
    return folder.run("export DISPLAY=$WINE_DISPLAY; source='" MOTE_SOURCE_DIR
                      "'; package=$source/dist/mote-" MOTE_VERSION "; linux_mote() { '" MOTE_PROGRAM
                      "' \"$@\"; }; set -e; " +
                      commands);
}

/// Returns the standard output of commands that must succeed.
inline std::string output_of(const Folder& folder, const std::string& commands) {
    const Folder::Outcome outcome = run_with_wine(folder, commands);
    EXPECT_EQ(outcome.status, 0) << commands << '\n' << outcome.err;
    return outcome.out;
}

} // namespace mote::test
