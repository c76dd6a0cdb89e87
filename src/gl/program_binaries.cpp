#include "gl/program_binaries.hpp"

#include "core/files.hpp"
#include "gl/linking.hpp"

#include <fmt/format.h>

#include <cstring>

namespace mote::gl {
namespace {

/// A file is a checksum and then the binary. Drivers need not check a binary, and may crash on a
/// damaged one.
using BinaryChecksum = std::uint64_t;

constexpr std::hash<std::string_view> hash_of;

} // namespace

ProgramBinaries::ProgramBinaries(const GladGLContext& functions, std::filesystem::path folder)
    : gl_(functions), folder_(std::move(folder)) {
    for (const GLenum part : {GLenum{GL_RENDERER}, GLenum{GL_VERSION}}) {
        driver_ += reinterpret_cast<const char*>(gl_.GetString(part));
    }
}

std::filesystem::path ProgramBinaries::file_for(const ProgramSource& source) const {
    std::string key = driver_;
    for (const ShaderSource& stage : source) {
        key += stage.path + stage.text;
    }
    return folder_ / fmt::format("{:016x}.moteprogram", hash_of(key));
}

GLuint ProgramBinaries::load(const ProgramSource& source) const {
    constexpr std::size_t max_bytes = 64U << 20U;
    const std::string file = read_file(file_for(source), max_bytes).value_or("");
    BinaryChecksum checksum = 0;
    if (file.size() <= sizeof checksum) {
        return 0;
    }
    std::memcpy(&checksum, file.data(), sizeof checksum);
    const std::string_view binary = std::string_view{file}.substr(sizeof checksum);
    return checksum == hash_of(binary) ? load_program_binary(gl_, binary) : 0;
}

void ProgramBinaries::save(GLuint program, const ProgramSource& source) const {
    std::string binary = program_binary(gl_, program);
    if (binary.empty()) {
        return;
    }
    const BinaryChecksum checksum = hash_of(binary);
    binary.insert(0, reinterpret_cast<const char*>(&checksum), sizeof checksum);
    // A full disk only makes the next run slower.
    static_cast<void>(write_file_atomically(file_for(source), binary));
}

} // namespace mote::gl
