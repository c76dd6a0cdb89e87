#pragma once

#include "effect/model/effect.hpp"

#include <set>

namespace mote::editor {

/// Which emitters are muted or soloed. This only hides them: the effect is simulated and saved as
/// before.
struct EmitterVisibility {
    std::set<std::string> muted;
    std::set<std::string> soloed;

    static void toggle(std::set<std::string>& ids, const std::string& id) {
        if (ids.erase(id) == 0) {
            ids.insert(id);
        }
    }

    /// Returns the ids of the emitters that are not drawn. Solo overrides mute.
    [[nodiscard]] std::set<std::string> hidden(const Effect& effect) const {
        std::set<std::string> unsoloed;
        std::set<std::string> muted_ids;
        bool any_solo = false;
        for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
            if (soloed.contains(emitter.id)) {
                any_solo = true;
            } else {
                unsoloed.insert(emitter.id);
            }
            if (muted.contains(emitter.id)) {
                muted_ids.insert(emitter.id);
            }
        });
        return any_solo ? unsoloed : muted_ids;
    }
};

} // namespace mote::editor
