#include "support/crowds.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace mote::test {

std::string crowd(int count, std::string_view shape, std::string_view modules,
                  std::string_view initial, std::string_view members) {
    return fmt::format(
        R"({{"spawn": [{{"type": "burst", "count": {}, "once": true}}], "shape": {}, "modules": [{}], "initial": {{"lifetime": 1e4{}{}}}{}{}}})",
        count, shape, modules, initial.empty() ? "" : ", ", initial, members.empty() ? "" : ", ",
        members);
}

std::string placed(std::string_view expression) {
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

double fastest_of(const Particles& particles) {
    float most = 0;
    for (const ParticleRecord& particle : particles) {
        most = std::max(most, glm::length(particle.velocity));
    }
    return most;
}

double closest_of(const Particles& particles) {
    double least = 1e30;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            least = std::min(least, apart(particles[i].position, particles[j].position));
        }
    }
    return least;
}

glm::dvec3 axis_of(const ParticleRecord& particle, const glm::dvec3& axis) {
    const glm::vec4& turn = particle.orientation;
    return glm::dquat{turn.w, turn.x, turn.y, turn.z} * axis;
}

double density_at(const glm::dvec3& place, const Particles& particles, double reach) {
    double sum = 0;
    for (const ParticleRecord& particle : particles) {
        const double away = apart(particle.position, place);
        sum += away < reach ? particle.mass * std::pow(reach * reach - away * away, 3) : 0;
    }
    return sum * 315 / (64 * std::numbers::pi * std::pow(reach, 9));
}

} // namespace mote::test
