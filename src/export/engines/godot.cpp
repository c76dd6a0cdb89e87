#include "core/turns.hpp"
#include "export/engines/godot_materials.hpp"
#include "export/picture_file.hpp"
#include "export/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {
namespace {

/// Godot's nodes have no schedule, so each burst is a node of its own, and an animation starts
/// them.
class GodotWriter {
public:
    GodotWriter(Job& job, int major, std::vector<Spray> sprays)
        : job_(job), scene_(major), sprays_(std::move(sprays)) {}

    std::string write() {
        scene_.node(scene_.claim_node_name(job_.effect.name), scene_.either("Spatial", "Node3D"),
                    {});
        std::ranges::transform(sprays_, std::back_inserter(names_), [&](const Spray& spray) {
            return scene_.claim_node_name(spray.name);
        });
        for (std::size_t index = 0; index < sprays_.size(); ++index) {
            add_spray(index);
        }
        for (const auto& [place, size] : colliders_) {
            scene_.node(scene_.claim_node_name("collider"), "GPUParticlesCollisionBox3D",
                        {{"transform", place}, {"size", size}});
        }
        add_schedule();
        return scene_.text();
    }

private:
    using Properties = SceneText::Properties;

    std::string texture_of(const Sprite& sprite) {
        const std::vector<std::uint8_t> bytes = to_bytes(*sprite.sheet);
        std::string& known = textures_[bytes];
        if (known.empty() && scene_.four) {
            const std::string name = fmt::format("{}_texture_{}.png", job_.stem, textures_.size());
            job_.output.write(name, or_fail(encode_png(*sprite.sheet, Channels::Rgba)));
            known = scene_.file("Texture2D", name);
        } else if (known.empty()) {
            known = scene_.image_texture(sprite.sheet->size, "RGBA8", bytes, true);
        }
        return known;
    }

    Properties shared_properties(std::size_t index) {
        const Spray& spray = sprays_[index];
        const auto child = std::ranges::find(sprays_, index, &Spray::parent);
        const auto& jet = spray.launch.jet;
        const glm::dmat3 upright = turn_toward(jet ? jet->axis : glm::vec3{0, 0, 1});
        const glm::dmat3 axes =
            jet ? glm::dmat3{upright[2], upright[0], upright[1]} : glm::dmat3{1};
        const glm::dvec3 origin = jet ? jet->position : glm::vec3{0};
        double largest = 0;
        std::ranges::for_each(spray.scale.keys, [&](const Curve::Key& key) {
            largest = std::max(largest, key.value.x * spray.launch.size.max);
        });
        const Box reach = spray.bounds.widened(static_cast<float>(largest) +
                                               0.2F * glm::length(spray.bounds.size()));
        Box seen;
        for (int corner = 0; corner < 8; ++corner) {
            seen.include((glm::dvec3{reach.corner(corner)} - origin) * axes);
        }
        // In local coordinates, gravity turns with the node.
        Spray turned = spray;
        turned.acceleration = spray.local ? spray.acceleration * axes : spray.acceleration;
        Properties all{
            {"transform", scene_.transform(axes, origin)},
            {"lifetime", SceneText::real(std::max(spray.launch.lifetime.max, 0.01))},
            {"local_coords", SceneText::flag(spray.local)},
            {"fixed_fps", "0"},
            {"visibility_aabb",
             SceneText::call("AABB",
                             std::array<double, 6>{seen.least.x, seen.least.y, seen.least.z,
                                                   seen.size().x, seen.size().y, seen.size().z})},
            {"process_material",
             process_material(job_, scene_, turned, child != sprays_.end() ? &*child : nullptr)}};
        if (child != sprays_.end()) {
            all.emplace_back(
                "sub_emitter",
                fmt::format("NodePath(\"../{}\")",
                            names_[static_cast<std::size_t>(child - sprays_.begin())]));
        }
        if (spray.sprite) {
            add_drawing(spray, all);
        }
        return all;
    }

    void add_drawing(const Spray& spray, Properties& all) {
        const Sprite& sprite = *spray.sprite;
        all.emplace_back("draw_pass_1", sprite_mesh(scene_, spray, texture_of(sprite)));
        all.emplace_back("draw_order",
                         sprite.blend == Sprite::Blend::Alpha ? scene_.either("2", "3") : "0");
        all.emplace_back("cast_shadow", "0");
        if (sprite.facing == Sprite::Facing::Velocity) {
            all.emplace_back("transform_align", "3");
        }
        if (sprite.facing != Sprite::Facing::Camera &&
            (sprite.frames > 1 || spray.angle.max != 0 || spray.spin.max != 0)) {
            spray.lose(job_, Loss::Kind::Dropped, "billboard",
                       "only a sprite that faces the camera spins or plays its frames");
        }
    }

    void add_node(const std::string& name, Properties properties, double amount,
                  const Properties& more) {
        constexpr double most = 1 << 23;
        properties.emplace_back("amount",
                                std::to_string(std::lround(std::clamp(amount, 1.0, most))));
        properties.insert(properties.end(), more.begin(), more.end());
        scene_.node(name, scene_.either("Particles", "GPUParticles3D"), properties);
    }

    void add_spray(std::size_t index) {
        const Spray& spray = sprays_[index];
        const Properties shared = shared_properties(index);
        for (const auto& [position, axes, size] : spray.colliders) {
            colliders_.emplace(scene_.transform(axes, position), SceneText::vector(size));
        }
        if (spray.parent) {
            add_node(names_[index], shared, spray.capacity, {{"emitting", "false"}});
            return;
        }
        auto next_name = [&, first = true]() mutable {
            return std::exchange(first, false) ? names_[index] : scene_.claim_node_name(spray.name);
        };

        if (spray.rate > 0) {
            add_stream(spray, next_name(), shared);
        }
        for (const auto& [time, count] : spray.bursts) {
            const std::string own = next_name();
            const bool scheduled = spray.loops || time > 0;
            add_node(own, shared, count,
                     {{"one_shot", "true"},
                      {"explosiveness", "1.0"},
                      {"emitting", SceneText::flag(!scheduled)}});
            if (scheduled) {
                add_track("method", own, {time},
                          fmt::format(R"("values": [{{"args": [], "method": {}"restart"}}])",
                                      scene_.either("", "&")));
            }
        }
        if (!spray.bursts.empty() && spray.loops && spray.launch.lifetime.max > spray.period) {
            spray.lose(job_, Loss::Kind::Approximated, "burst",
                       "each burst ends the particles of the one a loop before");
        }
    }

    void add_stream(const Spray& spray, const std::string& name, const Properties& shared) {
        const auto [from, until] = spray.streaming;
        const bool endless = spray.loops && from == 0 && until >= spray.period;
        add_node(name, shared, spray.rate * spray.launch.lifetime.max,
                 {{"emitting", SceneText::flag(from == 0)},
                  {"preprocess", SceneText::real(endless ? job_.effect.prewarm : 0)}});
        if (!endless) {
            // A looping animation's last moment is its first.
            add_track("value", name + ":emitting", {from, std::min(until, spray.period - 1e-3)},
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
            job_.losses.push_back(
                {Loss::Kind::Approximated, "", "", "only endless streams are prewarmed"});
        }
        double length = job_.effect.duration;
        std::ranges::for_each(sprays_, [&](const Spray& spray) {
            length = std::max(length, spray.parent ? 0 : spray.period);
        });
        schedule_.insert(schedule_.begin(), {{"length", SceneText::real(length)},
                                             {scene_.either("loop", "loop_mode"),
                                              job_.effect.loop ? scene_.either("true", "1")
                                                               : scene_.either("false", "0")}});
        const std::string animation = scene_.resource("Animation", schedule_);
        const Properties held =
            scene_.four ? Properties{{"libraries",
                                      fmt::format("{{\n\"\": {}\n}}",
                                                  scene_.resource(
                                                      "AnimationLibrary",
                                                      {{"_data", fmt::format("{{\n\"play\": {}\n}}",
                                                                             animation)}}))},
                                     {"autoplay", "\"play\""}}
                        : Properties{{"anims/play", animation}, {"autoplay", "\"play\""}};
        scene_.node(scene_.claim_node_name("schedule"), "AnimationPlayer", held);
    }

    Job& job_;
    SceneText scene_;
    std::vector<Spray> sprays_;
    std::vector<std::string> names_;
    std::map<std::vector<std::uint8_t>, std::string> textures_;
    std::set<std::pair<std::string, std::string>> colliders_;
    Properties schedule_;
    int tracks_ = 0;
};

void export_godot(Job& job, int major, const Abilities& abilities, const EngineExport& settings) {
    const std::string scene =
        GodotWriter{job, major, portable_form(job, abilities, settings)}.write();
    job.output.write(job.stem + ".tscn", scene);
    write_losses(job, job.stem + ".tscn.txt");
}

} // namespace

void export_godot4(Job& job) {
    export_godot(job, 4,
                 {.children = 1,
                  .colliders = true,
                  .velocity_facing = true,
                  .random_frame = true,
                  .inherits_velocity = true},
                 job.effect.exports.godot4);
}

void export_godot3(Job& job) {
    export_godot(job, 3, {.random_frame = true}, job.effect.exports.godot3);
}

} // namespace mote
