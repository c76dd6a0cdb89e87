// The player's character, which the game animates and draws by itself.
#pragma once

#include <glm/glm.hpp>
#include <mote/mote.hpp>

#include <array>
#include <optional>

class Knight {
public:
    static constexpr std::size_t parts = 8;

    /// The effects are the presets charge_spell and weapon_trail.
    Knight(mote::EffectRef spell, const mote::EffectRef& trail);

    /// Call this again when an effect has been refreshed, because its bones may have changed.
    void find_sword(const mote::EffectRef& trail);
    /// The spell charges for as long as `casts` is held. `swings` starts a swing.
    void update(float seconds, const glm::mat4& transform, bool casts, bool swings);
    /// Returns the transform of a unit cube for each part of the body.
    [[nodiscard]] std::array<glm::mat4, parts> body() const;

private:
    void cast(bool held);
    void swing(float seconds, bool starts);
    /// These two are in the knight's own space, in which it faces +Z.
    [[nodiscard]] glm::mat4 shoulder() const;
    [[nodiscard]] glm::mat4 sword() const;

    mote::EffectRef spell_;
    std::optional<mote::InstanceRef> charging_;
    mote::InstanceRef trail_;
    std::optional<std::uint32_t> sword_bone_;
    glm::mat4 transform_{1};
    float since_swing_ = 1e3;
};
