#include "effect/model/keyframes.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <tuple>

namespace mote {
namespace {

glm::dvec4 mean_slope(const Keyframe& from, const Keyframe& to) {
    return (to.value - from.value) / (to.time - from.time);
}

/// The harmonic mean of the two sides' slopes keeps a cubic from overshooting (Fritsch and Butland,
/// 1984). The curve is flat at a peak, and at its ends.
glm::dvec4 smooth_slope(std::span<const Keyframe> keyframes, std::size_t index) {
    if (index == 0 || index + 1 == keyframes.size()) {
        return glm::dvec4{0};
    }
    const glm::dvec4 before = mean_slope(keyframes[index - 1], keyframes[index]);
    const glm::dvec4 after = mean_slope(keyframes[index], keyframes[index + 1]);
    return glm::mix(glm::dvec4{0}, 2.0 * before * after / (before + after),
                    glm::greaterThan(before * after, glm::dvec4{0}));
}

/// Returns the slopes at the start and the end of the span that follows a keyframe.
std::pair<glm::dvec4, glm::dvec4> span_slopes(std::span<const Keyframe> keyframes,
                                              std::size_t index) {
    const glm::dvec4 mean = mean_slope(keyframes[index], keyframes[index + 1]);
    const glm::dvec4 flat{0};
    switch (keyframes[index].easing) {
    case Easing::Linear: return {mean, mean};
    case Easing::Smooth:
        return {smooth_slope(keyframes, index), smooth_slope(keyframes, index + 1)};
    case Easing::EaseIn: return {flat, 2.0 * mean};
    case Easing::EaseOut: return {2.0 * mean, flat};
    case Easing::EaseInOut:
    case Easing::Hold: break;
    }
    return {flat, flat};
}

} // namespace

Curve to_curve(std::span<const Keyframe> keyframes) {
    Curve curve{.scalar = false};
    glm::dvec4 arriving{0};
    for (std::size_t index = 0; const Keyframe& keyframe : keyframes) {
        Curve::Slopes& slopes =
            *curve.keys.emplace_back(Curve::Key{keyframe.time, keyframe.value, {{arriving}}})
                 .slopes;
        if (++index < keyframes.size()) {
            std::tie(slopes.out, arriving) = span_slopes(keyframes, index - 1);
            if (keyframe.easing == Easing::Hold) {
                curve.keys.push_back({keyframes[index].time, keyframe.value, Curve::Slopes{}});
            }
        }
    }
    return curve;
}

} // namespace mote
