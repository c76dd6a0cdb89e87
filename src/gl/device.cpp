#include "gl/device.hpp"

#include "gl/program.hpp"

#include <fmt/core.h>

namespace mote::gl {

Diagnostic no_usable_opengl(const std::string& reason) {
    return {.cause = "Mote needs OpenGL 4.5, but " + reason,
            .remedy = "Update the graphics driver, or install Mesa's software driver (on Debian, "
                      "libgl1-mesa-dri and libegl-mesa0)"};
}

Result<std::unique_ptr<Device>> Device::create(GLADloadfunc loader) {
    GladGLContext functions{};
    const int version = gladLoadGLContext(&functions, loader);
    if (functions.VERSION_4_5 == 0) {
        return fail(no_usable_opengl(fmt::format(
            "the driver offers {}.{}", GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version))));
    }
    return std::make_unique<Device>(functions);
}

Device::Device(const GladGLContext& functions) : functions_(functions) {
    functions_.CreateVertexArrays(1, &vertex_array_);
}

Device::~Device() {
    programs_.clear();
    functions_.DeleteVertexArrays(1, &vertex_array_);
}

std::string Device::renderer() const {
    return reinterpret_cast<const char*>(functions_.GetString(GL_RENDERER));
}

GLint Device::limit(GLenum name) const {
    GLint value = 0;
    functions_.GetIntegerv(name, &value);
    return value;
}

Device::KeptProgram& Device::keep(const ProgramSource& source) {
    auto found = programs_.find(source);
    if (found == programs_.end()) {
        std::map<std::uint64_t, Programs::iterator> spares;
        for (auto kept = programs_.begin(); kept != programs_.end(); ++kept) {
            if (!kept->second.for_good && kept->second.program.use_count() == 1) {
                spares.emplace(kept->second.last_asked, kept);
            }
        }
        for (; spares.size() > most_spare_programs; spares.erase(spares.begin())) {
            programs_.erase(spares.begin()->second);
        }
        found =
            programs_.emplace(source, KeptProgram{std::make_shared<Program>(*this, source)}).first;
    }
    found->second.last_asked = ++programs_asked_;
    return found->second;
}

const Program& Device::program(const ProgramSource& source) {
    KeptProgram& kept = keep(source);
    kept.for_good = true;
    return *kept.program;
}

SharedProgram Device::shared_program(const ProgramSource& source) {
    return keep(source).program;
}

void Device::issue_barriers() {
    if (const GLbitfield bits = barriers_.take(); bits != 0) {
        functions_.MemoryBarrier(bits);
    }
}

void Device::bind_empty_vertex_array() const {
    functions_.BindVertexArray(vertex_array_);
}

} // namespace mote::gl
