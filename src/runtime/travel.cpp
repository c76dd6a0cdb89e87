#include "runtime/travel.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

namespace mote {

Route route_between(const glm::mat4& from, const glm::mat4& to, Range playheads) {
    const glm::dmat4 change = glm::inverse(glm::dmat4{from}) * glm::dmat4{to};
    if (from == to || playheads.max <= playheads.min) {
        return [to](double /*steps*/) { return to; };
    }
    const glm::dmat3 axes{change};
    const glm::dvec3 growth{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    const glm::dquat turn = glm::normalize(
        glm::quat_cast(glm::dmat3{axes[0] / growth.x, axes[1] / growth.y, axes[2] / growth.z}));
    return [=](double steps) {
        // Under slow motion, a step is so many frames that guessing further would only fling it.
        constexpr double most_frames_ahead = 16;
        const double share = std::min((steps - playheads.min) / (playheads.max - playheads.min),
                                      1 + most_frames_ahead);
        const glm::dvec3 scale = glm::mix(glm::dvec3{1}, growth, std::min(share, 1.0));
        const glm::dmat3 turned =
            glm::mat3_cast(glm::normalize(glm::slerp(glm::dquat{1, 0, 0, 0}, turn, share)));
        glm::dmat4 part{glm::dmat3{turned[0] * scale.x, turned[1] * scale.y, turned[2] * scale.z}};
        part[3] = {glm::dvec3{change[3]} * share, 1};
        return glm::mat4{glm::dmat4{from} * part};
    };
}

} // namespace mote
