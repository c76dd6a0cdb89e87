#include "gl/program_binaries.hpp"

#include "core/files.hpp"

#include <fmt/format.h>

#include <cstring>

namespace mote::gl {
namespace {

/// A file is this header and then the binary. Drivers need not check a binary, and may crash on a
/// damaged one.
struct BinaryHeader {
    std::uint64_t format;
    std::uint64_t checksum;
};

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
    BinaryHeader header{};
    if (file.size() <= sizeof header) {
        return 0;
    }
    std::memcpy(&header, file.data(), sizeof header);
    const std::string_view binary = std::string_view{file}.substr(sizeof header);
    if (header.checksum != hash_of(binary) + header.format) {
        return 0;
    }
    const GLuint program = gl_.CreateProgram();
    gl_.ProgramBinary(program, static_cast<GLenum>(header.format), binary.data(),
                      static_cast<GLsizei>(binary.size()));
    GLint linked = GL_FALSE;
    gl_.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        gl_.DeleteProgram(program);
        return 0;
    }
    return program;
}

void ProgramBinaries::save(GLuint program, const ProgramSource& source) const {
    GLint length = 0;
    gl_.GetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
    if (length == 0) {
        return;
    }
    std::string binary(static_cast<std::size_t>(length), '\0');
    GLenum format = 0;
    gl_.GetProgramBinary(program, length, nullptr, &format, binary.data());
    const BinaryHeader header{format, hash_of(binary) + format};
    binary.insert(0, reinterpret_cast<const char*>(&header), sizeof header);
    // A full disk only makes the next run slower.
    static_cast<void>(write_file_atomically(file_for(source), binary));
}

} // namespace mote::gl
