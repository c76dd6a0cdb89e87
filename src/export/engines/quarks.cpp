#include "core/turns.hpp"
#include "export/engines/portable.hpp"
#include "export/json_text.hpp"
#include "export/pixels.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace mote {
namespace {

Json generator(Range range) {
    return range.min == range.max
               ? Json{{"type", "ConstantValue"}, {"value", range.min}}
               : Json{{"type", "IntervalValue"}, {"a", range.min}, {"b", range.max}};
}

Json generator(double value) {
    return generator(Range{value, value});
}

/// Two keys at one t are a jump.
Json generator(std::span<const Curve::Key> keys) {
    Json pieces = Json::array();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Curve::Key& next = keys[std::min(i + 1, keys.size() - 1)];
        const auto at = [&](double share) {
            return std::lerp(keys[i].value.x, next.value.x, share);
        };
        if (next.t > keys[i].t || (&next == &keys[i] && next.t < 1)) {
            pieces.push_back(
                {{"start", keys[i].t},
                 {"function",
                  {{"p0", at(0)}, {"p1", at(1.0 / 3)}, {"p2", at(2.0 / 3)}, {"p3", at(1)}}}});
        }
    }
    return {{"type", "PiecewiseBezier"}, {"functions", pieces}};
}

Json gradient(const Curve& curve) {
    Json colors;
    Json alphas;
    for (const auto& [t, value, slopes] : curve.keys) {
        colors.push_back({{"pos", t}, {"value", {{"r", value.r}, {"g", value.g}, {"b", value.b}}}});
        alphas.push_back({{"pos", t}, {"value", value.a}});
    }
    return {{"type", "Gradient"},
            {"color", {{"type", "CLinearFunction"}, {"subType", "Color"}, {"keys", colors}}},
            {"alpha", {{"type", "CLinearFunction"}, {"subType", "Number"}, {"keys", alphas}}}};
}

/// Its cone's directions are (r sin(a r), cos(a r)), for r even over a disc. Gives the a that
/// spreads them as far.
double cone_angle_for(double sine) {
    constexpr int rings = 64;
    Range angle{0, glm::radians(150.0)};
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = (angle.min + angle.max) / 2;
        double squares = 0;
        for (int ring = 0; ring < rings; ++ring) {
            const double r = std::sqrt((ring + 0.5) / rings);
            squares += std::pow(r * std::sin(middle * r), 2) / rings;
        }
        (squares < sine * sine ? angle.min : angle.max) = middle;
    }
    return angle.min;
}

/// It has few shapes, but emits from any mesh along its normals: so each sample is a small
/// triangle.
Json triangles_at(const std::vector<Launch::Sample>& samples, const std::string& uuid) {
    Box places;
    std::ranges::for_each(samples,
                          [&](const Launch::Sample& sample) { places.include(sample.position); });
    const double reach =
        std::max(glm::length(places.size()) / std::sqrt(static_cast<double>(samples.size())), 2e-3);
    Json corners = Json::array();
    Json indices;
    for (const auto& [position, direction] : samples) {
        const glm::dmat3 axes = turn_toward(direction);
        for (const glm::dvec3& corner :
             {glm::dvec3{0, 0, 1}, {0.866, 0, -0.5}, {-0.866, 0, -0.5}}) {
            const glm::dvec3 place =
                glm::round((glm::dvec3{position} + axes * corner * reach) * 1e5) / 1e5;
            corners.insert(corners.end(), {place.x, place.y, place.z});
            indices.push_back(indices.size());
        }
    }
    return {{"uuid", uuid},
            {"type", "BufferGeometry"},
            {"data",
             {{"attributes",
               {{"position", {{"itemSize", 3}, {"type", "Float32Array"}, {"array", corners}}}}},
              {"index", {{"type", "Uint16Array"}, {"array", indices}}}}}};
}

class QuarksWriter {
public:
    QuarksWriter(Job& job, std::vector<Spray> sprays) : job_(job), sprays_(std::move(sprays)) {}

    Json write() {
        file_ = {
            {"metadata", {{"version", 4.6}, {"type", "Object"}, {"generator", "Mote"}}},
            {"geometries",
             Json::array(
                 {{{"uuid", "quad"}, {"type", "PlaneGeometry"}, {"width", 1}, {"height", 1}}})}};
        Json emitters = Json::array();
        for (std::size_t index = 0; index < sprays_.size(); ++index) {
            emitters.push_back(emitter(index));
        }
        file_["object"] = {{"uuid", "root"},
                           {"type", "Group"},
                           {"name", job_.effect.name},
                           {"children", emitters}};
        if (job_.effect.prewarm > 0) {
            job_.losses.push_back(
                {Loss::Kind::Approximated, "", "", "its prewarm is one run of the schedule"});
        }
        return std::move(file_);
    }

private:
    static std::string uuid_of(const char* kind, std::size_t index) {
        return kind + std::to_string(index);
    }

    /// As numbers, which load without a browser.
    std::string texture_of(const Sprite& sprite) {
        Image upright = *sprite.sheet;
        flip_rows(upright);
        const std::vector<std::uint8_t> bytes = to_bytes(upright);
        const auto [known, fresh] =
            textures_.try_emplace(bytes, uuid_of("texture", textures_.size()));
        if (fresh) {
            constexpr int linear = 1006;
            constexpr int trilinear = 1008;
            file_["images"].push_back({{"uuid", known->second + "_image"},
                                       {"url",
                                        {{"data", bytes},
                                         {"width", upright.size.x},
                                         {"height", upright.size.y},
                                         {"type", "Uint8Array"}}}});
            file_["textures"].push_back({{"uuid", known->second},
                                         {"image", known->second + "_image"},
                                         {"colorSpace", "srgb"},
                                         {"flipY", false},
                                         {"magFilter", linear},
                                         {"minFilter", trilinear},
                                         {"generateMipmaps", true}});
        }
        return known->second;
    }

    void add_drawing(const Spray& spray, const std::string& material, Json& system) {
        const Sprite sprite = spray.sprite.value_or(Sprite{});
        Json look{{"uuid", material},
                  {"type", "MeshBasicMaterial"},
                  {"color", 0xFFFFFF},
                  {"transparent", true},
                  {"blending", std::array{2, 1, 4}.at(static_cast<std::size_t>(sprite.blend))},
                  {"side", 2},
                  {"depthWrite", false},
                  {"premultipliedAlpha", sprite.blend == Sprite::Blend::Multiply}};
        if (spray.sprite) {
            look["map"] = texture_of(sprite);
        }
        file_["materials"].push_back(look);
        const Range size = spray.sprite ? spray.launch.size : Range{};
        const bool stretched = sprite.facing == Sprite::Facing::Velocity;
        if (sprite.aspect != 1 && !stretched) {
            spray.lose(job_, Loss::Kind::Dropped, "billboard", "its aspect");
        }
        if (sprite.softness) {
            spray.lose(job_, Loss::Kind::Dropped, "billboard", "its softness");
        }
        system.update(
            {{"startSize", generator(size)},
             {"instancingGeometry", "quad"},
             {"material", material},
             {"renderMode", std::array{0, 1, 4}.at(static_cast<std::size_t>(sprite.facing))},
             {"renderOrder", sprite.layer},
             {"rendererEmitterSettings",
              stretched ? Json{{"speedFactor", 0}, {"lengthFactor", sprite.aspect}}
                        : Json::object()},
             {"layers", 1},
             {"startTileIndex", generator(0)},
             {"uTileCount", sprite.cells.x},
             {"vTileCount", sprite.cells.y},
             {"blendTiles", sprite.frames > 1}});
    }

    static void add_births(const Spray& spray, Json& system) {
        // An event's births all come at once.
        const double period = spray.event == Spray::Event::Life ? spray.period : 1e-3;
        const auto key = [&](double time, double rate) {
            return Curve::Key{time / period, glm::dvec4{rate}};
        };
        const auto [from, until] = spray.streaming;
        Json bursts = Json::array();
        for (const auto& [time, count] : spray.bursts) {
            bursts.push_back({{"time", time},
                              {"count", generator(std::max(std::round(count), 1.0))},
                              {"probability", std::min(count, 1.0)},
                              {"interval", 0.1},
                              {"cycle", 1}});
        }
        system.update({{"duration", period},
                       {"looping", spray.loops},
                       {"emissionOverTime",
                        spray.rate == 0 || (from == 0 && until >= period)
                            ? generator(spray.rate)
                            : generator(std::array{key(0, 0), key(from, 0), key(from, spray.rate),
                                                   key(until, spray.rate), key(until, 0)})},
                       {"emissionOverDistance", generator(0)},
                       {"emissionBursts", bursts}});
    }

    Json behaviors(std::size_t index, bool sampled, const glm::dmat3& axes) {
        const Spray& spray = sprays_[index];
        Json all = Json::array();
        if (sampled && spray.launch.blur > 0) {
            // The engine throws on a range here, so this is the root mean square of one.
            const double angle = spray.launch.blur / std::sqrt(3.0);
            all.push_back({{"type", "ChangeEmitDirection"}, {"angle", generator(angle)}});
        }
        if (const double strength = glm::length(spray.acceleration); strength > 0) {
            all.push_back({{"type", "ApplyForce"},
                           {"direction", triple(spray.acceleration / strength *
                                                (spray.local ? axes : glm::dmat3{1}))},
                           {"magnitude", generator(strength)}});
        }
        if (spray.drag > 0) {
            all.push_back({{"type", "LimitSpeedOverLife"},
                           {"speed", generator(0)},
                           {"dampen", std::min(spray.drag, 30.0) / 20}});
        }
        for (const auto& [position, strength] : spray.attractors) {
            all.push_back(
                {{"type", "GravityForce"}, {"center", triple(position)}, {"magnitude", strength}});
        }
        for (const auto& [strength, scale, evolution, octaves] : spray.turbulence) {
            // Its three components are one noise at three times, so those must differ.
            all.push_back(
                {{"type", "TurbulenceField"},
                 {"scale", triple(glm::dvec3{2 * scale})},
                 {"velocityMultiplier", triple(glm::dvec3{2 * strength})},
                 {"timeScale", triple(std::max(evolution, 0.3) * glm::dvec3{0.5, 1, 1.5})},
                 {"octaves", octaves}});
        }
        all.push_back({{"type", "ColorOverLife"}, {"color", gradient(spray.color)}});
        all.push_back({{"type", "SizeOverLife"}, {"size", generator(spray.scale.keys)}});
        if (spray.spin.min != 0 || spray.spin.max != 0) {
            all.push_back({{"type", "RotationOverLife"},
                           {"angularVelocity", generator(Range{glm::radians(spray.spin.min),
                                                               glm::radians(spray.spin.max)})}});
        }
        if (spray.sprite && spray.sprite->frames > 1) {
            all.push_back({{"type", "FrameOverLife"},
                           {"frame", generator(std::array{
                                         Curve::Key{0, glm::dvec4{0}},
                                         Curve::Key{1, glm::dvec4{spray.sprite->frames - 1.0}}})}});
        }
        for (std::size_t other = index + 1; other < sprays_.size(); ++other) {
            if (sprays_[other].parent == index) {
                all.push_back({{"type", "EmitSubParticleSystem"},
                               {"subParticleSystem", uuid_of("emitter", other)},
                               {"mode", sprays_[other].event == Spray::Event::Life ? 1 : 0},
                               {"emitProbability", 1},
                               {"useVelocityAsBasis", false}});
            }
        }
        return all;
    }

    Json emitter(std::size_t index) {
        const Spray& spray = sprays_[index];
        const Launch& launch = spray.launch;
        // A child's own place is passed over, so only its shape can hold a direction.
        const bool sampled =
            !launch.jet || spray.parent || (spray.local && !spray.attractors.empty());
        const glm::dmat3 upright = turn_toward(sampled ? glm::vec3{0, 1, 0} : launch.jet->axis);
        const glm::dmat3 axes =
            sampled ? glm::dmat3{1} : glm::dmat3{upright[2], upright[0], upright[1]};
        const glm::vec3 origin = sampled ? glm::vec3{0} : launch.jet->position;
        if (sampled) {
            file_["geometries"].push_back(triangles_at(launch.samples, uuid_of("shape", index)));
        } else if (launch.jet->sine > 0) {
            spray.lose(job_, Loss::Kind::Approximated, "initial",
                       "its cone is as wide, but thicker at its middle");
        }
        const double angle = sampled ? 0 : cone_angle_for(launch.jet->sine);
        Json system{
            {"version", "3.0"},
            {"prewarm", spray.loops && job_.effect.prewarm > 0},
            {"autoDestroy", false},
            {"worldSpace", !spray.local},
            {"onlyUsedByOther", spray.parent.has_value()},
            {"shape", sampled
                          ? Json{{"type", "mesh_surface"}, {"geometry", uuid_of("shape", index)}}
                          : Json{{"type", "cone"},
                                 {"radius", 0},
                                 {"angle", angle},
                                 {"arc", glm::radians(360.0)},
                                 {"thickness", 1}}},
            {"startLife", generator(launch.lifetime)},
            {"startSpeed", generator(launch.speed)},
            {"startRotation",
             generator(Range{glm::radians(spray.angle.min), glm::radians(spray.angle.max)})},
            {"startColor",
             {{"type", "ConstantColor"}, {"color", {{"r", 1}, {"g", 1}, {"b", 1}, {"a", 1}}}}},
            {"behaviors", behaviors(index, sampled, axes)}};
        add_births(spray, system);
        add_drawing(spray, uuid_of("material", index), system);
        return {{"uuid", uuid_of("emitter", index)},
                {"type", "ParticleEmitter"},
                {"name", spray.name},
                {"matrix",
                 {axes[0].x, axes[0].y, axes[0].z, 0, axes[1].x, axes[1].y, axes[1].z, 0, axes[2].x,
                  axes[2].y, axes[2].z, 0, origin.x, origin.y, origin.z, 1}},
                {"ps", system}};
    }

    Job& job_;
    std::vector<Spray> sprays_;
    Json file_;
    std::map<std::vector<std::uint8_t>, std::string> textures_;
};

} // namespace

void export_quarks(Job& job) {
    const Abilities abilities{.children = std::numeric_limits<std::size_t>::max(),
                              .attractors = true,
                              .turbulence = true,
                              .velocity_facing = true};
    const Json file =
        QuarksWriter{job, portable_form(job, abilities, job.effect.exports.quarks)}.write();
    job.output.write(job.stem + ".quarks.json", text_of(file, -1));
    write_losses(job, job.stem + ".quarks.txt");
}

} // namespace mote
