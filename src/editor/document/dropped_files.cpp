#include "editor/document/dropped_files.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "import/file_assets.hpp"

#include <algorithm>
#include <array>

namespace mote::editor {
namespace {

constexpr std::array<AssetRole, 9> asset_roles{{
    {"Use it as the texture", "billboard", "texture"},
    {"Emit from the picture", "image", "image"},
    {"Collide with it as ground", "height_collider", "heights"},
    {"Draw each particle as it", "mesh", "mesh"},
    {"Emit from its surface", "mesh_surface", "mesh"},
    {"Emit from inside it", "mesh_volume", "mesh"},
    {"Collide with it", "mesh_collider", "mesh"},
    {"Carry particles along it", "field_flow", "field"},
    {"Push particles with it", "field_force", "field"},
}};

} // namespace

std::vector<AssetRole> roles_for(const std::filesystem::path& file) {
    std::vector<AssetRole> roles;
    for (const AssetRole& role : asset_roles) {
        const ModuleTypePtr type = find_module_type(role.module);
        if (std::ranges::count(
                choices_for(type->parameters[type->index_of(role.parameter)].use).extensions,
                lower_case(file.extension().string())) > 0) {
            roles.push_back(role);
        }
    }
    return roles;
}

std::optional<Address> use_asset(Effect& effect, const std::string& emitter, const AssetRole& role,
                                 const std::string& name) {
    Module module{role.module};
    if (Emitter* owner = find_emitter(effect, emitter);
        owner != nullptr && slots::renderers.takes(*module.type)) {
        for (Module& renderer : owner->renderers) {
            if (std::ranges::count(renderer.type->parameters, role.parameter, &Parameter::name) >
                0) {
                renderer[role.parameter] = name;
                return Address{emitter, renderer.id, role.parameter};
            }
        }
    }
    module[role.parameter] = name;
    return add_module(effect, emitter, std::move(module));
}

} // namespace mote::editor
