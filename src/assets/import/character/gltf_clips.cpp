#include "assets/import/character/gltf_clips.hpp"

#include "assets/import/character/clips.hpp"
#include "assets/import/character/limits.hpp"

namespace mote {
namespace {

struct GltfSampler {
    std::string interpolation;
    std::vector<float> times;
    std::vector<float> numbers;

    /// A cubic key is an in-tangent, a value and an out-tangent.
    [[nodiscard]] std::size_t elements_per_key() const {
        return interpolation == "CUBICSPLINE" ? 3 : 1;
    }
};

/// The part of a sampler's output that one channel plays: a vector, or one of several weights.
struct GltfCurve {
    const GltfSampler& sampler;
    std::size_t width;
    std::size_t curves = 1;
    std::size_t curve = 0;

    [[nodiscard]] bool fits_sampler() const {
        return sampler.numbers.size() ==
               sampler.times.size() * sampler.elements_per_key() * curves * width;
    }

    [[nodiscard]] glm::vec4 element(std::size_t index) const {
        glm::vec4 value{0};
        for (std::size_t i = 0; i < width; ++i) {
            value[static_cast<int>(i)] = sampler.numbers[(index * curves + curve) * width + i];
        }
        return value;
    }

    /// Adds keys on the Hermite spline between the sampler's key `to` and the one before.
    void resample_cubic(std::size_t to, std::vector<Channel::Key>& keys) const {
        const float start = sampler.times[to - 1];
        const float span = sampler.times[to] - start;
        const int pieces = pieces_between_keys(span);
        for (int piece = 1; piece < pieces; ++piece) {
            const float t = static_cast<float>(piece) / static_cast<float>(pieces);
            const glm::vec4 eased =
                glm::mix(element(3 * to - 2), element(3 * to + 1), t * t * (3 - 2 * t));
            const glm::vec4 tangents = (1 - t) * element(3 * to - 1) - t * element(3 * to);
            keys.push_back({start + span * t, eased + span * t * (1 - t) * tangents});
        }
    }

    /// Stops early once there are too many.
    [[nodiscard]] std::vector<Channel::Key> linear_keys() const {
        const bool is_cubic = sampler.elements_per_key() == 3;
        const bool steps = sampler.interpolation == "STEP";
        std::vector<Channel::Key> keys;
        for (std::size_t i = 0; i < sampler.times.size() && keys.size() <= max_imported_keys; ++i) {
            if (i > 0 && is_cubic) {
                resample_cubic(i, keys);
            } else if (i > 0 && steps) {
                keys.push_back({sampler.times[i], element(i - 1)});
            }
            keys.push_back({sampler.times[i], element(is_cubic ? 3 * i + 1 : i)});
        }
        return keys;
    }
};

std::optional<Channel::Property> gltf_property(const Gltf& target) {
    using enum Channel::Property;
    static const std::map<std::string, Channel::Property> by_path{{"translation", Position},
                                                                  {"rotation", Rotation},
                                                                  {"scale", Scale},
                                                                  {"weights", MorphWeight}};
    const auto found = by_path.find(target.at("path"));
    return found != by_path.end() && target.contains("node") ? std::optional{found->second}
                                                             : std::nullopt;
}

struct GltfClipReader {
    GltfAccessors& accessors;
    const Rig& rig;
    Omissions& omitted;
    ClipCollector clips;

    Result<GltfSampler> read_sampler(const Gltf& sampler) {
        return accessors.read(sampler.at("input")).and_then([&](std::vector<float> times) {
            return accessors.read(sampler.at("output")).map([&](std::vector<float> numbers) {
                return GltfSampler{sampler.value("interpolation", "LINEAR"), std::move(times),
                                   std::move(numbers)};
            });
        });
    }

    Result<> add_curve(Channel::Property property, std::uint32_t target, const GltfCurve& curve) {
        if (!curve.fits_sampler()) {
            return fail({.cause = "a sampler does not have one output for each of its times",
                         .hint = "Export it again"});
        }
        return clips.add({property, target, curve.linear_keys()});
    }

    Result<> add_to_bone(Channel::Property property, std::uint32_t bone,
                         const GltfSampler& sampler) {
        if (property != Channel::Property::MorphWeight) {
            return add_curve(property, bone,
                             {sampler, property == Channel::Property::Rotation ? 4U : 3U});
        }
        const std::vector<Rig::Morph>& morphs = rig.nodes[bone].morphs;
        Result<> added;
        for (std::size_t i = 0; i < morphs.size() && added; ++i) {
            added = add_curve(property, morphs[i].target, {sampler, 1, morphs.size(), i});
        }
        return added;
    }

    Result<> add_channel(const Gltf& animation, const Gltf& channel) {
        const Gltf& target = channel.at("target");
        const auto property = gltf_property(target);
        if (!property) {
            omitted.insert("animations of anything but nodes and morph targets");
            return {};
        }
        // A node of another scene has no bone, and one with several parents has several.
        for (const std::uint32_t bone : rig.bones_named(gltf_node_id(target["node"]))) {
            auto added =
                read_sampler(animation.at("samplers").at(channel.at("sampler").get<std::size_t>()))
                    .and_then([&](const GltfSampler& sampler) {
                        return add_to_bone(*property, bone, sampler);
                    });
            if (!added) {
                return added;
            }
        }
        return {};
    }
};

} // namespace

Result<> add_gltf_clips(const Gltf& gltf, GltfAccessors& accessors, const Rig& rig,
                        Character& character, Omissions& omitted) {
    GltfClipReader reader{accessors, rig, omitted, ClipCollector{character.clips}};
    for (const Gltf& animation : gltf_list(gltf, "animations")) {
        reader.clips.begin_clip(animation.value("name", ""));
        for (const Gltf& channel : gltf_list(animation, "channels")) {
            if (auto added = reader.add_channel(animation, channel); !added) {
                if (Diagnostic& error = added.error().front(); error.location.empty()) {
                    error.location = fmt::format("clip \"{}\"", character.clips.back().name);
                }
                return added;
            }
        }
    }
    return {};
}

} // namespace mote
