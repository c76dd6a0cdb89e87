#include "assets/import/character/clips.hpp"

#include "assets/import/character/limits.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace mote {
namespace {

/// Exporters that sample every frame write long runs of one value. Only their ends matter.
std::vector<Channel::Key> without_repeats(std::span<const Channel::Key> keys) {
    std::vector<Channel::Key> kept{keys.front()};
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const bool changes_next = i + 1 < keys.size() && keys[i + 1].value != keys[i].value;
        if (keys[i].value != keys[i - 1].value || changes_next) {
            kept.push_back(keys[i]);
        }
    }
    return kept;
}

} // namespace

int pieces_between_keys(double seconds) {
    constexpr double per_second = 120;
    constexpr double most = 64; // The error depends on the count, however long they take.
    return seconds > 0 ? static_cast<int>(std::min(std::ceil(seconds * per_second), most)) : 1;
}

void ClipCollector::begin_clip(const std::string& name, float duration) {
    clips_.push_back({name.empty() ? fmt::format("clip_{}", clips_.size() + 1) : name, duration});
}

Result<> ClipCollector::add(const Channel& channel) {
    Clip& clip = clips_.back();
    if (!std::ranges::is_sorted(channel.keys, {}, &Channel::Key::time)) {
        return fail({.location = fmt::format("clip \"{}\"", clip.name),
                     .cause = "its keys are not in order of time",
                     .hint = "Export it again"});
    }
    if (!channel.keys.empty()) {
        clip.duration = std::max(clip.duration, channel.keys.back().time);
        clip.channels.push_back({channel.property, channel.target, without_repeats(channel.keys)});
    }
    keys_ += channel.keys.size();
    return limit::keys.check(keys_);
}

} // namespace mote
