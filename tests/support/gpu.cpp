#include "support/gpu.hpp"

#include "core/hash.hpp"
#include "headless/checks/checks.hpp"
#include "headless/context.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

namespace mote::test {
namespace {

namespace fs = std::filesystem;

void fail_on_error(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                   GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    // A shader that does not compile is an error that Mote itself reports.
    if (source != GL_DEBUG_SOURCE_SHADER_COMPILER &&
        (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)) {
        ADD_FAILURE() << "OpenGL reports: " << message;
    }
}

class SharedContext : public testing::Environment {
public:
    HeadlessContext& context() {
        if (!context_) {
            auto made = HeadlessContext::create(HeadlessContext::Checks::On);
            if (!made) {
                throw std::runtime_error(to_string(made.error()));
            }
            context_ = std::move(*made);
            checks::report_to([](const std::string& error) { ADD_FAILURE() << error; });
            // Every program is kept, so that its shaders can be validated.
            context_->device().max_unused_programs = SIZE_MAX;
            const GladGLContext& functions = gl::backend_of(context_->device()).functions();
            functions.Enable(GL_DEBUG_OUTPUT);
            functions.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
            functions.DebugMessageCallback(fail_on_error, nullptr);
        }
        return *context_;
    }

    HeadlessVulkan& vulkan_host() {
        if (!vulkan_) {
            VulkanInstance::report = [](const std::string& message) { ADD_FAILURE() << message; };
            auto made = HeadlessVulkan::create(
                std::max(HeadlessVulkan::asked_for(), VulkanChecks::Synchronization));
            if (!made) {
                throw std::runtime_error(to_string(made.error()));
            }
            vulkan_ = std::move(*made);
        }
        return *vulkan_;
    }

    void TearDown() override {
        if (vulkan_) {
            EXPECT_EQ(vulkan_->device().bytes(), 0U) << "a buffer or texture outlived its test";
            vulkan_.reset();
        }
        if (context_) {
            EXPECT_EQ(context_->device().bytes(), 0U) << "a buffer or texture outlived its test";
            keep_shaders_of(context_->device());
            write_shaders();
            context_.reset();
        }
    }

    std::set<ProgramSource> sources;

private:
    void write_shaders() {
        const char* shard = std::getenv("MOTE_TEST");
        const fs::path folder = fs::path{MOTE_SHADER_DUMP_DIR} / (shard != nullptr ? shard : "0");
        fs::remove_all(folder);
        fs::create_directories(folder);
        for (const ProgramSource& program : sources) {
            for (const ShaderSource& shader : program) {
                const std::string name = fs::path{shader.path}.filename().string();
                std::ofstream{folder / fmt::format("{:08x}-{}", hash_text(shader.text), name)}
                    << shader.text;
            }
        }
    }

    std::unique_ptr<HeadlessContext> context_;
    std::unique_ptr<HeadlessVulkan> vulkan_;
};

// GoogleTest owns it from here on.
auto* const shared =
    static_cast<SharedContext*>(testing::AddGlobalTestEnvironment(new SharedContext));

} // namespace

void keep_shaders_of(const gpu::Device& device) {
    for (const auto& [program, kept] : device.programs()) {
        shared->sources.insert(program);
    }
}

gpu::Device& gpu() {
    const char* api = std::getenv("MOTE_TEST_API");
    return api != nullptr && api == std::string_view{"vulkan"} ? vulkan_host().device()
                                                               : opengl_device();
}

gpu::Device& opengl_device() {
    return shared->context().device();
}

HeadlessVulkan& vulkan_host() {
    return shared->vulkan_host();
}

const GladGLContext* opengl() {
    return &gl::backend_of(opengl_device()).functions();
}

GLADloadfunc gl_loader() {
    return shared->context().loader();
}

} // namespace mote::test
