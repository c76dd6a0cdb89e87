#include "runtime/program_list.hpp"

#include "callbacks/backend.hpp"
#include "runtime/effect_loader.hpp"

namespace mote {
namespace {

mote_backend null_backend() {
    constexpr auto create = [](const auto* /*desc*/, void* /*user*/) { return 1U; };
    constexpr auto ignore = [](auto... /*arguments*/) {};
    return {.limits = {INT32_MAX, INT32_MAX, INT32_MAX, true, true},
            .create_buffer = create,
            .create_texture = create,
            .create_pipeline = create,
            .destroy_buffer = ignore,
            .destroy_texture = ignore,
            .destroy_pipeline = ignore,
            .describe_texture = [](auto... /*arguments*/) { return true; },
            .write_buffer = ignore,
            .write_texture = ignore,
            .copy_buffer = ignore,
            .copy_texture = ignore,
            .dispatch = ignore,
            .begin_render_pass = ignore,
            .draw = ignore,
            .end_render_pass = ignore,
            .begin_read = ignore,
            .end_read = [](auto... /*arguments*/) { return false; }};
}

} // namespace

Result<std::set<ProgramSource>>
programs_used_by(const std::function<Result<>(std::unique_ptr<gpu::Device>)>& work) {
    std::set<ProgramSource> programs;
    const auto empty = std::make_shared<const callbacks::SpirvProgram>(
        callbacks::SpirvProgram{.shaders = {{}, {}}});
    const auto note = [&](const ProgramSource& program) {
        programs.insert(program);
        return callbacks::SharedSpirv{empty};
    };
    try {
        return work(std::make_unique<gpu::Device>(
                        std::make_unique<callbacks::Backend>(null_backend(), note)))
            .map([&] { return std::move(programs); });
    } catch (const gpu::DeviceError& error) {
        return fail({.cause = error.what()});
    }
}

Result<std::set<ProgramSource>> list_programs(const EffectSource& source) {
    return programs_used_by([&](std::unique_ptr<gpu::Device> device) {
        World world{std::move(device)};
        return EffectLoader{[&] { return Result<EffectSource>{source}; }, 1}
            .step(world, std::chrono::steady_clock::time_point::max())
            .map([](auto /*handle*/) {});
    });
}

} // namespace mote
