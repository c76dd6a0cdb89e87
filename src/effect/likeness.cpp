#include "effect/likeness.hpp"

#include "effect/address.hpp"
#include "effect/broods.hpp"
#include "effect/trails.hpp"

#include <algorithm>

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

/// Sizes and colours are drawn again from the birth number, and so need no new birth.
bool born_alike(const Emitter& a, const Emitter& b) {
    const auto same = [&](const char* name) { return a.initial[name] == b.initial[name]; };
    return a.shape == b.shape && a.spawn == b.spawn && same("speed") && same("spread") &&
           same("velocity") && (weave_of(a.shape) || a.placement == b.placement) &&
           std::ranges::equal(a.children, b.children, {}, &Emitter::id, &Emitter::id);
}

} // namespace

bool simulate_alike(const Effect& a, const Effect& b) {
    return essence_of(a) == essence_of(b);
}

bool needs_replay(const Effect& edited, const Effect& before) {
    bool needed = false;
    for_each_emitter(edited.emitters, [&](const Emitter& emitter, int /*depth*/) {
        const Emitter* old = find_emitter(before, emitter.id);
        const bool lasts = brood_of(emitter.shape) > 1 || is_rooted(emitter);
        const bool bears_a_tree = std::ranges::any_of(emitter.children, is_rooted);
        needed |= old == nullptr ? lasts
                                 : is_rooted(*old) != is_rooted(emitter) ||
                                       ((lasts || bears_a_tree) && !born_alike(*old, emitter));
    });
    return needed;
}

} // namespace mote
