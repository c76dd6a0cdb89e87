#include "generate_assets/tiling_noise.hpp"

#include <glm/ext/vector_int3_sized.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/noise.hpp>

namespace mote {
namespace {

template <class T>
T faded(T t) {
    return t * t * t * (t * (6.0F * t - 15.0F) + 10.0F);
}

} // namespace

const glm::vec3& TilingNoise::gradient_at(const glm::vec3& corner) {
    constexpr std::int64_t reach = 1 << 20;
    const glm::i64vec3 whole{corner};
    const auto [entry, inserted] =
        gradients_.try_emplace(whole.x + reach * (whole.y + reach * whole.z));
    for (int axis = 0; inserted && axis < 3; ++axis) {
        // The noise is zero at a corner, and very near it no other corner counts.
        constexpr float step = 1.0F / 512;
        glm::vec3 near = corner;
        near[axis] += step;
        entry->second[axis] = glm::perlin(near, period_) / step;
    }
    return entry->second;
}

glm::vec2 TilingNoise::line_at(const glm::vec3& crossing) {
    const glm::vec3 cell = glm::floor(crossing);
    const glm::vec3 fade = faded(crossing - cell);
    glm::vec2 line{0};
    for (const glm::vec3 offset : {glm::vec3{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 1, 1}}) {
        const glm::vec3 weights = glm::mix(1.0F - fade, fade, offset);
        const glm::vec3& gradient = gradient_at(cell + offset);
        line += weights.y * weights.z *
                glm::vec2{glm::dot(gradient, crossing - cell - offset), gradient.x};
    }
    return line;
}

float TilingNoise::operator()(const glm::vec3& at) {
    constexpr glm::vec3 along{1, 0, 0};
    if (const glm::vec3 crossing{std::floor(at.x), at.y, at.z}; crossing != crossing_) {
        lines_ = {crossing == crossing_ + along ? lines_[1] : line_at(crossing),
                  line_at(crossing + along)};
        crossing_ = crossing;
    }
    const float within = at.x - crossing_.x;
    return glm::mix(lines_[0].x + lines_[0].y * within, lines_[1].x + lines_[1].y * (within - 1),
                    faded(within));
}

} // namespace mote
