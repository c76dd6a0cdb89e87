#pragma once

#include "render/view.hpp"
#include "sim/inspection.hpp"

#include <glm/geometric.hpp>

#include <array>

/// How near a picture of a fountain of squares is to the truth. Only red is compared.
namespace mote::fidelity {

using Light = std::vector<double>;

/// The mean over each square of `side` pixels.
inline Light reduced(const Image& image, int side) {
    const glm::ivec2 size = image.size / side;
    Light light(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    for (int y = 0; y < size.y * side; ++y) {
        for (int x = 0; x < size.x * side; ++x) {
            const int from = y * image.size.x + x;
            const int to = y / side * size.x + x / side;
            light[static_cast<std::size_t>(to)] +=
                double{image.pixels[static_cast<std::size_t>(from)].r} / (side * side);
        }
    }
    return light;
}

/// A square and half of its travel while the shutter is open, in pixels.
struct Streak {
    glm::vec2 centre, sweep;
    float radius;
    double light;
};

inline Streak streak_of(const ParticleRecord& particle, const View& view, glm::ivec2 size,
                        float shutter) {
    const auto project = [&](const glm::vec3& place) {
        const glm::vec4 clip = view.world_to_clip * glm::vec4{place, 1};
        return glm::vec3{(glm::vec2{clip.x, -clip.y} / clip.w + 1.0F) / 2.0F * glm::vec2{size},
                         clip.w};
    };
    const glm::vec3 head = project(particle.position);
    const glm::vec2 sweep =
        (head - project(particle.position - particle.velocity * std::min(shutter, particle.age))) /
        2.0F;
    return {glm::vec2{head} - sweep, sweep, particle.size * view.pixels_per_metre / head.z / 2,
            particle.color.r};
}

/// As a rasteriser draws it without antialiasing: it lights the pixels whose centres it covers. A
/// moving one is stretched along its travel, with the same light in all.
inline void add_plain_quad(const Streak& streak, glm::ivec2 size, Light& light) {
    const auto& [centre, sweep, radius, brightness] = streak;
    const float half_length = radius + glm::length(sweep);
    const glm::vec2 along = half_length > radius ? glm::normalize(sweep) : glm::vec2{1, 0};
    const glm::ivec2 first = glm::max(glm::ivec2{centre - half_length - radius}, 0);
    const glm::ivec2 last = glm::min(glm::ivec2{centre + half_length + radius}, size - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 offset = glm::vec2{x, y} + 0.5F - centre;
            if (std::abs(glm::dot(offset, along)) < half_length &&
                std::abs(offset.x * along.y - offset.y * along.x) < radius) {
                const int pixel = y * size.x + x;
                light[static_cast<std::size_t>(pixel)] += brightness * radius / half_length;
            }
        }
    }
}

/// The square itself, at 4×4 samples a pixel, and at an instant for each sample that it travels.
inline void add_supersampled(const Streak& streak, glm::ivec2 size, Light& light) {
    constexpr int side = 4;
    const int instants = 1 + static_cast<int>(2 * side * glm::length(streak.sweep));
    for (int instant = 0; instant < instants; ++instant) {
        const glm::vec2 at =
            streak.centre +
            streak.sweep * (static_cast<float>(2 * instant + 1) / static_cast<float>(instants) - 1);
        const glm::ivec2 first =
            glm::max(glm::ivec2{glm::round((at - streak.radius) * float{side})}, 0);
        const glm::ivec2 end =
            glm::min(glm::ivec2{glm::round((at + streak.radius) * float{side})}, side * size);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const int pixel = y / side * size.x + x / side;
                light[static_cast<std::size_t>(pixel)] += streak.light / (side * side * instants);
            }
        }
    }
}

inline Light minus(Light a, const Light& b) {
    std::ranges::transform(a, b, a.begin(), std::minus{});
    return a;
}

/// The sum of the magnitudes.
inline double amount_of(const Light& light) {
    double sum = 0;
    for (const double one : light) {
        sum += std::abs(one);
    }
    return sum;
}

/// Each is a share of all the light.
struct Errors {
    double blocks;                 ///< Against the geometry shader's picture, over 8×8 pixels.
    double pixels, plain_pixels;   ///< Against 16 samples a pixel: Mote's, and plain quads'.
    double changes, plain_changes; ///< The same for the change from one frame to the next.
};

/// `draw(exact, size)` gives the present picture, by the geometry shader if `exact`. `step()` moves
/// on, and gives the particles.
template <class Step, class Draw>
Errors measure(const Camera& camera, glm::ivec2 size, float shutter, const Step& step,
               const Draw& draw) {
    std::array<Light, 2> own;
    std::array<Light, 2> plain;
    double total = 0;
    for (std::size_t frame = 0; frame < 2; ++frame) {
        Light truth(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
        Light quads = truth;
        const View view{camera, size};
        for (const ParticleRecord& particle : step()) {
            const Streak streak = streak_of(particle, view, size, shutter);
            add_supersampled(streak, size, truth);
            add_plain_quad(streak, size, quads);
        }
        own.at(frame) = minus(reduced(draw(false, size), 1), truth);
        plain.at(frame) = minus(quads, truth);
        total = amount_of(truth);
    }
    return {64 * amount_of(minus(reduced(draw(false, size), 8), reduced(draw(true, size), 8))) /
                total,
            amount_of(own[1]) / total, amount_of(plain[1]) / total,
            amount_of(minus(own[1], own[0])) / total, amount_of(minus(plain[1], plain[0])) / total};
}

} // namespace mote::fidelity
