#include "effect/trails.hpp"

#include "core/names.hpp"

#include <algorithm>

namespace mote {
namespace {

bool draws_trail(const Module& renderer) {
    return renderer.type == find_module_type("trail");
}

void expand(std::vector<Emitter>& emitters, std::set<std::string>& ids) {
    for (Emitter& emitter : emitters) {
        expand(emitter.children, ids);
        for (const Module& renderer : emitter.renderers) {
            if (draws_trail(renderer)) {
                Emitter points{.id = claim_name(emitter.id + '/' + renderer.id, ids),
                               .name = emitter.name + "'s trail",
                               .spawn = {Module{"on_birth"}, Module{"every_step"}},
                               .renderers = {renderer}};
                points.spawn.front()["count"] = points.inherit["color"] = points.inherit["size"] =
                    Quantity::constant(1);
                points.initial["lifetime"] = renderer["duration"];
                emitter.children.push_back(std::move(points));
            }
        }
        std::erase_if(emitter.renderers, draws_trail);
    }
}

} // namespace

Effect with_trails_as_children(Effect effect) {
    std::set<std::string> ids;
    for_each_emitter(effect.emitters,
                     [&](const Emitter& emitter, int /*depth*/) { ids.insert(emitter.id); });
    expand(effect.emitters, ids);
    return effect;
}

bool is_trail(const Emitter& emitter) {
    return std::ranges::any_of(emitter.renderers, draws_trail);
}

} // namespace mote
