#pragma once

#include "assets/import/character/rig.hpp"

namespace mote {

/// One bone's motion in one FBX take. Assimp animates the bone's own node, or, if that has pivots
/// or a geometric transform, its helper nodes.
class FbxMotion {
public:
    /// A take's channels, keyed by the name of the node.
    using Tracks = std::map<std::string, const aiNodeAnim*>;

    FbxMotion(const Rig::Node& node, const Tracks& tracks);

    /// Returns the times, in ticks, between which the motion is linear. A still bone has none.
    [[nodiscard]] std::vector<double> key_times(double ticks_per_second) const;
    [[nodiscard]] LocalTransform at(double ticks) const;
    [[nodiscard]] bool moves_helpers() const { return moves_helpers_; }

private:
    struct Factor {
        LocalTransform rest;
        const aiNodeAnim* track = nullptr;
    };

    std::vector<Factor> factors_; ///< Outermost first.
    bool moves_helpers_ = false;
};

} // namespace mote
