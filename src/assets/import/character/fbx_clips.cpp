#include "assets/import/character/fbx_clips.hpp"

#include "assets/import/character/clips.hpp"
#include "assets/import/character/fbx_motion.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace mote {
namespace {

/// Assimp derives each rotation from a matrix, which holds none where a scale is zero. Such a key
/// takes its neighbour's, so that a part that grows from nothing does not spin.
void mend_collapsed_rotations(std::span<Channel::Key> rotations,
                              std::span<const Channel::Key> scales) {
    const auto is_collapsed = [&](std::size_t i) {
        return scales[i].value.x == 0 || scales[i].value.y == 0 || scales[i].value.z == 0;
    };
    for (std::size_t i = 0; i < rotations.size(); ++i) {
        if (is_collapsed(i) && i + 1 < rotations.size() && !is_collapsed(i + 1)) {
            rotations[i].value = rotations[i + 1].value;
        } else if (is_collapsed(i) && i > 0) {
            rotations[i].value = rotations[i - 1].value;
        }
    }
}

class FbxTake {
public:
    FbxTake(const aiAnimation& take, const MeshSummary& summary, Omissions& omitted)
        : take_(take), summary_(summary), omitted_(omitted) {
        for (const aiNodeAnim* track : std::span{take.mChannels, take.mNumChannels}) {
            tracks_[track->mNodeName.C_Str()] = track;
        }
        double first_morph_key = std::numeric_limits<double>::max();
        for (const aiMeshMorphAnim* track :
             std::span{take.mMorphMeshChannels, take.mNumMorphMeshChannels}) {
            // The name is the node's, an asterisk, and the geometry's number.
            const std::string name = track->mName.C_Str();
            morph_tracks_[name.substr(0, name.rfind('*'))] = track;
            if (track->mNumKeys > 0) {
                first_morph_key = std::min(first_morph_key, track->mKeys[0].mTime);
            }
        }
        // Assimp finds no start for a take that declares none and only morphs.
        start_ = take.mDuration < 0 ? first_morph_key : 0;
    }

    [[nodiscard]] float duration() const {
        return static_cast<float>(std::max(take_.mDuration / take_.mTicksPerSecond, 0.0));
    }

    [[nodiscard]] std::vector<Channel> channels_of(const Rig& rig, std::uint32_t bone) const {
        const Rig::Node& node = rig.nodes[bone];
        std::vector<Channel> channels = transform_channels(node, bone);
        if (!channels.empty() && rig.bones_by_name.count(node.source->mName.C_Str()) > 1) {
            omitted_.insert("animations of nodes that share a name");
            return {};
        }
        std::ranges::move(morph_channels(node), std::back_inserter(channels));
        return channels;
    }

private:
    [[nodiscard]] float seconds(double ticks) const {
        return static_cast<float>((ticks - start_) / take_.mTicksPerSecond);
    }

    [[nodiscard]] std::vector<Channel> transform_channels(const Rig::Node& node,
                                                          std::uint32_t bone) const {
        Channel positions{Channel::Property::Position, bone};
        Channel rotations{Channel::Property::Rotation, bone};
        Channel scales{Channel::Property::Scale, bone};
        const FbxMotion motion{node, tracks_};
        for (const double ticks : motion.key_times(take_.mTicksPerSecond)) {
            const auto [position, rotation, scale] = motion.at(ticks);
            const float time = seconds(ticks);
            positions.keys.push_back({time, {position, 0}});
            rotations.keys.push_back({time, {rotation.x, rotation.y, rotation.z, rotation.w}});
            scales.keys.push_back({time, {scale, 0}});
        }
        if (!motion.moves_helpers()) {
            mend_collapsed_rotations(rotations.keys, scales.keys);
        }
        return positions.keys.empty() ? std::vector<Channel>{}
                                      : std::vector{positions, rotations, scales};
    }

    [[nodiscard]] std::vector<Channel> morph_channels(const Rig::Node& node) const {
        const std::string name = node.source->mName.C_Str();
        const auto track = morph_tracks_.find(name);
        const auto deformers = summary_.fbx_blend_shapes.find(name);
        if (track == morph_tracks_.end() || deformers == summary_.fbx_blend_shapes.end()) {
            return {};
        }
        // Assimp numbers the targets within each deformer, and does not say which one it means.
        if (deformers->second.size() > 1) {
            omitted_.insert("morph animations of meshes with several blend shape deformers");
            return {};
        }
        std::vector<Channel> channels;
        for (const Rig::Morph& morph : node.morphs) {
            channels.push_back({Channel::Property::MorphWeight, morph.target});
        }
        for (const aiMeshMorphKey& key : std::span{track->second->mKeys, track->second->mNumKeys}) {
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (key.mValues[i] < channels.size()) {
                    channels[key.mValues[i]].keys.push_back(
                        {seconds(key.mTime), {key.mWeights[i], 0, 0, 0}});
                }
            }
        }
        return channels;
    }

    const aiAnimation& take_;
    const MeshSummary& summary_;
    Omissions& omitted_;
    FbxMotion::Tracks tracks_;
    std::map<std::string, const aiMeshMorphAnim*> morph_tracks_; ///< By the name of the node.
    double start_ = 0;                                           ///< In ticks.
};

} // namespace

Result<> add_fbx_clips(const aiScene& scene, const MeshSummary& summary, const Rig& rig,
                       Character& character, Omissions& omitted) {
    ClipCollector clips{character.clips};
    for (const aiAnimation* animation : std::span{scene.mAnimations, scene.mNumAnimations}) {
        const FbxTake take{*animation, summary, omitted};
        clips.begin_clip(animation->mName.C_Str(), take.duration());
        for (std::uint32_t bone = 0; bone < rig.nodes.size(); ++bone) {
            for (const Channel& channel : take.channels_of(rig, bone)) {
                if (auto added = clips.add(channel); !added) {
                    return added;
                }
            }
        }
    }
    return {};
}

} // namespace mote
