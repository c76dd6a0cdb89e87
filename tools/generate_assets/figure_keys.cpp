#include "generate_assets/figure_keys.hpp"

namespace mote::figure {
namespace {

using ChannelKeys = std::vector<Channel::Key>;

constexpr float samples_per_second = 60;
/// In metres, or in a quaternion's components, where it is about 0.07 degrees.
constexpr float key_tolerance = 6e-4F;

glm::vec4 components_of(const glm::quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Returns whether interpolating from key `first` to key `last` passes through those between.
bool is_straight(const ChannelKeys& keys, std::size_t first, std::size_t last) {
    const Channel::Key& from = keys[first];
    const Channel::Key& to = keys[last];
    return std::all_of(&from, &to, [&](const Channel::Key& key) {
        const float along = (key.time - from.time) / (to.time - from.time);
        return glm::distance(glm::mix(from.value, to.value, along), key.value) < key_tolerance;
    });
}

/// Leaves one key if the value is constant, and none if it is also the value at rest.
ChannelKeys needed_keys(const ChannelKeys& keys, const glm::vec4& rest) {
    const auto stays_at = [&](const glm::vec4& value) {
        return std::ranges::all_of(keys, [&](const Channel::Key& key) {
            return glm::distance(key.value, value) < key_tolerance;
        });
    };
    if (stays_at(rest)) {
        return {};
    }
    ChannelKeys needed{keys.front()};
    if (stays_at(keys.front().value)) {
        return needed;
    }
    for (std::size_t kept = 0, i = 1; i < keys.size(); ++i) {
        if (i + 1 == keys.size() || !is_straight(keys, kept, i + 1)) {
            needed.push_back(keys[i]);
            kept = i;
        }
    }
    return needed;
}

} // namespace

float monotone_cubic(const glm::vec4& times, const glm::vec4& values, float time) {
    const auto secant = [&](int i) {
        return (values[i + 1] - values[i]) / (times[i + 1] - times[i]);
    };
    // The harmonic mean of the secants on either side, or flat where the value turns back.
    const auto tangent = [&](int i) {
        const float product = secant(i - 1) * secant(i);
        return product > 0 ? 2 * product / (secant(i - 1) + secant(i)) : 0;
    };
    const float span = times[2] - times[1];
    const float t = (time - times[1]) / span;
    return glm::mix(values[1], values[2], t * t * (3 - 2 * t)) +
           span * t * (1 - t) * ((1 - t) * tangent(1) - t * tangent(2));
}

Clip record_clip(const Character& character, std::string name, float duration,
                 const std::function<void(Rig&, float time)>& animate) {
    Clip clip{std::move(name), duration / 1000};
    const auto samples = static_cast<int>(std::lround(clip.duration * samples_per_second));
    std::vector<ChannelKeys> positions(character.bones.size());
    std::vector<ChannelKeys> rotations(character.bones.size());
    for (int sample = 0; sample <= samples; ++sample) {
        const float along = static_cast<float>(sample) / static_cast<float>(samples);
        Rig rig{character};
        animate(rig, glm::fract(along) * duration);
        for (std::size_t bone = 0; const auto& [position, rotation] : rig.locals()) {
            // A quaternion and its negation are one rotation. Keys use the one nearer to rest.
            const bool is_far = glm::dot(rotation, character.bones[bone].rest.rotation) < 0;
            const float time = along * clip.duration;
            positions[bone].push_back({time, {position, 0}});
            rotations[bone++].push_back({time, components_of(is_far ? -rotation : rotation)});
        }
    }
    for (std::uint32_t bone = 0; bone < character.bones.size(); ++bone) {
        const LocalTransform& rest = character.bones[bone].rest;
        clip.channels.push_back(
            {Channel::Property::Position, bone, needed_keys(positions[bone], {rest.position, 0})});
        clip.channels.push_back({Channel::Property::Rotation, bone,
                                 needed_keys(rotations[bone], components_of(rest.rotation))});
    }
    std::erase_if(clip.channels, [](const Channel& channel) { return channel.keys.empty(); });
    return clip;
}

} // namespace mote::figure
