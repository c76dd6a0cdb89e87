#include "core/rotation.hpp"
#include "export/engines/godot3_materials.hpp"
#include "export/engines/report.hpp"
#include "export/writers/image_operations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {
namespace {

/// Godot's nodes have no schedule, so each burst is a node of its own, and an animation starts
/// them.
class Godot3Writer {
public:
    Godot3Writer(ExportJob& job, std::vector<PortableEmitter> portable_emitters)
        : job_(job), scene_(3), emitters_(std::move(portable_emitters)) {}

    std::string write() {
        scene_.node(scene_.claim_node_name(job_.effect.name), "Spatial", {});
        std::ranges::transform(
            emitters_, std::back_inserter(names_),
            [&](const PortableEmitter& portable) { return scene_.claim_node_name(portable.name); });
        for (std::size_t index = 0; index < emitters_.size(); ++index) {
            add_emitter(index);
        }
        add_schedule();
        return scene_.text();
    }

private:
    using Properties = TscnWriter::Properties;

    std::string texture_of(const Sprite& sprite) {
        const std::vector<std::uint8_t> bytes = to_bytes(*sprite.sheet);
        std::string& known = textures_[bytes];
        if (known.empty()) {
            known = scene_.image_texture(sprite.sheet->size, "RGBA8", bytes, true);
        }
        return known;
    }

    Properties shared_properties(std::size_t index) {
        const PortableEmitter& portable = emitters_[index];
        const auto& cone = portable.launch.cone;
        const glm::dmat3 upright = rotation_toward(cone ? cone->axis : glm::vec3{0, 0, 1});
        const glm::dmat3 axes =
            cone ? glm::dmat3{upright[2], upright[0], upright[1]} : glm::dmat3{1};
        const glm::dvec3 origin = cone ? cone->position : glm::vec3{0};
        double largest = 0;
        std::ranges::for_each(portable.scale.keys, [&](const Curve::Key& key) {
            largest = std::max(largest, key.value.x * portable.launch.size.max);
        });
        const Box padded_bounds = portable.bounds.expanded(
            static_cast<float>(largest) + 0.2F * glm::length(portable.bounds.size()));
        Box local_bounds;
        for (int corner = 0; corner < 8; ++corner) {
            local_bounds.include((glm::dvec3{padded_bounds.corner(corner)} - origin) * axes);
        }
        // In local coordinates, gravity rotates with the node.
        PortableEmitter rotated = portable;
        rotated.acceleration =
            portable.local ? portable.acceleration * axes : portable.acceleration;
        Properties all{
            {"transform", scene_.transform(axes, origin)},
            {"lifetime", TscnWriter::real(std::max(portable.launch.lifetime.max, 0.01))},
            {"local_coords", TscnWriter::flag(portable.local)},
            {"fixed_fps", "0"},
            {"visibility_aabb",
             TscnWriter::call("AABB",
                              std::array<double, 6>{local_bounds.min.x, local_bounds.min.y,
                                                    local_bounds.min.z, local_bounds.size().x,
                                                    local_bounds.size().y, local_bounds.size().z})},
            {"process_material", process_material(job_, scene_, rotated)}};
        if (portable.sprite) {
            add_drawing(portable, all);
        }
        return all;
    }

    void add_drawing(const PortableEmitter& portable, Properties& all) {
        const Sprite& sprite = *portable.sprite;
        all.emplace_back("draw_pass_1", sprite_mesh(scene_, portable, texture_of(sprite)));
        all.emplace_back("draw_order", sprite.blend == Sprite::Blend::Alpha ? "2" : "0");
        all.emplace_back("cast_shadow", "0");
        if (sprite.facing != Sprite::Facing::Camera &&
            (sprite.frames > 1 || portable.angle.max != 0 || portable.spin.max != 0)) {
            portable.warn(job_, ExportWarning::Kind::Dropped, "billboard",
                          "only a sprite that faces the camera spins or plays its frames");
        }
    }

    void add_node(const std::string& name, Properties properties, double amount,
                  const Properties& more) {
        constexpr double maximum = 1 << 23;
        properties.emplace_back("amount",
                                std::to_string(std::lround(std::clamp(amount, 1.0, maximum))));
        properties.insert(properties.end(), more.begin(), more.end());
        scene_.node(name, "Particles", properties);
    }

    void add_emitter(std::size_t index) {
        const PortableEmitter& portable = emitters_[index];
        const Properties shared = shared_properties(index);
        auto next_name = [&, first = true]() mutable {
            return std::exchange(first, false) ? names_[index]
                                               : scene_.claim_node_name(portable.name);
        };

        if (portable.rate > 0) {
            add_stream(portable, next_name(), shared);
        }
        for (const auto& [time, count] : portable.bursts) {
            const std::string node_name = next_name();
            const bool scheduled = portable.loops || time > 0;
            add_node(node_name, shared, count,
                     {{"one_shot", "true"},
                      {"explosiveness", "1.0"},
                      {"emitting", TscnWriter::flag(!scheduled)}});
            if (scheduled) {
                add_track("method", node_name, {time},
                          R"("values": [{"args": [], "method": "restart"}])");
            }
        }
        if (!portable.bursts.empty() && portable.loops &&
            portable.launch.lifetime.max > portable.period) {
            portable.warn(job_, ExportWarning::Kind::Approximated, "burst",
                          "each burst ends the particles of the one a loop before");
        }
    }

    void add_stream(const PortableEmitter& portable, const std::string& name,
                    const Properties& shared) {
        const auto [from, until] = portable.streaming;
        const bool endless = portable.loops && from == 0 && until >= portable.period;
        add_node(name, shared, portable.rate * portable.launch.lifetime.max,
                 {{"emitting", TscnWriter::flag(from == 0)},
                  {"preprocess", TscnWriter::real(endless ? job_.effect.prewarm : 0)}});
        if (!endless) {
            // A looping animation's last moment is its first.
            add_track("value", name + ":emitting", {from, std::min(until, portable.period - 1e-3)},
                      "\"update\": 1,\n\"values\": [true, false]");
        }
    }

    void add_track(const char* type, const std::string& path, const std::vector<double>& times,
                   const std::string& values) {
        const std::string track = fmt::format("tracks/{}/", tracks_++);
        schedule_.insert(
            schedule_.end(),
            {{track + "type", fmt::format("\"{}\"", type)},
             {track + "path", fmt::format("NodePath(\"{}\")", path)},
             {track + "loop_wrap", "false"},
             {track + "keys",
              fmt::format("{{\n\"times\": {},\n\"transitions\": {},\n{}\n}}", scene_.reals(times),
                          scene_.reals(std::vector(times.size(), 1.0)), values)}});
    }

    void add_schedule() {
        if (schedule_.empty()) {
            return;
        }
        if (job_.effect.prewarm > 0) {
            job_.warnings.push_back(
                {ExportWarning::Kind::Approximated, "", "", "only endless streams are prewarmed"});
        }
        double length = job_.effect.duration;
        std::ranges::for_each(emitters_, [&](const PortableEmitter& portable) {
            length = std::max(length, portable.period);
        });
        schedule_.insert(schedule_.begin(), {{"length", TscnWriter::real(length)},
                                             {"loop", TscnWriter::flag(job_.effect.loop)}});
        const std::string animation = scene_.resource("Animation", schedule_);
        scene_.node(scene_.claim_node_name("schedule"), "AnimationPlayer",
                    {{"anims/play", animation}, {"autoplay", "\"play\""}});
    }

    ExportJob& job_;
    TscnWriter scene_;
    std::vector<PortableEmitter> emitters_;
    std::vector<std::string> names_;
    std::map<std::vector<std::uint8_t>, std::string> textures_;
    Properties schedule_;
    int tracks_ = 0;
};

} // namespace

void export_godot3(ExportJob& job) {
    Godot3Writer writer{job, to_portable(job, {.random_frame = true}, job.effect.exports.godot3)};
    job.output.write(job.stem + ".tscn", writer.write());
    write_warnings(job, job.stem + ".tscn.txt");
}

} // namespace mote
