#include "support/particles.hpp"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace mote::test {

std::string particle_burst(int count, std::string_view shape, std::string_view modules,
                           std::string_view initial, std::string_view members) {
    return fmt::format(
        R"({{"spawn": [{{"type": "burst", "count": {}, "once": true}}], "shape": {}, "modules": [{}], "initial": {{"lifetime": 1e4{}{}}}{}{}}})",
        count, shape, modules, initial.empty() ? "" : ", ", initial, members.empty() ? "" : ", ",
        members);
}

std::string shape_from_expression(std::string_view expression) {
    return fmt::format(
        R"({{"type": "line", "from": {{"expression": "{0}"}}, "to": {{"expression": "{0}"}}}})",
        expression);
}

glm::dvec3 momentum_of(const Particles& particles) {
    glm::dvec3 sum{0};
    for (const ParticleRecord& particle : particles) {
        sum += glm::dvec3{particle.velocity * particle.mass};
    }
    return sum;
}

double max_speed_of(const Particles& particles) {
    float maximum = 0;
    for (const ParticleRecord& particle : particles) {
        maximum = std::max(maximum, glm::length(particle.velocity));
    }
    return maximum;
}

double min_distance_of(const Particles& particles) {
    double minimum = 1e30;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            minimum =
                std::min(minimum, distance_between(particles[i].position, particles[j].position));
        }
    }
    return minimum;
}

glm::dvec3 local_axis_of(const ParticleRecord& particle, const glm::dvec3& axis) {
    const glm::vec4& rotation = particle.orientation;
    return glm::dquat{rotation.w, rotation.x, rotation.y, rotation.z} * axis;
}

double density_at(const glm::dvec3& position, const Particles& particles, double radius) {
    double sum = 0;
    for (const ParticleRecord& particle : particles) {
        const double distance = distance_between(particle.position, position);
        sum += distance < radius
                   ? particle.mass * std::pow(radius * radius - distance * distance, 3)
                   : 0;
    }
    return sum * 315 / (64 * std::numbers::pi * std::pow(radius, 9));
}

} // namespace mote::test
