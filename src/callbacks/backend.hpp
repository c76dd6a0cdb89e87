#pragma once

#include "callbacks/executor.hpp"
#include "gpu/backend.hpp"

#include <functional>

namespace mote::callbacks {

/// Runs Mote on the table of callbacks in include/mote/backend.h.
class Backend : public gpu::Backend {
public:
    using Compiler = std::function<SharedSpirv(const ProgramSource&)>;

    /// Without a compiler, there are only the programs that are added.
    explicit Backend(const mote_backend& table, Compiler compiler = {})
        : table_(table), compiler_(std::move(compiler)), executor_(table_) {}

    /// The programs can be created for as long as the caller keeps them.
    void add_programs(const std::shared_ptr<const BakedPrograms>& programs);

    [[nodiscard]] std::string name() const override { return "the game's backend"; }
    [[nodiscard]] gpu::Limits limits() const override;
    [[nodiscard]] gpu::Features features() const override;
    [[nodiscard]] bool is_validating() const override { return false; }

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
    void destroy(gpu::ProgramHandle program) override { executor_.remove(program); }

    void execute(const gpu::Operation& operation) override;
    void end_operations() override { executor_.end_render_pass(); }
    void throw_if_failed() override;
    void barrier(gpu::BufferUsages usages) override;
    void submit() override {} // That is for the host to do.

    [[nodiscard]] gpu::FenceHandle insert_fence() override;
    [[nodiscard]] bool has_passed(gpu::FenceHandle fence) override;
    void destroy(gpu::FenceHandle /*fence*/) override {}

    // Only the editor times passes.
    [[nodiscard]] gpu::TimestampHandle insert_timestamp() override { return {}; }
    [[nodiscard]] std::optional<std::uint64_t>
    time_of(gpu::TimestampHandle /*timestamp*/) override {
        return {};
    }
    void destroy(gpu::TimestampHandle /*timestamp*/) override {}

    [[nodiscard]] std::optional<glm::ivec2> size_of(gpu::TextureHandle host_texture) override;
    [[nodiscard]] bool can_draw_to(gpu::HostTargetHandle target) override;
    [[nodiscard]] bool encodes_srgb(gpu::HostTargetHandle target) override;

    // The table has no way to wait. A host that can, as the commands do, overrides these.
    void finish() override { cannot_wait(); }
    void read_buffer(gpu::BufferHandle /*buffer*/, std::size_t /*offset*/,
                     std::span<std::byte> /*bytes*/) override {
        cannot_wait();
    }
    void read_pixels(gpu::TextureHandle /*texture*/, std::span<glm::vec4> /*pixels*/) override {
        cannot_wait();
    }

private:
    /// The CPU's copy of a readback buffer.
    struct Readback {
        std::vector<std::byte> memory;
        std::size_t used = 0;
        gpu::FenceHandle fence{}; ///< The one that waits for it, once it is being read.
    };

    [[noreturn]] static void cannot_wait() {
        throw std::logic_error{"a game's backend cannot wait for the GPU"};
    }
    [[nodiscard]] SharedSpirv find_program(const ProgramSource& source) const;

    Table table_;
    Compiler compiler_;
    Executor executor_;
    std::vector<std::weak_ptr<const BakedPrograms>> baked_;
    std::map<gpu::BufferHandle, Readback> readbacks_;
    std::uint64_t fences_inserted_ = 0;
    std::exception_ptr failure_;
};

} // namespace mote::callbacks
