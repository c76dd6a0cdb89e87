#include "effect/likeness.hpp"

#include "effect/address.hpp"
#include "effect/trails.hpp"
#include "effect/weave.hpp"

namespace mote {
namespace {

/// The effect without what is only for show, and what its renderers have particles store.
std::pair<Effect, std::vector<std::string>> essence_of(const Effect& whole) {
    Effect effect = with_trails_as_children(whole);
    std::vector<std::string> stored;
    bool watches_camera = false;
    for_each_emitter(effect.emitters, [&](Emitter& emitter, int /*depth*/) {
        stored.emplace_back(is_trail(emitter) ? "a trail" : "an emitter");
        for (const Module& renderer : emitter.renderers) {
            const std::vector<std::string> own = renderer.attributes();
            stored.insert(stored.end(), own.begin(), own.end());
        }
        for (const Module& spawner : emitter.spawn) {
            watches_camera |= spawner.type->id == "screen_area" || !spawner.type->built_in();
        }
        emitter.renderers.clear();
        emitter.name.clear();
    });
    effect.name.clear();
    effect.stage = {};
    effect.post = {};
    effect.exports = {};
    effect.camera = watches_camera ? effect.camera : Camera{};
    return {std::move(effect), std::move(stored)};
}

} // namespace

bool simulate_alike(const Effect& a, const Effect& b) {
    return essence_of(a) == essence_of(b);
}

bool needs_replay(const Effect& edited, const Effect& before) {
    bool needed = false;
    for_each_emitter(edited.emitters, [&](const Emitter& emitter, int /*depth*/) {
        const Emitter* old = find_emitter(before, emitter.id);
        needed |= brood_of(emitter.shape) > 1 && (old == nullptr || old->shape != emitter.shape);
    });
    return needed;
}

} // namespace mote
