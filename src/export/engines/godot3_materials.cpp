#include "export/engines/godot3_materials.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace mote {
namespace {

using Properties = TscnWriter::Properties;
constexpr auto real = TscnWriter::real;

double in_srgb(double linear) {
    return linear_to_srgb(static_cast<float>(linear));
}

/// A colour ramp has 8 bits and cannot exceed 1, so the ramp is stored in sRGB and the material
/// carries the peak brightness.
glm::dvec4 peak_of(const Curve& color) {
    glm::dvec4 peak{1e-6};
    std::ranges::for_each(color.keys,
                          [&](const Curve::Key& key) { peak = glm::max(peak, key.value); });
    return peak;
}

class ProcessMaterialWriter {
public:
    ProcessMaterialWriter(ExportJob& job, TscnWriter& scene, const PortableEmitter& portable)
        : job_(job), scene_(scene), portable_(portable) {}

    Properties all;

    void launch() {
        const SpawnDistribution& from = portable_.launch;
        // Godot's cone is square, with each angle uniform within the spread. It is round only about
        // +Z.
        const double spread = from.cone ? std::asin(std::min(from.cone->sine, 1.0)) * std::sqrt(1.5)
                                        : from.direction_jitter;
        all = {{"direction", TscnWriter::vector({0, 0, 1})},
               {"spread", real(glm::degrees(spread))}};
        // Godot's damping is the same for all particles, which would let the fastest travel too
        // far. The range of initial speeds is narrowed to compensate.
        const double decay =
            std::max(portable_.drag * (from.lifetime.min + from.lifetime.max) / 4, 1e-6);
        const double mean = (from.speed.min + from.speed.max) / 2;
        const double half_range = (from.speed.max - mean) * -std::expm1(-decay) / decay;
        ranged("initial_velocity", {mean - half_range, mean + half_range});
        all.emplace_back("lifetime_randomness",
                         real(1 - from.lifetime.min / std::max(from.lifetime.max, 1e-9)));
        if (!from.cone) {
            all.insert(all.end(),
                       {{"emission_shape", "4"},
                        {"emission_point_texture", points(&SpawnDistribution::Sample::position)},
                        {"emission_normal_texture", points(&SpawnDistribution::Sample::direction)},
                        {"emission_point_count", std::to_string(from.samples.size())}});
        } else {
            // Godot 3.2 gives a point and directed points one shader, so this is a box of no size.
            all.insert(all.end(), {{"emission_shape", "2"},
                                   {"emission_box_extents", TscnWriter::vector({0, 0, 0})}});
        }
        if (from.cone && from.cone->sine > 0) {
            portable_.warn(job_, ExportWarning::Kind::Approximated, "initial",
                           "its cone becomes a squarish one");
        }
    }

    void forces() {
        all.emplace_back("gravity", TscnWriter::vector(portable_.acceleration));
        if (portable_.drag > 0) {
            ranged("damping", {}); // The curve is added to it.
            all.emplace_back("damping_curve",
                             scene_.curve_texture(portable_.mean_speed, portable_.drag));
            portable_.warn(job_, ExportWarning::Kind::Approximated, "drag",
                           "every particle is braked as the mean one is");
        }
    }

    void appearance() {
        const Range size = portable_.launch.size;
        // Godot randomises the scale toward 1, so the quad has the largest size.
        all.insert(all.end(),
                   {{"scale", real(size.min / std::max(size.max, 1e-9))}, {"scale_random", "1.0"}});
        all.emplace_back("scale_curve", scene_.curve_texture(over_life(portable_.scale), 1));
        std::set<double> stops{0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875};
        std::ranges::for_each(portable_.color.keys,
                              [&](const Curve::Key& key) { stops.insert(key.t); });
        Curve ramp{{}, false};
        for (const double t : stops) {
            const glm::dvec4 fraction = portable_.color.at(t) / peak_of(portable_.color);
            ramp.keys.push_back(
                {t, {in_srgb(fraction.r), in_srgb(fraction.g), in_srgb(fraction.b), fraction.a}});
        }
        all.emplace_back("color_ramp", scene_.gradient_texture(over_life(ramp)));
        if (portable_.launch.lifetime.min < 0.9 * portable_.launch.lifetime.max &&
            portable_.color.keys.front().value != portable_.color.keys.back().value) {
            portable_.warn(job_, ExportWarning::Kind::Approximated, "color_over_life",
                           "it runs over the mean life, so shorter ones end before it does");
        }
        rotation();
        if (const Sprite& sprite = *portable_.sprite; sprite.frames > 1) {
            const double filled =
                static_cast<double>(sprite.frames) / (sprite.cells.x * sprite.cells.y);
            ranged("anim_speed", {filled, filled});
            ranged("anim_offset", {0, sprite.random_frame ? filled : 0});
            portable_.warn(job_, ExportWarning::Kind::Approximated, "billboard",
                           "its frames are not blended");
        }
    }

private:
    /// Godot 3 samples between a value and a fraction of it, so one end of the range must be nearer
    /// to zero, with the same sign.
    void ranged(const std::string& name, Range range) {
        const double far = std::abs(range.max) >= std::abs(range.min) ? range.max : range.min;
        const double near = range.min + range.max - far;
        all.emplace_back(name, real(far));
        const double randomness =
            far == 0 ? 0 : (1 - near / far) / (name == "angular_velocity" ? 2 : 1);
        all.emplace_back(name + "_random", real(randomness));
    }

    /// Godot 3's curves run over the longest life.
    [[nodiscard]] Curve over_life(Curve curve) const {
        const Range life = portable_.launch.lifetime;
        std::ranges::for_each(curve.keys,
                              [&](Curve::Key& key) { key.t *= (1 + life.min / life.max) / 2; });
        return curve;
    }

    /// Godot's angles run clockwise.
    void rotation() {
        const Range angle = portable_.angle;
        const double turns = 360 * std::ceil(angle.max / 360);
        ranged("angle", {turns - angle.max, turns - angle.min});
        ranged("angular_velocity", {-portable_.spin.max, -portable_.spin.min});
    }

    std::string points(glm::vec3 SpawnDistribution::Sample::*member) {
        std::vector<glm::vec3> texels;
        std::ranges::transform(portable_.launch.samples, std::back_inserter(texels), member);
        return scene_.image_texture({texels.size(), 1}, "RGBFloat",
                                    {reinterpret_cast<const std::uint8_t*>(texels.data()),
                                     texels.size() * sizeof(glm::vec3)},
                                    false);
    }

    ExportJob& job_;
    TscnWriter& scene_;
    const PortableEmitter& portable_;
};

} // namespace

std::string process_material(ExportJob& job, TscnWriter& scene, const PortableEmitter& portable) {
    ProcessMaterialWriter writer{job, scene, portable};
    writer.launch();
    writer.forces();
    if (portable.sprite) {
        writer.appearance();
    }
    return scene.resource("ParticlesMaterial", writer.all);
}

std::string sprite_mesh(TscnWriter& scene, const PortableEmitter& portable,
                        const std::string& texture) {
    const Sprite& sprite = *portable.sprite;
    const glm::dvec4 peak = peak_of(portable.color);

    Properties material{
        {"flags_transparent", "true"},
        {"flags_unshaded", "true"},
        {"params_blend_mode", std::array{"1", "0", "3"}.at(static_cast<std::size_t>(sprite.blend))},
        {"params_cull_mode", "2"},
        {"render_priority", std::to_string(std::clamp(sprite.layer, -128, 127))},
        {"vertex_color_use_as_albedo", "true"},
        {"vertex_color_is_srgb", "true"},
        {"albedo_color", TscnWriter::call("Color", std::array{in_srgb(peak.r), in_srgb(peak.g),
                                                              in_srgb(peak.b), peak.a})},
        {"albedo_texture", texture}};
    if (sprite.facing == Sprite::Facing::Camera) {
        material.insert(material.end(),
                        {{"params_billboard_mode", "3"},
                         {"particles_anim_h_frames", std::to_string(sprite.cells.x)},
                         {"particles_anim_v_frames", std::to_string(sprite.cells.y)},
                         {"particles_anim_loop", TscnWriter::flag(sprite.random_frame)}});
    } else {
        material.emplace_back("uv1_scale", TscnWriter::vector({1.0 / glm::dvec2{sprite.cells}, 1}));
    }
    if (sprite.softness) {
        material.insert(material.end(), {{"proximity_fade_enable", "true"},
                                         {"proximity_fade_distance", real(*sprite.softness)}});
    }
    const double width = portable.launch.size.max;
    return scene.resource(
        sprite.facing == Sprite::Facing::Flat ? "PlaneMesh" : "QuadMesh",
        {{"material", scene.resource("SpatialMaterial", material)},
         {"size", TscnWriter::call("Vector2", std::array{width, width * sprite.aspect})}});
}

} // namespace mote
