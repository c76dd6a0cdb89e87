#pragma once

#include "core/files.hpp"
#include "effect/model/limits.hpp"

namespace mote::test {

inline const std::filesystem::path docs = MOTE_SOURCE_DIR "/docs";

inline std::string page(const char* name) {
    return read_file(docs / name, limits::file_bytes).value_or("");
}

inline std::string example_in(const char* name, const std::string& language) {
    const std::string text = page(name);
    const std::size_t start = text.find('\n', text.find("```" + language)) + 1;
    return text.substr(start, text.find("```", start) - start);
}

} // namespace mote::test
