#include "support/particles.hpp"

#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

struct Disc {
    glm::dvec3 position;
    glm::dvec3 normal;
};

/// Returns one disc's interaction energy with all the others, for a spacing of 1 and the weights in
/// the test below.
double energy_of(const Disc& disc, const Particles& all, std::uint32_t own_index) {
    double energy = 0;
    for (const ParticleRecord& other : all) {
        const glm::dvec3 r = glm::dvec3{other.position} - disc.position;
        const glm::dvec3& n = disc.normal;
        const glm::dvec3 m = local_axis_of(other, {0, 1, 0});
        const double s = glm::length(r);
        if (other.birth != own_index && s < 2.2) {
            const double u = s - 1;
            energy +=
                (s > 1 ? 0.4 : 1) * (u * u / 2 - 2 * std::pow(u, 3) / 3.6 + std::pow(u, 4) / 5.76);
            energy += std::exp(1 - s * s) *
                      (0.6 * (std::pow(glm::dot(n, r), 2) + std::pow(glm::dot(m, r), 2)) / 2 +
                       0.15 * glm::dot(n - m, n - m) + 0.25 * std::pow(glm::dot(n + m, r), 2));
        }
    }
    return energy;
}

TEST(OrientedParticles, ForcesAndTorquesAreTheEnergysFiniteDifferences) {
    Scene scene{particle_burst(
        14, R"({"type": "sphere", "radius": 1.3})",
        R"({"type": "oriented", "spacing": 1, "stiffness": 1, "turning": 0.02, "damping": 0,
            "cohesion": 0.4, "coplanarity": 0.6, "conormality": 0.15, "cocircularity": 0.25})")};
    const Particles before = scene.play_to(1.0 / 60).particles();
    const Particles after = scene.play_to(2.0 / 60).particles();
    for (const ParticleRecord& one : before) {
        const Disc disc{one.position, local_axis_of(one, {0, 1, 0})};
        glm::dvec3 force{0};
        glm::dvec3 torque{0};
        for (int axis = 0; axis < 3; ++axis) {
            for (const double nudge : {-1e-5, 1e-5}) {
                glm::dvec3 direction{0};
                direction[axis] = 1;
                force[axis] -=
                    energy_of({disc.position + direction * nudge, disc.normal}, before, one.birth) /
                    (2 * nudge);
                torque[axis] -=
                    energy_of({disc.position, glm::angleAxis(nudge, direction) * disc.normal},
                              before, one.birth) /
                    (2 * nudge);
            }
        }
        const ParticleRecord& later = after[one.birth];
        EXPECT_LT(distance_between(later.velocity * 60.0F, force), 1e-3);
        EXPECT_LT(
            distance_between(glm::cross(disc.normal, local_axis_of(later, {0, 1, 0})) * 60.0 / 0.02,
                             torque),
            0.01 * glm::length(torque) + 2e-3);
    }
}

TEST(OrientedParticles, ARoughSlabFlattensAndACutInItCloses) {
    // The discs form a hexagonal lattice with its middle row missing.
    Scene scene{particle_burst(
        140,
        shape_from_expression("0.14 * [id % 14 + floor(id / 14) % 2 / 2, 0.5 * sin(id * 37), 0.866 "
                              "* (floor(id / 14) + step(70, id))]"),
        R"({"type": "oriented"}, {"type": "drag", "coefficient": 2})")};
    const auto gap = [](const Particles& discs) {
        return mean_of({discs.begin() + 70, discs.begin() + 84}, [&](auto& p) {
            return min_distance_of({p, discs[p.birth - 14]});
        });
    };
    EXPECT_GT(gap(scene.play_to(1.0 / 60).particles()), 0.25);
    const Particles surface = scene.play_to(6).particles();
    EXPECT_LT(gap(surface), 0.17);
    const glm::dvec3 normal = local_axis_of(surface[77], {0, 1, 0});
    for (const ParticleRecord& disc : surface) {
        EXPECT_LT(std::abs(glm::dot(glm::dvec3{disc.position - surface[77].position}, normal)),
                  0.03);
        EXPECT_GT(glm::dot(local_axis_of(disc, {0, 1, 0}), normal), 0.99);
    }
}

} // namespace
} // namespace mote::test
