#include "effect/analysis/trimming.hpp"

#include "effect/analysis/materials.hpp"

#include <fmt/format.h>

namespace mote {

bool asks_for_trimming(const Module& renderer) {
    return renderer.type->has(group_ids::trimming) && renderer.uses(group_keys::trimming::trim);
}

std::optional<std::string> trimming_obstacle(const Module& renderer, const Emitter& emitter) {
    namespace material = group_keys::material;
    if (!asks_for_trimming(renderer)) {
        return {};
    }
    for (const KeyName key : std::initializer_list<KeyName>{
             material::tiling, material::uv_offset, material::scroll, material::uv_rotation,
             material::polar, material::motion_vectors, material::distort_main}) {
        if (renderer.uses(key)) {
            return fmt::format("{} moves its texture", std::string{key});
        }
    }
    if (renderer.get(material::wrap_u) == material::WrapU::Repeat ||
        renderer.get(material::wrap_v) == material::WrapV::Repeat) {
        return "its texture repeats";
    }
    if (renderer.uses(material::emission_color) &&
        (renderer.uses(material::emission_map) || renderer.uses(material::six_way_map))) {
        return "its emission may lie outside its texture's outline";
    }
    if (has_material_modules(emitter)) {
        return "a material module may draw outside its texture";
    }
    if (sort_group_of(renderer, emitter)) {
        return "a sort group draws whole quads";
    }
    return {};
}

} // namespace mote
