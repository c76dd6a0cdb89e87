#include "runtime/player.hpp"

#include "callbacks/baked_programs.hpp"
#include "compiler/driver_log.hpp"
#include "render/preview/scene_collision.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

Result<> check_consent(const Effect& effect, ModuleFiles module_policy) {
    if (module_policy == ModuleFiles::Run || effect.module_files.empty()) {
        return {};
    }
    return fail(
        {.location = "module_files",
         .cause = fmt::format(
             "the effect brings code of its own ({}), which has not been allowed to run",
             effect.module_files.front()->file),
         .hint =
             "Read it and, if you trust it, pass --allow-modules, or set allow_modules in a game"});
}

Result<SimulationAssets> load_simulation_assets(const CompiledEffect& effect, AssetProvider& assets,
                                                const EffectRenderer& renderer) {
    TableBuffer::Sources tables;
    for (const TableUse& wanted : effect.tables) {
        const auto table = wanted.fracture_settings
                               ? assets.pieces(wanted.name, *wanted.fracture_settings)
                               : assets.table(wanted.name, wanted.use);
        if (!table) {
            return fail(table.error());
        }
        tables.push_back(*table);
    }
    SimulationAssets loaded{renderer.uploads().tables(renderer.device(), tables)};
    if (!effect.character_use.any()) {
        return loaded;
    }
    return assets.character(effect.character.mesh).map([&](const auto& character) {
        loaded.rig =
            std::make_shared<const CharacterRig>(character, effect.character, effect.character_use);
        return loaded;
    });
}

/// Compiles an effect and passes it to `start`, with its assets and a renderer that shares the
/// resources of `renderer`. A gpu::DeviceError is converted to a Result.
template <class Start>
Result<> prepare(const Effect& effect, AssetProvider& assets, ModuleFiles module_policy,
                 const EffectRenderer& renderer, const Start& start) {
    try {
        return check_consent(effect, module_policy)
            .and_then([&] { return compile(effect); })
            .and_then([&](const auto& compiled) {
                return load_simulation_assets(*compiled, assets, renderer)
                    .and_then([&](const SimulationAssets& loaded) {
                        return renderer.prepared_for(*compiled, assets)
                            .map([&](EffectRenderer next) {
                                start(compiled, loaded, std::move(next));
                            });
                    });
            });
    } catch (const gpu::DeviceLost&) {
        throw;
    } catch (const gpu::DeviceError& error) {
        return fail(describe_device_error(error, effect));
    }
}

} // namespace

Diagnostics describe_device_error(const gpu::DeviceError& error, const Effect& effect) {
    if (dynamic_cast<const gpu::CompileError*>(&error) == nullptr) {
        return {{.cause = error.what(),
                 .hint = "If the effect is too large, lower its rates, lifetimes, capacities, "
                         "resolutions or "
                         "texture sizes"}};
    }
    if (dynamic_cast<const callbacks::MissingProgram*>(&error) != nullptr) {
        return {{.cause = error.what(),
                 .hint = "Export the bundle again with this version of Mote. If the game supplies "
                         "textures through find_texture, export with --game-textures"}};
    }
    const Diagnostics errors = errors_in_module_files(error.what(), effect);
    return errors.empty() ? Diagnostics{{.cause = error.what()}} : errors;
}

Result<std::unique_ptr<Player>> Player::create(gpu::Device& device, const Effect& effect,
                                               AssetProvider& assets, DrawPath path,
                                               ModuleFiles module_policy,
                                               const std::shared_ptr<UploadCache>& uploads) {
    try {
        return create(device, effect, assets, EffectRenderer{device, path, {}, uploads},
                      module_policy);
    } catch (const gpu::DeviceError& error) {
        return fail({.cause = error.what(), .hint = "Close other programs that use the GPU"});
    }
}

Result<std::unique_ptr<Player>> Player::create(gpu::Device& device, const Effect& effect,
                                               AssetProvider& assets, const EffectRenderer& blank,
                                               ModuleFiles module_policy) {
    std::unique_ptr<Player> player;
    return prepare(effect, assets, module_policy, blank,
                   [&](const auto& compiled, const auto& loaded, EffectRenderer renderer) {
                       player = std::make_unique<Player>(Simulation{device, compiled, loaded},
                                                         std::move(renderer));
                       player->set_up_preview(effect);
                   })
        .map([&] { return std::move(player); });
}

Result<> Player::apply(const Effect& effect, AssetProvider& assets, ModuleFiles module_policy) {
    return prepare(effect, assets, module_policy, renderer_,
                   [&](const auto& compiled, const auto& loaded, EffectRenderer renderer) {
                       simulation_.apply_edit(compiled, loaded);
                       renderer_ = std::move(renderer);
                       set_up_preview(effect);
                   });
}

void Player::set_up_preview(const Effect& effect) {
    if (!renderer_.is_hosted()) {
        // A track that has become empty must still undo what it did.
        if (!effect.preview_track.empty() || simulation_.has_track()) {
            simulation_.set_track(
                std::make_shared<const TrackPlayer>(effect, simulation_.effect().prewarm));
        }
        collide_with_preview_scene(simulation_, renderer_.scene_assets());
    }
}

} // namespace mote
