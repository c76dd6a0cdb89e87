#include "export/engines/godot_materials.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace mote {
namespace {

using Properties = SceneText::Properties;
constexpr auto real = SceneText::real;

double in_srgb(double light) {
    return linear_to_srgb(static_cast<float>(light));
}

/// A ramp has 8 bits and holds nothing above 1, so it is in sRGB and the material has the
/// brightness.
glm::dvec4 peak_of(const Curve& color) {
    glm::dvec4 peak{1e-6};
    std::ranges::for_each(color.keys,
                          [&](const Curve::Key& key) { peak = glm::max(peak, key.value); });
    return peak;
}

class ProcessWriter {
public:
    ProcessWriter(Job& job, SceneText& scene, const Spray& spray)
        : job_(job), scene_(scene), spray_(spray) {}

    Properties all;

    void launch() {
        const Launch& from = spray_.launch;
        // Its cone is square, with each angle even within the spread. It is round only about +Z.
        const double spread =
            from.jet ? std::asin(std::min(from.jet->sine, 1.0)) * std::sqrt(1.5) : from.blur;
        all = {{"direction", SceneText::vector({0, 0, 1})}, {"spread", real(glm::degrees(spread))}};
        // Its damping is the same for all, which would let the fastest run away. So they start less
        // far apart.
        const double fading =
            std::max(spray_.drag * (from.lifetime.min + from.lifetime.max) / 4, 1e-6);
        const double mean = (from.speed.min + from.speed.max) / 2;
        const double reach = (from.speed.max - mean) * -std::expm1(-fading) / fading;
        ranged("initial_velocity", {mean - reach, mean + reach});
        all.emplace_back("lifetime_randomness",
                         real(1 - from.lifetime.min / std::max(from.lifetime.max, 1e-9)));
        if (!from.jet) {
            all.insert(all.end(), {{"emission_shape", scene_.either("4", "5")},
                                   {"emission_point_texture", points(&Launch::Sample::position)},
                                   {"emission_normal_texture", points(&Launch::Sample::direction)},
                                   {"emission_point_count", std::to_string(from.samples.size())}});
        } else if (!scene_.four) {
            // Godot 3.2 gives a point and directed points one shader, so this is a box of no size.
            all.insert(all.end(), {{"emission_shape", "2"},
                                   {"emission_box_extents", SceneText::vector({0, 0, 0})}});
        }
        if (from.jet && from.jet->sine > 0) {
            spray_.lose(job_, Loss::Kind::Approximated, "initial",
                        "its cone becomes a squarish one");
        }
    }

    void forces() {
        all.emplace_back("gravity", SceneText::vector(spray_.acceleration));
        if (spray_.drag > 0) {
            // Godot 3 adds a curve to its value, and 4 multiplies.
            ranged("damping", scene_.four ? Range{1, 1} : Range{});
            all.emplace_back("damping_curve", scene_.curve_texture(spray_.mean_speed, spray_.drag));
            spray_.lose(job_, Loss::Kind::Approximated, "drag",
                        "every particle is braked as the mean one is");
        }
        if (!spray_.colliders.empty()) {
            all.insert(all.end(),
                       {{"collision_mode", spray_.dies_on_hit ? "2" : "1"},
                        {"collision_bounce", real(spray_.bounce)},
                        {"collision_friction", real(std::min(0.2 * spray_.friction, 1.0))}});
        }
    }

    void looks() {
        const Range size = spray_.launch.size;
        if (scene_.four) {
            ranged("scale", size);
        } else { // It drifts toward 1, so the quad has the greatest size.
            all.insert(all.end(), {{"scale", real(size.min / std::max(size.max, 1e-9))},
                                   {"scale_random", "1.0"}});
        }
        all.emplace_back("scale_curve", scene_.curve_texture(over_life(spray_.scale), 1));
        std::set<double> stops{0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875};
        std::ranges::for_each(spray_.color.keys,
                              [&](const Curve::Key& key) { stops.insert(key.t); });
        Curve ramp{{}, false};
        for (const double t : stops) {
            const glm::dvec4 share = spray_.color.at(t) / peak_of(spray_.color);
            ramp.keys.push_back(
                {t, {in_srgb(share.r), in_srgb(share.g), in_srgb(share.b), share.a}});
        }
        all.emplace_back("color_ramp", scene_.gradient_texture(over_life(ramp)));
        if (!scene_.four && spray_.launch.lifetime.min < 0.9 * spray_.launch.lifetime.max &&
            spray_.color.keys.front().value != spray_.color.keys.back().value) {
            spray_.lose(job_, Loss::Kind::Approximated, "color_over_life",
                        "it runs over the mean life, so shorter ones end before it does");
        }
        turning();
        if (const Sprite& sprite = *spray_.sprite; sprite.frames > 1) {
            const double filled =
                static_cast<double>(sprite.frames) / (sprite.cells.x * sprite.cells.y);
            ranged("anim_speed", {filled, filled});
            ranged("anim_offset", {0, sprite.random_frame ? filled : 0});
            spray_.lose(job_, Loss::Kind::Approximated, "billboard", "its frames are not blended");
        }
    }

    void sub_emitter(const Spray& child) {
        const bool streams = child.event == Spray::Event::Life && child.rate > 0;
        double count = 0;
        std::ranges::for_each(child.bursts,
                              [&](const Spray::Burst& burst) { count += burst.count; });
        constexpr std::array<std::pair<const char*, const char*>, 3> modes{
            {{"4", "sub_emitter_amount_at_start"},
             {"2", "sub_emitter_amount_at_end"},
             {"3", "sub_emitter_amount_at_collision"}}};
        const auto [mode, amount] = modes.at(static_cast<std::size_t>(child.event));
        all.emplace_back("sub_emitter_mode", streams ? "1" : mode);
        streams ? all.emplace_back("sub_emitter_frequency", real(child.rate))
                : all.emplace_back(amount, std::to_string(std::max(std::lround(count), 1L)));
        all.emplace_back("sub_emitter_keep_velocity", SceneText::flag(child.inherits_velocity));
        child.lose(job_, Loss::Kind::Approximated, "",
                   "as a sub-emitter it starts at its parent, with one rate or one burst");
    }

private:
    /// Godot 3 draws between a value and a share of it, so one end must be nearer to zero on the
    /// same side.
    void ranged(const std::string& name, Range range) {
        const double far = std::abs(range.max) >= std::abs(range.min) ? range.max : range.min;
        const double near = range.min + range.max - far;
        all.emplace_back(name + (scene_.four ? "_min" : ""), real(scene_.four ? range.min : far));
        const double randomness =
            far == 0 ? 0 : (1 - near / far) / (name == "angular_velocity" ? 2 : 1);
        all.emplace_back(name + (scene_.four ? "_max" : "_random"),
                         real(scene_.four ? range.max : randomness));
    }

    /// Godot 3's curves run over the longest life.
    [[nodiscard]] Curve over_life(Curve curve) const {
        const Range life = spray_.launch.lifetime;
        std::ranges::for_each(curve.keys, [&](Curve::Key& key) {
            key.t *= scene_.four ? 1 : (1 + life.min / life.max) / 2;
        });
        return curve;
    }

    /// Godot's angles run clockwise.
    void turning() {
        const Range angle = spray_.angle;
        const double turns = 360 * std::ceil(angle.max / 360);
        ranged("angle", {turns - angle.max, turns - angle.min});
        ranged("angular_velocity", {-spray_.spin.max, -spray_.spin.min});
    }

    std::string points(glm::vec3 Launch::Sample::*member) {
        std::vector<glm::vec3> texels;
        std::ranges::transform(spray_.launch.samples, std::back_inserter(texels), member);
        return scene_.image_texture({texels.size(), 1}, "RGBFloat",
                                    {reinterpret_cast<const std::uint8_t*>(texels.data()),
                                     texels.size() * sizeof(glm::vec3)},
                                    false);
    }

    Job& job_;
    SceneText& scene_;
    const Spray& spray_;
};

} // namespace

std::string process_material(Job& job, SceneText& scene, const Spray& spray, const Spray* child) {
    ProcessWriter writer{job, scene, spray};
    writer.launch();
    writer.forces();
    if (spray.sprite) {
        writer.looks();
    }
    if (child != nullptr) {
        writer.sub_emitter(*child);
    }
    return scene.resource(scene.either("ParticlesMaterial", "ParticleProcessMaterial"), writer.all);
}

std::string sprite_mesh(SceneText& scene, const Spray& spray, const std::string& texture) {
    const Sprite& sprite = *spray.sprite;
    const glm::dvec4 peak = peak_of(spray.color);

    const std::string prefix = scene.either("params_", "");
    Properties look{
        {scene.either("flags_transparent", "transparency"), scene.either("true", "1")},
        {scene.either("flags_unshaded", "shading_mode"), scene.either("true", "0")},
        {prefix + "blend_mode",
         std::array{"1", "0", "3"}.at(static_cast<std::size_t>(sprite.blend))},
        {prefix + "cull_mode", "2"},
        {"render_priority", std::to_string(std::clamp(sprite.layer, -128, 127))},
        {"vertex_color_use_as_albedo", "true"},
        {"vertex_color_is_srgb", "true"},
        {"albedo_color", SceneText::call("Color", std::array{in_srgb(peak.r), in_srgb(peak.g),
                                                             in_srgb(peak.b), peak.a})},
        {"albedo_texture", texture}};
    if (sprite.facing == Sprite::Facing::Camera) {
        look.insert(look.end(), {{prefix + "billboard_mode", "3"},
                                 {prefix + "billboard_keep_scale", SceneText::flag(scene.four)},
                                 {"particles_anim_h_frames", std::to_string(sprite.cells.x)},
                                 {"particles_anim_v_frames", std::to_string(sprite.cells.y)},
                                 {"particles_anim_loop", SceneText::flag(sprite.random_frame)}});
    } else {
        look.emplace_back("uv1_scale", SceneText::vector({1.0 / glm::dvec2{sprite.cells}, 1}));
    }
    if (sprite.softness) {
        look.insert(look.end(),
                    {{scene.either("proximity_fade_enable", "proximity_fade_enabled"), "true"},
                     {"proximity_fade_distance", real(*sprite.softness)}});
    }
    const double width = scene.four ? 1 : spray.launch.size.max;
    return scene.resource(
        sprite.facing == Sprite::Facing::Flat ? "PlaneMesh" : "QuadMesh",
        {{"material", scene.resource(scene.either("SpatialMaterial", "StandardMaterial3D"), look)},
         {"size", SceneText::call("Vector2", std::array{width, width * sprite.aspect})}});
}

} // namespace mote
