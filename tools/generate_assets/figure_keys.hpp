#pragma once

#include "generate_assets/figure_rig.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace mote::figure {

/// Interpolates from `values[1]` to `values[2]` with a cubic that never overshoots them.
[[nodiscard]] float monotone_cubic(const glm::vec4& times, const glm::vec4& values, float time);

template <class Pose>
struct KeyPose {
    float time = 0;
    Pose pose;
};

/// In order, from time 0 to before the loop ends.
template <class Pose>
using KeyPoses = std::vector<KeyPose<Pose>>;

/// Returns the pose at a time in keys that repeat. A `Pose` is made only of floats, and each is
/// interpolated on its own.
template <class Pose>
[[nodiscard]] Pose looped(const KeyPoses<Pose>& keys, float period, float time) {
    using Floats = std::array<float, sizeof(Pose) / sizeof(float)>;
    time = glm::mod(time, period);
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(keys, time, {}, &KeyPose<Pose>::time) - keys.begin());
    Floats result{};
    for (std::size_t field = 0; field < result.size(); ++field) {
        glm::vec4 times;
        glm::vec4 values;
        // Two keys on either side, counted from the start of the period before.
        std::size_t index = next + keys.size() - 2;
        for (int i = 0; i < glm::vec4::length(); ++i, ++index) {
            const KeyPose<Pose>& key = keys[index % keys.size()];
            const std::size_t periods = index / keys.size();
            times[i] = key.time + period * (static_cast<float>(periods) - 1);
            values[i] = std::bit_cast<Floats>(key.pose)[field];
        }
        result[field] = monotone_cubic(times, values, time);
    }
    return std::bit_cast<Pose>(result);
}

/// Samples `animate` into a looping clip, and keeps only the keys that interpolation needs.
[[nodiscard]] Clip record_clip(const Character& character, std::string name, float duration,
                               const std::function<void(Rig&, float time)>& animate);

} // namespace mote::figure
