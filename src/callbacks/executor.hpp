#pragma once

#include "callbacks/program.hpp"

#include <stdexcept>

namespace mote::callbacks {

/// Turns each kind of operation into calls of the table. Consecutive clears and draws of the same
/// attachments share a render pass.
class Executor {
public:
    explicit Executor(const Table& table) : table_(table) {}
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    ~Executor();

    /// Returns the handle that operations name the program by.
    [[nodiscard]] gpu::ProgramHandle add(std::unique_ptr<Program> program);
    void remove(gpu::ProgramHandle program) { programs_.erase(program); }

    void operator()(std::monostate /*nothing*/) const {}
    void operator()(const gpu::Dispatch& dispatch);
    /// Throws gpu::DeviceError if the host cannot create the pipeline.
    void operator()(const gpu::Draw& draw);
    void operator()(const gpu::ClearColor& clear);
    void operator()(const gpu::ClearDepth& clear);
    void operator()(const gpu::WriteBuffer& write);
    void operator()(const gpu::WriteTexture& write);
    void operator()(const gpu::CopyBuffer& copy);
    void operator()(const gpu::CopyTexture& copy);
    [[noreturn]] void operator()(const gpu::CopyFromHost& /*copy*/) const {
        throw std::logic_error{"a game's backend has no blits"};
    }

    void end_render_pass();

private:
    /// What a mote_pass points to.
    struct PassData {
        std::vector<std::uint32_t> resources;
        std::vector<std::byte> uniforms;
    };

    void create_placeholder(mote_binding_type type);
    [[nodiscard]] PassData pack(const gpu::Bindings& bindings) const;
    void begin_render_pass(const mote_render_pass& pass);
    [[nodiscard]] std::uint32_t native_format_of(std::uint32_t texture) const;

    const Table& table_;
    std::map<gpu::ProgramHandle, std::unique_ptr<Program>> programs_;
    std::uint64_t programs_added_ = 0;
    /// For inputs that only dead code reads, which a pass need not bind but an API must.
    std::map<mote_binding_type, std::uint32_t> placeholders_;
    std::optional<mote_render_pass> render_pass_;
};

} // namespace mote::callbacks
