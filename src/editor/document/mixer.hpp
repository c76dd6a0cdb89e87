#pragma once

#include "effect/effect.hpp"

#include <set>

namespace mote::editor {

/// Which emitters are muted or soloed. That only hides them: the effect runs, and saves, as before.
struct Mixer {
    std::set<std::string> muted;
    std::set<std::string> soloed;

    static void toggle(std::set<std::string>& ids, const std::string& id) {
        if (ids.erase(id) == 0) {
            ids.insert(id);
        }
    }

    /// The ids of those that are not to be drawn. A solo outweighs a mute.
    [[nodiscard]] std::set<std::string> hidden(const Effect& effect) const {
        std::set<std::string> unsoloed;
        std::set<std::string> silent;
        bool any_solo = false;
        for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
            if (soloed.contains(emitter.id)) {
                any_solo = true;
            } else {
                unsoloed.insert(emitter.id);
            }
            if (muted.contains(emitter.id)) {
                silent.insert(emitter.id);
            }
        });
        return any_solo ? unsoloed : silent;
    }
};

} // namespace mote::editor
