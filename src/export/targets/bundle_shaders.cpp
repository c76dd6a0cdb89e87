#include "export/targets/bundle_shaders.hpp"

#include "assets/baked_file.hpp"
#include "effect/io/effect_file.hpp"
#include "runtime/program_list.hpp"
#include "spirv/compile.hpp"
#include "spirv/reflection.hpp"

#include <fmt/ranges.h>
#include <zlib.h>

#include <deque>
#include <future>
#include <thread>

namespace mote {
namespace {

using callbacks::BakedPrograms;

/// A texture that the game supplies is sampled by other code, and it may supply any of them.
Result<std::set<ProgramSource>> programs_of_staged(ExportJob& job) {
    constexpr std::size_t max_game_textures = 8;
    std::vector<std::string> textures;
    std::uint32_t supplied = 0; // A bit for each.
    const EffectSource source{
        .files = job.output.staged(),
        .name = std::string{bundle_definition},
        .module_policy = ModuleFiles::Run, // They are compiled, but nothing runs.
        .find_host_texture = [&](const std::string& name) {
            const auto index = std::ranges::find(textures, name) - textures.begin();
            if (index == std::ssize(textures)) {
                textures.push_back(name);
            }
            return supplied == 0 ? 0 : supplied >> index & 1U;
        }};
    auto programs = list_programs(source);
    if (!job.effect.exports.bundle.game_textures) {
        return programs;
    }
    if (textures.size() > max_game_textures) {
        throw ExportFailure{
            "",
            fmt::format(
                "the effect has {} textures, and a game can supply those of an effect with {}",
                textures.size(), max_game_textures),
            "Export it without game textures, or split the effect"};
    }
    while (programs && ++supplied < 1U << textures.size()) {
        job.check_cancelled();
        programs = list_programs(source).map([&](std::set<ProgramSource> more) {
            more.merge(*programs);
            return more;
        });
    }
    return programs;
}

callbacks::SharedSpirv compile_within_limits(const ProgramSource& source) {
    callbacks::SharedSpirv program = spirv::compile(source);
    if (const auto exceeded = spirv::exceeded_limits(*program); !exceeded.empty()) {
        throw gpu::CompileError{fmt::format("{} exceeds WebGPU's limits: {}", label_of(source),
                                            fmt::join(exceeded, "; "))};
    }
    return program;
}

/// Compiles the programs that `compiled` lacks.
Result<BakedPrograms> compile_all(const std::set<ProgramSource>& sources,
                                  const BakedPrograms& compiled, ExportJob& job) {
    BakedPrograms baked;
    std::deque<std::pair<std::uint64_t, std::future<callbacks::SharedSpirv>>> running;
    const auto wait_until = [&](std::size_t left) {
        for (; running.size() > left; running.pop_front()) {
            baked.by_hash[running.front().first] = running.front().second.get();
            job.progress(0.5 + 0.5 * static_cast<double>(baked.by_hash.size()) /
                                   static_cast<double>(sources.size()));
        }
    };
    try {
        for (const ProgramSource& source : sources) {
            const std::uint64_t hash = callbacks::hash_of(source);
            if (const auto found = compiled.by_hash.find(hash); found != compiled.by_hash.end()) {
                baked.by_hash.insert(*found);
                continue;
            }
            running.emplace_back(
                hash, std::async(std::launch::async, compile_within_limits, std::cref(source)));
            wait_until(std::thread::hardware_concurrency());
        }
        wait_until(0);
    } catch (const gpu::CompileError& error) {
        return fail(describe_device_error(error, job.effect));
    }
    return baked;
}

std::string bake(const BakedPrograms& programs) {
    const std::vector<std::uint8_t> cbor = to_cbor(programs);
    const auto size = static_cast<std::uint32_t>(cbor.size());
    uLong packed_bytes = compressBound(size);
    std::string body{reinterpret_cast<const char*>(&size), sizeof size};
    body.resize(sizeof size + packed_bytes);
    if (compress2(reinterpret_cast<Bytef*>(&body[sizeof size]), &packed_bytes, cbor.data(), size,
                  Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc{}; // The output buffer is large enough, so only allocation can fail.
    }
    body.resize(sizeof size + packed_bytes);
    return with_baked_header(callbacks::baked_programs_magic, body);
}

} // namespace

Result<std::string> bake_programs(const std::set<ProgramSource>& sources, ExportJob& job) {
    return compile_all(sources, {}, job).map([](const BakedPrograms& baked) {
        return bake(baked);
    });
}

void write_bundle_shaders(ExportJob& job) {
    const std::string name{callbacks::baked_programs_name};
    auto old = (job.request.folder ? read_file(*job.request.folder / name, max_baked_bytes)
                                   : fail(Diagnostics{}))
                   .and_then(callbacks::read_baked_programs);
    const bool reuses = job.request.reuse && old && old->mote_version == MOTE_VERSION &&
                        job.output.has_intact(name);
    auto baked = programs_of_staged(job).and_then([&](const std::set<ProgramSource>& sources) {
        return compile_all(sources, reuses ? *old : BakedPrograms{}, job);
    });
    if (!baked) {
        job.warnings.push_back({ExportWarning::Kind::Dropped, "", "",
                                "its SPIR-V, so only OpenGL can play the bundle: " +
                                    to_string(Diagnostics{baked.error().front()})});
        return;
    }
    if (reuses && baked->by_hash == old->by_hash) {
        job.output.keep(name);
        return;
    }
    job.output.write(name, bake(*baked));

    // While an older bundle is being replaced, a game may read either effect with this file.
    if (job.request.folder) {
        if (old) {
            baked->by_hash.merge(old->by_hash);
        }
        job.output.write_interim(name, bake(*baked));
    }
}

} // namespace mote
