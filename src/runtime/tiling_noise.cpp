#include "runtime/tiling_noise.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/noise.hpp>

namespace mote {
namespace {

glm::vec3 corner_of_cube(std::size_t number) {
    return {number & 1U, number >> 1U & 1U, number >> 2U};
}

} // namespace

const glm::vec3& TilingNoise::slope_at(const glm::vec3& corner) {
    const auto [entry, fresh] = slopes_.try_emplace({corner.x, corner.y, corner.z});
    for (int axis = 0; fresh && axis < 3; ++axis) {
        // The noise is zero at a corner, and very near it no other corner counts.
        constexpr float step = 1.0F / 512;
        glm::vec3 near = corner;
        near[axis] += step;
        entry->second[axis] = glm::perlin(near, period_) / step;
    }
    return entry->second;
}

float TilingNoise::operator()(const glm::vec3& at) {
    if (const glm::vec3 cell = glm::floor(at); cell != cell_) {
        cell_ = cell;
        for (std::size_t corner = 0; corner < cell_slopes_.size(); ++corner) {
            cell_slopes_.at(corner) = slope_at(cell + corner_of_cube(corner));
        }
    }
    const glm::vec3 within = at - cell_;
    const glm::vec3 faded = within * within * within * (within * (6.0F * within - 15.0F) + 10.0F);
    float sum = 0;
    for (std::size_t corner = 0; corner < cell_slopes_.size(); ++corner) {
        const glm::vec3 weights = glm::mix(1.0F - faded, faded, corner_of_cube(corner));
        sum += weights.x * weights.y * weights.z *
               glm::dot(cell_slopes_.at(corner), within - corner_of_cube(corner));
    }
    return sum;
}

} // namespace mote
