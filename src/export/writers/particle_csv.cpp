#include "export/writers/particle_csv.hpp"

#include "sim/readback/inspection.hpp"

#include <fmt/ranges.h>

#include <ostream>

namespace mote {
namespace {

std::string field(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char character : text) {
        quoted.append(character == '"' ? 2 : 1, character);
    }
    return quoted + '"';
}

} // namespace

void write_particle_csv(const Simulation& simulation, InstanceId instance, std::ostream& out) {
    out << "emitter,id,age,x,y,z,vx,vy,vz,size,r,g,b,a,lifetime,mass,emitter_id,angle,qx,qy,qz,"
           "qw\n";
    for (const RunningEmitter& emitter : simulation.emitters()) {
        if (emitter.compiled().is_trail) {
            continue;
        }
        const std::string name = field(emitter.compiled().name);
        const std::string id = field(emitter.compiled().id);
        read_world_particles(
            simulation, emitter, instance, [&](std::span<const ParticleRecord> batch) {
                fmt::memory_buffer rows;
                for (const ParticleRecord& p : batch) {
                    const auto numbers = {p.age,        p.position.x, p.position.y, p.position.z,
                                          p.velocity.x, p.velocity.y, p.velocity.z, p.size,
                                          p.color.r,    p.color.g,    p.color.b,    p.color.a,
                                          p.lifetime,   p.mass};
                    fmt::format_to(std::back_inserter(rows), "{},{},{},{},{},{},{},{},{}\n", name,
                                   p.birth, fmt::join(numbers, ","), id, p.angle, p.orientation.x,
                                   p.orientation.y, p.orientation.z, p.orientation.w);
                }
                out.write(rows.data(), static_cast<std::streamsize>(rows.size()));
            });
    }
}

} // namespace mote
