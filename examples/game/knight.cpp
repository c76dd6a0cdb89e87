#include "knight.hpp"

#include <glm/ext.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace {

constexpr float swing_seconds = 0.9F;

glm::mat4 block(const glm::mat4& frame, const glm::vec3& centre, const glm::vec3& size) {
    return glm::scale(glm::translate(frame, centre), size);
}

} // namespace

Knight::Knight(mote::EffectRef spell, const mote::EffectRef& trail)
    : spell_(spell), trail_(trail.play()) {
    find_sword(trail);
}

void Knight::find_sword(const mote::EffectRef& trail) {
    sword_bone_.reset();
    const std::vector<mote_bone_info> bones = trail.bones();
    const auto sword = std::ranges::find(bones, std::string_view{"sword"}, &mote_bone_info::name);
    if (sword == bones.end()) {
        throw std::runtime_error{"the trail's character has no bone named sword"};
    }
    sword_bone_ = static_cast<std::uint32_t>(sword - bones.begin());
}

void Knight::update(float seconds, const glm::mat4& transform, bool casts, bool swings) {
    transform_ = transform;
    cast(casts);
    swing(seconds, swings);
}

void Knight::cast(bool held) {
    if (held && !charging_) {
        charging_ =
            spell_.play({.transform = glm::value_ptr(transform_), .destroy_when_finished = true});
    } else if (held) {
        charging_->move(glm::value_ptr(transform_));
    } else if (charging_) {
        // A spell that is let go before it holds just stops.
        const int state = charging_->info().state;
        const bool is_charged =
            state >= 0 && spell_.states().at(static_cast<std::size_t>(state)) == "hold";
        const mote::InstanceRef spell = *std::exchange(charging_, {});
        is_charged ? spell.set_state("release") : spell.stop();
    }
}

void Knight::swing(float seconds, bool starts) {
    if (starts && since_swing_ > swing_seconds) {
        since_swing_ = 0;
        trail_.set_state("slash");
    }
    since_swing_ += seconds;
    // The effect needs only this bone. The sword's tip is its child, and follows it.
    const glm::mat4 bone = sword();
    trail_.move(glm::value_ptr(transform_));
    if (sword_bone_) {
        trail_.set_pose(
            {.bones = glm::value_ptr(bone), .bone_indices = &*sword_bone_, .bone_count = 1});
    }
}

glm::mat4 Knight::shoulder() const {
    const float through = glm::smoothstep(0.0F, 0.28F, since_swing_) -
                          glm::smoothstep(0.4F, swing_seconds, since_swing_);
    const glm::mat4 leaning =
        glm::rotate(glm::translate(glm::mat4{1}, {-0.3, 1.4, 0}), 1.0F, {0, 0, 1});
    return glm::rotate(leaning, glm::radians(-25 + 200 * through), {1, 0, 0});
}

glm::mat4 Knight::sword() const {
    return glm::translate(shoulder(), {0, 0.55, 0});
}

std::array<glm::mat4, Knight::parts> Knight::body() const {
    const glm::mat4 left_arm =
        glm::rotate(glm::translate(transform_, {0.3, 1.4, 0}), charging_ ? 1.9F : 3.0F, {1, 0, 0});
    return {block(transform_, {0, 1.67, 0}, {0.24, 0.26, 0.24}),
            block(transform_, {0, 1.2, 0}, {0.46, 0.62, 0.26}),
            block(transform_, {-0.13, 0.45, 0}, {0.18, 0.9, 0.2}),
            block(transform_, {0.13, 0.45, 0}, {0.18, 0.9, 0.2}),
            block(left_arm, {0, 0.25, 0}, {0.12, 0.6, 0.12}),
            block(transform_ * shoulder(), {0, 0.25, 0}, {0.12, 0.6, 0.12}),
            block(transform_ * sword(), {0, 0.5, 0}, {0.02, 1, 0.06}),
            block(transform_ * sword(), {0, 0.05, 0}, {0.04, 0.04, 0.25})};
}
