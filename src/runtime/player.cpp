#include "runtime/player.hpp"

#include "compiler/driver_log.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

Result<> check_consent(const Effect& effect, ModuleFiles consent) {
    if (consent == ModuleFiles::Run || effect.module_files.empty()) {
        return {};
    }
    return fail(
        {.place = "module_files",
         .cause = fmt::format(
             "the effect brings code of its own ({}), which has not been allowed to run",
             effect.module_files.front()->file),
         .remedy =
             "Read it and, if you trust it, pass --allow-modules, or set allow_modules in a game"});
}

Result<Tables::Sources> load_tables(const CompiledEffect& effect, AssetProvider& assets) {
    Tables::Sources sources;
    for (const TableUse& wanted : effect.tables) {
        const auto table = wanted.recipe ? assets.pieces(wanted.name, *wanted.recipe)
                                         : assets.table(wanted.name, wanted.use);
        if (!table) {
            return fail(table.error());
        }
        sources.push_back(*table);
    }
    return sources;
}

/// Readies an effect and hands it to `start`, with its tables and a renderer that follows on from
/// `renderer`. The GPU's refusal becomes a Result too.
template <class Start>
Result<> prepare(const Effect& effect, AssetProvider& assets, ModuleFiles consent,
                 const ParticleRenderer& renderer, const Start& start) {
    try {
        return check_consent(effect, consent)
            .and_then([&] { return compile(effect); })
            .and_then([&](const auto& compiled) {
                return load_tables(*compiled, assets).and_then([&](const Tables::Sources& tables) {
                    return renderer.prepared_for(*compiled, assets).map([&](ParticleRenderer next) {
                        start(compiled, tables, std::move(next));
                    });
                });
            });
    } catch (const gl::CompileError& error) {
        Diagnostics faults = faults_in_module_files(error.what(), effect);
        if (faults.empty()) {
            faults.push_back({.cause = error.what()});
        }
        return fail(std::move(faults));
    } catch (const gl::DeviceError& error) {
        return fail({.cause = error.what(),
                     .remedy = "If the effect is too large, lower its rates, lifetimes, capacities "
                               "or texture sizes"});
    }
}

} // namespace

Result<std::unique_ptr<Player>> Player::create(gl::Device& device, const Effect& effect,
                                               AssetProvider& assets, DrawPath path,
                                               ModuleFiles consent) {
    try {
        return create(device, effect, assets, ParticleRenderer{device, path}, consent);
    } catch (const gl::DeviceError& error) {
        return fail({.cause = error.what(), .remedy = "Close other programs that use the GPU"});
    }
}

Result<std::unique_ptr<Player>> Player::create(gl::Device& device, const Effect& effect,
                                               AssetProvider& assets, const ParticleRenderer& blank,
                                               ModuleFiles consent) {
    std::unique_ptr<Player> player;
    return prepare(effect, assets, consent, blank,
                   [&](const auto& compiled, const auto& tables, ParticleRenderer renderer) {
                       player = std::make_unique<Player>(Simulation{device, compiled, tables},
                                                         std::move(renderer));
                   })
        .map([&] { return std::move(player); });
}

Result<> Player::apply(const Effect& effect, AssetProvider& assets, ModuleFiles consent) {
    return prepare(effect, assets, consent, renderer_,
                   [&](const auto& compiled, const auto& tables, ParticleRenderer renderer) {
                       simulation_.adopt(compiled, tables);
                       renderer_ = std::move(renderer);
                   });
}

} // namespace mote
