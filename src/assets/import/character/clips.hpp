#pragma once

#include "core/result.hpp"
#include "geometry/character.hpp"

namespace mote {

/// Returns into how many straight pieces a curve between two keys is cut.
[[nodiscard]] int pieces_between_keys(double seconds);

/// Adds clips to a character, channel by channel, within the limit on keys.
class ClipCollector {
public:
    explicit ClipCollector(std::vector<Clip>& clips) : clips_(clips) {}

    /// An unnamed clip is called clip_1, clip_2 and so on, by its place in the list.
    void begin_clip(const std::string& name, float duration = 0);
    /// Adds a channel to the latest clip, and extends the clip to its last key. Keys that change
    /// nothing are dropped.
    [[nodiscard]] Result<> add(const Channel& channel);

private:
    std::vector<Clip>& clips_;
    std::size_t keys_ = 0;
};

} // namespace mote
