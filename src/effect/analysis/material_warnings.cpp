#include "effect/analysis/material_warnings.hpp"

#include <fmt/ranges.h>
#include <glm/geometric.hpp>

namespace mote {
namespace {

bool draws_anything_opaque(const Effect& effect) {
    bool found = effect.scene.floor || effect.scene.figure;
    for_each_module_in(effect, [&](const Module& module) {
        found |= blend_mode_of(module) == BlendMode::Cutout && !module.has(Trait::Decal);
    });
    return found;
}

bool is_camera_facing_strip(const Module& renderer) {
    return renderer.type->has(group_ids::strip) && !renderer.sets(group_keys::strip::facing);
}

/// Returns whether a sheet in one image has fewer cells than the frame count.
bool plays_missing_frames(const Module& renderer) {
    const std::string* texture = renderer.get(group_keys::surface::texture);
    const Quantity* sheet = renderer.get(group_keys::flipbook::sheet);
    const Quantity* frames = renderer.get(group_keys::flipbook::frames);
    return texture != nullptr && texture->find('#') == std::string::npos && sheet != nullptr &&
           frames != nullptr && frames->base.x > sheet->base.x * sheet->base.y;
}

} // namespace

std::vector<Warning> material_warnings(const Module& renderer, const Effect& effect) {
    namespace material = group_keys::material;
    std::vector<Warning> warnings;
    if (!renderer.type->has(group_ids::material)) {
        return warnings;
    }
    const auto warn_if = [&](bool condition, KeyName key, std::string cause, std::string hint) {
        if (condition) {
            warnings.push_back({{"", "", std::string{key}}, std::move(cause), std::move(hint)});
        }
    };
    for (const Parameter& parameter : renderer.type->parameters) {
        const auto& options = parameter.depends_on_options;
        warn_if(
            parameter.on_demand && renderer.sets(parameter.name) && !renderer.uses(parameter.name),
            parameter.name,
            fmt::format("its {} has no effect unless {} is {}", parameter.name,
                        parameter.depends_on,
                        options.empty() ? "set" : fmt::format("{}", fmt::join(options, " or "))),
            "Change that, or reset this");
    }

    const material::ErosionSource source = renderer.get(material::erosion_source);
    const auto texture = source == material::ErosionSource::Mask ? material::mask : material::noise;
    warn_if(renderer.sets(material::erosion) && source >= material::ErosionSource::Mask &&
                !renderer.sets(texture),
            material::erosion_source,
            fmt::format("it erodes by a {} texture, and has none", texture.name),
            "Give it one, or choose another source");
    warn_if(renderer.sets(material::intersection) &&
                (blend_mode_of(renderer) == BlendMode::Cutout || renderer.has(Trait::Decal)),
            material::intersection, "a cutout or a decal cannot glow where it meets the scene",
            "Unset it, or use another blend mode or renderer");
    warn_if(renderer.sets(material::normal_map) &&
                renderer.get(group_keys::surface::lit) == nullptr &&
                !renderer.sets(material::fresnel) && !renderer.uses(material::refraction),
            material::normal_map, "only lighting, Fresnel and refraction show a normal map",
            "Set lit, fresnel or refraction");
    warn_if(renderer.uses(material::six_way_map) &&
                renderer.get(group_keys::surface::lit) == nullptr,
            material::six_way_map, "only lighting shows a six-way map", "Set lit to 1");
    warn_if(renderer.sets(material::cull) &&
                (renderer.has(Trait::Decal) || is_camera_facing_strip(renderer)),
            material::cull, "a decal, or a strip that faces the camera, has no back to cull",
            "Reset it");
    const Quantity* offset = renderer.get(material::vertex_offset);
    warn_if(offset != nullptr && !offset->is_expression() &&
                glm::length(glm::dvec3{offset->base}) > renderer.number(material::max_offset),
            material::vertex_offset, "it is longer than max_offset, which shortens it",
            "Raise max_offset");
    warn_if(plays_missing_frames(renderer), group_keys::flipbook::frames,
            "the sheet has fewer frames than this", "Lower it, or correct the sheet");
    warn_if(renderer.has(Trait::Decal) && !draws_anything_opaque(effect),
            group_keys::surface::blend,
            "the preview scene has nothing opaque for the decal to lie on",
            "Turn on the preview scene's floor");
    return warnings;
}

} // namespace mote
