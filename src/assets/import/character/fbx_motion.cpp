#include "assets/import/character/fbx_motion.hpp"

#include "assets/import/character/clips.hpp"
#include "assets/import/character/transforms.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace mote {
namespace {

template <class Key>
auto value_at(std::span<Key> keys, double ticks) {
    const auto later = std::ranges::upper_bound(keys, ticks, {}, &Key::mTime);
    const Key& from = later == keys.begin() ? *later : *(later - 1);
    const Key& to = later == keys.end() ? from : *later;
    const double along = to.mTime > from.mTime ? (ticks - from.mTime) / (to.mTime - from.mTime) : 0;
    decltype(Key::mValue) value;
    Assimp::Interpolator<Key>{}(value, from, to, static_cast<float>(along));
    return to_glm(value);
}

/// Assimp keeps at least one key in each of a track's three lists.
LocalTransform transform_at(const aiNodeAnim& track, double ticks) {
    return {value_at(std::span{track.mPositionKeys, track.mNumPositionKeys}, ticks),
            value_at(std::span{track.mRotationKeys, track.mNumRotationKeys}, ticks),
            value_at(std::span{track.mScalingKeys, track.mNumScalingKeys}, ticks)};
}

/// Assimp ends each rotation key with the post-rotation, where FBX specifies its inverse. Returns
/// the rotation that corrects this.
glm::quat post_rotation_correction(const Rig::Node& node) {
    const auto rotation_of = [&](std::string_view part) {
        const auto helper = std::ranges::find_if(
            node.helpers, [&](const aiNode* one) { return is_fbx_helper(*one, part); });
        return helper != node.helpers.end() ? local_transform(**helper).rotation
                                            : glm::quat{1, 0, 0, 0};
    };
    const glm::quat inverse = rotation_of("PostRotation"); // The helper does hold the inverse.
    const glm::quat half_turn = rotation_of("Scaling");    // Keys include this if the node mirrors.
    return glm::conjugate(half_turn) * inverse * inverse * half_turn;
}

} // namespace

FbxMotion::FbxMotion(const Rig::Node& node, const Tracks& tracks) {
    const auto track_of = [&](const aiNode& one) {
        const auto found = tracks.find(one.mName.C_Str());
        return found != tracks.end() ? found->second : nullptr;
    };
    // The node's own track already includes every helper but the root, which converts the axes.
    const aiNodeAnim* own = track_of(*node.source);
    for (const aiNode* helper : node.helpers) {
        if (helper->mParent == nullptr) {
            factors_.push_back({local_transform(*helper)});
        } else if (own == nullptr) {
            factors_.push_back({local_transform(*helper), track_of(*helper)});
            moves_helpers_ |= factors_.back().track != nullptr;
        }
    }
    if (own != nullptr) {
        factors_.push_back({.track = own});
        factors_.push_back({{.rotation = post_rotation_correction(node)}});
    }
}

std::vector<double> FbxMotion::key_times(double ticks_per_second) const {
    std::set<double> keyed;
    const auto add = [&](const auto& keys) {
        std::ranges::for_each(keys, [&](const auto& key) { keyed.insert(key.mTime); });
    };
    for (const auto& [rest, track] : factors_) {
        if (track != nullptr) {
            add(std::span{track->mPositionKeys, track->mNumPositionKeys});
            add(std::span{track->mRotationKeys, track->mNumRotationKeys});
            add(std::span{track->mScalingKeys, track->mNumScalingKeys});
        }
    }
    std::vector<double> times;
    for (const double time : keyed) {
        // A rotation about a pivot moves the bone along an arc.
        if (moves_helpers_ && !times.empty()) {
            const double from = times.back();
            const int pieces = pieces_between_keys((time - from) / ticks_per_second);
            for (int piece = 1; piece < pieces; ++piece) {
                times.push_back(from + (time - from) * piece / pieces);
            }
        }
        times.push_back(time);
    }
    return times;
}

LocalTransform FbxMotion::at(double ticks) const {
    LocalTransform product;
    for (const auto& [rest, track] : factors_) {
        product = combined(product, track != nullptr ? transform_at(*track, ticks) : rest);
    }
    return product;
}

} // namespace mote
