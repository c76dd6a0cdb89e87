#include "editor/preview/preview_assets.hpp"

#include "assets/import/asset_warnings.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/model/asset_references.hpp"

namespace mote::editor {
namespace {

/// Substitutes obvious placeholders for missing assets, so that the effect keeps playing.
class WithPlaceholders final : public AssetProvider {
public:
    WithPlaceholders(AssetProvider& real, const Effect& effect)
        : real_(real), uses_surface_(effect.scene.character || character_use_of(effect).surface) {}

    Result<std::shared_ptr<const Frames>> frames(const std::string& name, Alpha alpha) override {
        static const auto magenta =
            std::make_shared<const Frames>(Frames{{{1, 1}, {{1, 0, 1, 1}}}});
        return real_.frames(name, alpha).value_or(magenta);
    }

    Result<std::shared_ptr<const AssetTable>> table(const std::string& name,
                                                    AssetUse use) override {
        auto table = real_.table(name, use);
        const AssetChoices choices = choices_for(use);
        return table
                   ? table
                   : real_.table(
                         choices.kind == "mesh" ? "builtin:sphere" : choices.builtins.front(), use);
    }

    Result<std::shared_ptr<const AssetTable>> pieces(const std::string& name,
                                                     const FractureSettings& settings) override {
        auto table = real_.pieces(name, settings);
        return table ? table : real_.pieces("builtin:cube", {});
    }

    Result<std::shared_ptr<const Character>> character(const std::string& name) override {
        // It must be the one whose table `table` returns.
        const bool loads = uses_surface_ ? real_.table(name, AssetUse::Character).has_value()
                                         : real_.character(name).has_value();
        return real_.character(loads ? name : CharacterSettings{}.mesh);
    }

private:
    AssetProvider& real_;
    bool uses_surface_;
};

std::vector<Warning> asset_errors(const Effect& effect, AssetProvider& assets) {
    std::vector<Warning> errors;
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        for (const Parameter& parameter : module.type->parameters) {
            const auto* name = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type != ValueType::Asset || name == nullptr) {
                continue;
            }
            if (const Result<> found = check_asset(module, parameter, assets); !found) {
                errors.push_back(
                    asset_warning({emitter, module.id, parameter.name}, *name, found.error()));
            }
        }
    });
    return errors;
}

} // namespace

AssetReport load_assets(const Effect& effect, FileAssets& files) {
    // The inspector shows these even while the effect does not use them.
    static_cast<void>(files.character(effect.character.mesh));
    if (const auto& texture = effect.character.dissolve_texture) {
        static_cast<void>(files.frames(*texture, Alpha::Straight));
    }
    return {asset_errors(effect, files), import_warnings(effect, files)};
}

Result<> play_with_placeholders(std::unique_ptr<Player>& player, gpu::Device& device, Effect effect,
                                ModuleFiles module_policy, FileAssets& files,
                                const std::shared_ptr<UploadCache>& uploads) {
    // The preview scene does without a file that is missing, rather than showing a placeholder.
    if (effect.scene.level && !files.table(*effect.scene.level, AssetUse::Vertices)) {
        effect.scene.level.reset();
    }
    if (effect.scene.backdrop && !files.frames(*effect.scene.backdrop, Alpha::Straight)) {
        effect.scene.backdrop.reset();
    }
    WithPlaceholders assets{files, effect};
    if (player) {
        return player->apply(effect, assets, module_policy);
    }
    return Player::create(device, effect, assets, DrawPath::Auto, module_policy, uploads)
        .map([&](std::unique_ptr<Player> created) { player = std::move(created); });
}

} // namespace mote::editor
