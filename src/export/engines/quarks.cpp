#include "core/rotation.hpp"
#include "export/engines/portable.hpp"
#include "export/engines/quarks_generators.hpp"
#include "export/engines/quarks_sprites.hpp"
#include "export/engines/report.hpp"
#include "export/writers/json_text.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace mote {
namespace {

using quarks::generator;

std::string uuid_of(const char* kind, std::size_t index) {
    return kind + std::to_string(index);
}

/// The directions of a three.quarks cone are (r sin(a r), cos(a r)), for r uniform over a disc.
/// Returns the angle a that gives the same spread as `sine`.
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

/// three.quarks has few shapes, but can emit from any mesh along its normals, so each sample
/// becomes a small triangle.
Json triangles_at(const std::vector<SpawnDistribution::Sample>& samples, const std::string& uuid) {
    Box positions;
    std::ranges::for_each(samples, [&](const SpawnDistribution::Sample& sample) {
        positions.include(sample.position);
    });
    const double radius = std::max(
        glm::length(positions.size()) / std::sqrt(static_cast<double>(samples.size())), 2e-3);
    Json corners = Json::array();
    Json indices;
    for (const auto& [position, direction] : samples) {
        const glm::dmat3 axes = rotation_toward(direction);
        for (const glm::dvec3& corner :
             {glm::dvec3{0, 0, 1}, {0.866, 0, -0.5}, {-0.866, 0, -0.5}}) {
            const glm::dvec3 vertex =
                glm::round((glm::dvec3{position} + axes * corner * radius) * 1e5) / 1e5;
            corners.insert(corners.end(), {vertex.x, vertex.y, vertex.z});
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
    QuarksWriter(ExportJob& job, std::vector<PortableEmitter> portable_emitters)
        : job_(job), emitters_(std::move(portable_emitters)) {}

    Json write() {
        file_ = {{"metadata", {{"version", 4.6}, {"type", "Object"}, {"generator", "Mote"}}}};
        Json emitters = Json::array();
        for (std::size_t index = 0; index < emitters_.size(); ++index) {
            emitters.push_back(emitter(index));
        }
        file_["object"] = {{"uuid", "root"},
                           {"type", "Group"},
                           {"name", job_.effect.name},
                           {"children", emitters}};
        job_.warnings.push_back({ExportWarning::Kind::Approximated, "", "",
                                 "it is too dark unless the renderer has a half-float "
                                 "outputBufferType and a toneMapping"});
        if (job_.effect.prewarm > 0) {
            job_.warnings.push_back({ExportWarning::Kind::Approximated, "", "",
                                     "its prewarm is one run of the schedule"});
        }
        return std::move(file_);
    }

private:
    static void add_spawning(const PortableEmitter& portable, Json& system) {
        // All particles of an event spawn at once.
        const double period =
            portable.event == PortableEmitter::Event::Life ? portable.period : 1e-3;
        const auto key = [&](double time, double rate) {
            return Curve::Key{time / period, glm::dvec4{rate}};
        };
        const auto [from, until] = portable.streaming;
        Json bursts = Json::array();
        for (const auto& [time, count] : portable.bursts) {
            bursts.push_back({{"time", time},
                              {"count", generator(std::max(std::round(count), 1.0))},
                              {"probability", std::min(count, 1.0)},
                              {"interval", 0.1},
                              {"cycle", 1}});
        }
        system.update(
            {{"duration", period},
             {"looping", portable.loops},
             {"emissionOverTime",
              portable.rate == 0 || (from == 0 && until >= period)
                  ? generator(portable.rate)
                  : generator(std::array{key(0, 0), key(from, 0), key(from, portable.rate),
                                         key(until, portable.rate), key(until, 0)})},
             {"emissionOverDistance", generator(0)},
             {"emissionBursts", bursts}});
    }

    Json behaviors(std::size_t index, bool sampled, const glm::dmat3& axes) {
        const PortableEmitter& portable = emitters_[index];
        Json all = Json::array();
        if (sampled && portable.launch.direction_jitter > 0) {
            // The engine throws on a range here, so this is the root mean square of one.
            const double angle = portable.launch.direction_jitter / std::sqrt(3.0);
            all.push_back({{"type", "ChangeEmitDirection"}, {"angle", generator(angle)}});
        }
        if (const double strength = glm::length(portable.acceleration); strength > 0) {
            all.push_back({{"type", "ApplyForce"},
                           {"direction", json_vector(portable.acceleration / strength *
                                                     (portable.local ? axes : glm::dmat3{1}))},
                           {"magnitude", generator(strength)}});
        }
        if (portable.drag > 0) {
            all.push_back({{"type", "LimitSpeedOverLife"},
                           {"speed", generator(0)},
                           {"dampen", std::min(portable.drag, 30.0) / 20}});
        }
        for (const auto& [position, strength] : portable.attractors) {
            all.push_back({{"type", "GravityForce"},
                           {"center", json_vector(position)},
                           {"magnitude", strength}});
        }
        for (const auto& [strength, scale, evolution, octaves] : portable.turbulence) {
            // The engine's three components are one noise sampled at three times, so the time
            // scales must differ.
            all.push_back(
                {{"type", "TurbulenceField"},
                 {"scale", json_vector(glm::dvec3{2 * scale})},
                 {"velocityMultiplier", json_vector(glm::dvec3{2 * strength})},
                 {"timeScale", json_vector(std::max(evolution, 0.3) * glm::dvec3{0.5, 1, 1.5})},
                 {"octaves", octaves}});
        }
        return all;
    }

    void add_sub_emitters(std::size_t index, Json& system) {
        const PortableEmitter& portable = emitters_[index];
        for (std::size_t other = index + 1; other < emitters_.size(); ++other) {
            const PortableEmitter& child = emitters_[other];
            if (child.parent != index) {
                continue;
            }
            system["behaviors"].push_back(
                {{"type", "EmitSubParticleSystem"},
                 {"subParticleSystem", uuid_of("emitter", other)},
                 {"mode", child.event == PortableEmitter::Event::Life ? 1 : 0},
                 {"emitProbability", 1},
                 {"useVelocityAsBasis", false}});
            // The engine follows a parent even after it has reused that particle for a new one.
            child.warn(job_, ExportWarning::Kind::Approximated, "",
                       "it spawns in the wrong places unless it is loaded with the code in "
                       "docs/export.md");
            // The engine's prewarm does not age sub-emitters' particles, which would all show at
            // once.
            if (system["prewarm"] == true) {
                system["prewarm"] = false;
                portable.warn(job_, ExportWarning::Kind::Dropped, "",
                              "its prewarm, because it has sub-emitters");
            }
            if (quarks::rotates(portable)) {
                child.warn(job_, ExportWarning::Kind::Approximated, "",
                           "its shape turns about Z with its parent's sprite");
            }
            if (child.rate > 0 && portable.launch.lifetime.min < portable.launch.lifetime.max) {
                child.warn(job_, ExportWarning::Kind::Approximated, "",
                           "it spawns for as long as its longest-lived parent lives");
            }
        }
    }

    Json emitter(std::size_t index) {
        const PortableEmitter& portable = emitters_[index];
        const SpawnDistribution& launch = portable.launch;
        // The engine ignores a sub-emitter's transform, so only its shape can carry a direction.
        const bool sampled =
            !launch.cone || portable.parent || (portable.local && !portable.attractors.empty());
        const glm::dmat3 upright =
            rotation_toward(sampled ? glm::vec3{0, 1, 0} : launch.cone->axis);
        const glm::dmat3 axes =
            sampled ? glm::dmat3{1} : glm::dmat3{upright[2], upright[0], upright[1]};
        const glm::vec3 origin = sampled ? glm::vec3{0} : launch.cone->position;
        if (sampled) {
            file_["geometries"].push_back(triangles_at(launch.samples, uuid_of("shape", index)));
        } else if (launch.cone->sine > 0) {
            portable.warn(job_, ExportWarning::Kind::Approximated, "initial",
                          "its cone is as wide, but thicker at its middle");
        }
        const double angle = sampled ? 0 : cone_angle_for(launch.cone->sine);
        Json system{{"version", "3.0"},
                    {"prewarm", portable.loops && job_.effect.prewarm > 0},
                    {"autoDestroy", false},
                    {"worldSpace", !portable.local},
                    {"onlyUsedByOther", portable.parent.has_value()},
                    {"shape",
                     sampled ? Json{{"type", "mesh_surface"}, {"geometry", uuid_of("shape", index)}}
                             : Json{{"type", "cone"},
                                    {"radius", 0},
                                    {"angle", angle},
                                    {"arc", glm::radians(360.0)},
                                    {"thickness", 1}}},
                    {"startLife", generator(launch.lifetime)},
                    {"startSpeed", generator(quarks::start_speed(portable))},
                    {"behaviors", behaviors(index, sampled, axes)}};
        add_spawning(portable, system);
        sprites_.add(portable, system);
        add_sub_emitters(index, system);
        return {{"uuid", uuid_of("emitter", index)},
                {"type", "ParticleEmitter"},
                {"name", portable.name},
                {"matrix",
                 {axes[0].x, axes[0].y, axes[0].z, 0, axes[1].x, axes[1].y, axes[1].z, 0, axes[2].x,
                  axes[2].y, axes[2].z, 0, origin.x, origin.y, origin.z, 1}},
                {"ps", system}};
    }

    ExportJob& job_;
    std::vector<PortableEmitter> emitters_;
    Json file_;
    quarks::SpriteWriter sprites_{job_, file_};
};

} // namespace

void export_quarks(ExportJob& job) {
    const EngineCapabilities capabilities{.children = std::numeric_limits<std::size_t>::max(),
                                          .attractors = true,
                                          .turbulence = true,
                                          .random_frame = true,
                                          .random_color = true,
                                          .shaped_quads = true,
                                          .frame_curves = true,
                                          .premultiplied_alpha = true};
    const Json file =
        QuarksWriter{job, to_portable(job, capabilities, job.effect.exports.quarks)}.write();
    job.output.write(job.stem + ".quarks.json", json_text(file, -1));
    write_warnings(job, job.stem + ".quarks.txt");
}

} // namespace mote
