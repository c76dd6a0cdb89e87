#pragma once

#include "render/view.hpp"
#include "sim/readback/inspection.hpp"

#include <glm/geometric.hpp>

#include <array>

/// Measures how close an image of a fountain of squares is to a supersampled reference. Only red is
/// compared.
namespace mote::fidelity {

using Radiance = std::vector<double>;

/// Returns the mean over each square of `side` pixels.
inline Radiance downsampled(const Image& image, int side) {
    const glm::ivec2 size = image.size / side;
    Radiance radiance(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    for (int y = 0; y < size.y * side; ++y) {
        for (int x = 0; x < size.x * side; ++x) {
            const int from = y * image.size.x + x;
            const int to = y / side * size.x + x / side;
            radiance[static_cast<std::size_t>(to)] +=
                double{image.pixels[static_cast<std::size_t>(from)].r} / (side * side);
        }
    }
    return radiance;
}

/// A square and half of its travel while the shutter is open, in pixels.
struct Streak {
    glm::vec2 centre, sweep;
    float radius;
    double radiance;
};

inline Streak streak_of(const ParticleRecord& particle, const View& view, glm::ivec2 size,
                        float shutter) {
    const auto project = [&](const glm::vec3& position) {
        const glm::vec4 clip = view.world_to_clip * glm::vec4{position, 1};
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

/// Draws a quad as a rasteriser does without antialiasing, lighting the pixels whose centres it
/// covers. A moving quad is stretched along its travel, with the same total radiance.
inline void add_plain_quad(const Streak& streak, glm::ivec2 size, Radiance& radiance) {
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
                radiance[static_cast<std::size_t>(pixel)] += brightness * radius / half_length;
            }
        }
    }
}

/// Draws the exact square with 4×4 samples per pixel, at one instant for each sample that it
/// travels.
inline void add_supersampled(const Streak& streak, glm::ivec2 size, Radiance& radiance) {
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
                radiance[static_cast<std::size_t>(pixel)] +=
                    streak.radiance / (side * side * instants);
            }
        }
    }
}

inline Radiance minus(Radiance a, const Radiance& b) {
    std::ranges::transform(a, b, a.begin(), std::minus{});
    return a;
}

/// Returns the sum of the magnitudes.
inline double l1_norm(const Radiance& radiance) {
    double sum = 0;
    for (const double one : radiance) {
        sum += std::abs(one);
    }
    return sum;
}

/// Each error is a fraction of the total radiance.
struct Errors {
    double blocks;                 ///< Against the geometry shader's image, over 8×8 pixels.
    double pixels, plain_pixels;   ///< Against 16 samples a pixel: Mote's, and plain quads'.
    double changes, plain_changes; ///< The same for the change from one frame to the next.
};

/// `draw(exact, size)` returns the current image, from the geometry shader if `exact`. `step()`
/// advances the simulation, and returns the particles.
template <class Step, class Draw>
Errors measure(const Camera& camera, glm::ivec2 size, float shutter, const Step& step,
               const Draw& draw) {
    std::array<Radiance, 2> own;
    std::array<Radiance, 2> plain;
    double total = 0;
    for (std::size_t frame = 0; frame < 2; ++frame) {
        Radiance reference(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
        Radiance quads = reference;
        const View view{camera, size};
        for (const ParticleRecord& particle : step()) {
            const Streak streak = streak_of(particle, view, size, shutter);
            add_supersampled(streak, size, reference);
            add_plain_quad(streak, size, quads);
        }
        own.at(frame) = minus(downsampled(draw(false, size), 1), reference);
        plain.at(frame) = minus(quads, reference);
        total = l1_norm(reference);
    }
    return {
        64 * l1_norm(minus(downsampled(draw(false, size), 8), downsampled(draw(true, size), 8))) /
            total,
        l1_norm(own[1]) / total, l1_norm(plain[1]) / total, l1_norm(minus(own[1], own[0])) / total,
        l1_norm(minus(plain[1], plain[0])) / total};
}

} // namespace mote::fidelity
