#include "runtime/transform_path.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

namespace mote {

TransformPath interpolate_transforms(const glm::mat4& from, const glm::mat4& to, Range playheads) {
    const glm::dmat4 change = glm::inverse(glm::dmat4{from}) * glm::dmat4{to};
    // A bone can be hidden by a scale of zero, and no continuous motion leads to a mirror image.
    if (from == to || playheads.max <= playheads.min || !std::isnormal(glm::determinant(change)) ||
        glm::determinant(change) < 0) {
        return [to](double /*steps*/) { return to; };
    }
    const glm::dmat3 axes{change};
    const glm::dvec3 relative_scale{glm::length(axes[0]), glm::length(axes[1]),
                                    glm::length(axes[2])};
    const glm::dquat rotation = glm::normalize(glm::quat_cast(glm::dmat3{
        axes[0] / relative_scale.x, axes[1] / relative_scale.y, axes[2] / relative_scale.z}));
    return [=](double steps) {
        // In slow motion a step lasts so many frames that extrapolating further would fling the
        // instance.
        constexpr double max_frames_ahead = 16;
        const double t = std::min((steps - playheads.min) / (playheads.max - playheads.min),
                                  1 + max_frames_ahead);
        const glm::dvec3 scale = glm::mix(glm::dvec3{1}, relative_scale, std::min(t, 1.0));
        const glm::dmat3 rotated =
            glm::mat3_cast(glm::normalize(glm::slerp(glm::dquat{1, 0, 0, 0}, rotation, t)));
        glm::dmat4 part{
            glm::dmat3{rotated[0] * scale.x, rotated[1] * scale.y, rotated[2] * scale.z}};
        part[3] = {glm::dvec3{change[3]} * t, 1};
        return glm::mat4{glm::dmat4{from} * part};
    };
}

PosePath interpolate_poses(const CharacterPose& from, const CharacterPose& to, Range playheads) {
    std::vector<TransformPath> bones;
    std::ranges::transform(from.bones, to.bones, std::back_inserter(bones),
                           [&](const glm::mat4& a, const glm::mat4& b) {
                               return interpolate_transforms(a, b, playheads);
                           });
    return [bones = std::move(bones), playheads, first = from.morph_weights,
            last = to.morph_weights](double steps) {
        CharacterPose pose;
        for (const TransformPath& bone : bones) {
            pose.bones.push_back(bone(steps));
        }
        const double t = steps < playheads.max ? std::max(steps - playheads.min, 0.0) /
                                                     std::max(playheads.max - playheads.min, 1e-9)
                                               : 1;
        std::ranges::transform(
            first, last, std::back_inserter(pose.morph_weights),
            [&](float a, float b) { return std::lerp(a, b, static_cast<float>(t)); });
        return pose;
    };
}

} // namespace mote
