#pragma once

#include "core/result.hpp"
#include "gl/executor.hpp"
#include "gl/handles.hpp"
#include "gl/program_binaries.hpp"
#include "gpu/device.hpp"

namespace mote::gl {

/// Runs Mote on an OpenGL 4.5 context, which must be current whenever the backend is used.
class Backend final : public gpu::Backend {
public:
    /// Linked programs are kept in `cache_folder` between runs, unless it is empty.
    explicit Backend(const GladGLContext& functions,
                     const std::filesystem::path& cache_folder = {});

    /// Call this first on each of two backends, so that a program which one has compiled and
    /// warmed up is quick for the other to load and run.
    void enable_program_exchange();

    [[nodiscard]] const GladGLContext& functions() const { return gl_; }
    [[nodiscard]] GLuint framebuffer_for(const gpu::Attachments& attachments) {
        return executor_.framebuffer_for(attachments);
    }

    [[nodiscard]] std::string name() const override;
    [[nodiscard]] gpu::Limits limits() const override;
    [[nodiscard]] gpu::Features features() const override;
    [[nodiscard]] bool is_validating() const override { return is_debug_context_; }

    [[nodiscard]] gpu::BufferHandle create_buffer(const gpu::BufferDescriptor& descriptor) override;
    [[nodiscard]] MappedBuffer create_readback_buffer(std::size_t bytes) override;
    void destroy(gpu::BufferHandle buffer) override;

    [[nodiscard]] gpu::TextureHandle
    create_texture(const gpu::TextureDescriptor& descriptor) override;
    void write_pixels(gpu::TextureHandle texture, const gpu::TextureDescriptor& descriptor,
                      std::span<const glm::vec4> pixels) override;
    void write_blocks(gpu::TextureHandle texture, const gpu::TextureDescriptor& descriptor,
                      int layer, const BlockImage& blocks) override;
    void destroy(gpu::TextureHandle texture) override;

    [[nodiscard]] LinkedProgram create_program(const ProgramSource& source) override;
    void destroy(gpu::ProgramHandle program) override { gl_.DeleteProgram(name_of(program)); }
    [[nodiscard]] std::string binary_of(gpu::ProgramHandle program) override;
    [[nodiscard]] std::optional<LinkedProgram> load_program(std::string_view binary) override;

    void execute(const gpu::Operation& operation) override { std::visit(executor_, operation); }
    void throw_if_failed() override;
    void barrier(gpu::BufferUsages usages) override;
    void submit() override { gl_.Flush(); }

    [[nodiscard]] gpu::FenceHandle insert_fence() override;
    [[nodiscard]] bool has_passed(gpu::FenceHandle fence) override;
    void destroy(gpu::FenceHandle fence) override;

    [[nodiscard]] gpu::TimestampHandle insert_timestamp() override;
    [[nodiscard]] std::optional<std::uint64_t> time_of(gpu::TimestampHandle timestamp) override;
    void destroy(gpu::TimestampHandle timestamp) override;

    [[nodiscard]] std::optional<glm::ivec2> size_of(gpu::TextureHandle host_texture) override;
    [[nodiscard]] bool can_draw_to(gpu::HostTargetHandle target) override;
    /// GL_FRAMEBUFFER_SRGB is always off.
    [[nodiscard]] bool encodes_srgb(gpu::HostTargetHandle /*target*/) override { return false; }

    void finish() override { gl_.Finish(); }
    void read_buffer(gpu::BufferHandle buffer, std::size_t offset,
                     std::span<std::byte> bytes) override;
    void read_pixels(gpu::TextureHandle texture, std::span<glm::vec4> pixels) override;

private:
    [[nodiscard]] GLint get_integer(GLenum name) const;
    /// Call this directly after allocating an object's storage. If that failed, it destroys the
    /// object and throws.
    template <class Handle>
    void confirm_storage(Handle object, std::size_t bytes);

    GladGLContext gl_;
    bool is_debug_context_;
    bool is_lost_ = false;
    bool keeps_binaries_ = false;
    bool avoids_llvmpipe_variants_ = false;
    Executor executor_;
    std::optional<ProgramBinaries> program_binaries_;
};

/// Returns the error for a machine that cannot provide a suitable context.
[[nodiscard]] Diagnostic no_usable_opengl(const std::string& reason);

[[nodiscard]] Result<std::unique_ptr<gpu::Device>>
create_device(GLADloadfunc loader, const std::filesystem::path& cache_folder = {});

/// For code that calls OpenGL itself. The device must be an OpenGL one.
[[nodiscard]] inline Backend& backend_of(gpu::Device& device) {
    return dynamic_cast<Backend&>(device.backend());
}

} // namespace mote::gl
