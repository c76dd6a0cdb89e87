#include "effect/assets.hpp"

#include "core/file_source.hpp"
#include "effect/broods.hpp"
#include "effect/module_file.hpp"
#include "effect/slots.hpp"

#include <fmt/core.h>

namespace mote {
namespace {

/// Calls `visit(name, use, json_path)` on each asset that an effect names.
template <class Visit>
struct AssetWalk {
    Visit visit;

    void effect(auto& effect) {
        modules(effect.modules, std::string{slots::effect_modules.key});
        emitters(effect.emitters, "emitters");
    }

    void emitters(auto& list, const std::string& path) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto at = [&](std::string_view key) {
                return fmt::format("{}[{}].{}", path, i, key);
            };
            modules(list[i].spawn, at(slots::spawn.key));
            values(list[i].shape, at(slots::shape.key));
            modules(list[i].modules, at(slots::modules.key));
            modules(list[i].renderers, at(slots::renderers.key));
            emitters(list[i].children, at("children"));
        }
    }

    void modules(auto& list, const std::string& path) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            values(list[i], fmt::format("{}[{}]", path, i));
        }
    }

    void values(auto& module, const std::string& path) {
        for (const Parameter& parameter : module.type->parameters) {
            auto* name = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type == ValueType::Asset && name != nullptr) {
                visit(*name, module, parameter, path + "." + parameter.name);
            }
        }
    }
};

template <class Visit>
void for_each_asset(auto& effect, Visit visit) {
    AssetWalk<Visit>{visit}.effect(effect);
}

} // namespace

Result<> check_asset(const Module& module, const Parameter& parameter, AssetProvider& provider) {
    const auto& name = std::get<std::string>(module[parameter.name]);
    if (parameter.use == AssetUse::Texture) {
        return provider.frames(name, Alpha::Straight).map([](const auto& /*frames*/) {});
    }
    if (const auto recipe = fracturing_of(module)) {
        return provider.pieces(name, *recipe).map([](const auto& /*table*/) {});
    }
    return provider.table(name, parameter.use).and_then([&](const auto& table) -> Result<> {
        const auto points = static_cast<std::uint32_t>(table->front().x);
        if (module.is("mesh_edges") && points > brood_of(module)) {
            return fail({.file = name,
                         .cause = fmt::format("the mesh has {} points, and there is room for {}",
                                              points, brood_of(module)),
                         .remedy = "Raise most_points"});
        }
        return {};
    });
}

Diagnostics check_assets(const Effect& effect, AssetProvider& provider) {
    Diagnostics faults;
    for_each_asset(effect, [&](const std::string& /*name*/, const Module& module,
                               const Parameter& parameter, const std::string& path) {
        if (const Result<> found = check_asset(module, parameter, provider); !found) {
            faults.push_back(within(path, found.error().front()));
        }
    });
    return faults;
}

void rewrite_paths(Effect& effect, const PathRewrite& rewrite) {
    for_each_asset(effect, [&](std::string& name, const Module& /*module*/,
                               const Parameter& parameter, const std::string& /*path*/) {
        if (!name.starts_with(builtin_prefix)) {
            name = rewrite(name, parameter.use);
        }
    });
    for (const ModuleTypePtr& type : ModuleFileList{effect.module_files}) {
        ModuleType moved = *type;
        moved.file = rewrite(type->file, std::nullopt);
        effect = with_module_file(std::move(effect),
                                  std::make_shared<const ModuleType>(std::move(moved)));
    }
}

Effect with_assets_rebased(Effect effect, const std::filesystem::path& from_folder,
                           const std::filesystem::path& to_folder) {
    std::error_code error;
    if (std::filesystem::equivalent(from_folder, to_folder, error)) {
        return effect;
    }
    rewrite_paths(effect, [&](const std::string& name, auto /*use*/) {
        const auto path = FileSource{from_folder}.find(name);
        if (!std::filesystem::path{name}.is_relative() || !path) {
            return name;
        }
        const auto moved = std::filesystem::proximate(*path, to_folder, error);
        return error ? name : moved.generic_string();
    });
    return effect;
}

} // namespace mote
