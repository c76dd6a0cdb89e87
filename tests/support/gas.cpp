#include "support/gas.hpp"

#include <fmt/format.h>
#include <glm/matrix.hpp>

namespace mote::test {
namespace {

template <class Visit>
void for_each_in(glm::ivec3 size, const Visit& visit) {
    std::size_t index = 0;
    for (int z = 0; z < size.z; ++z) {
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                visit(glm::ivec3{x, y, z}, index++);
            }
        }
    }
}

std::vector<glm::vec4> read_grid(const gpu::Buffer& buffer, glm::ivec3 size) {
    return buffer.read<glm::vec4>(0, volume_of(size));
}

std::size_t index_in(glm::ivec3 size, glm::ivec3 at) {
    const int index = at.x + size.x * (at.y + size.y * at.z);
    return static_cast<std::size_t>(index);
}

} // namespace

std::string inert_gas(std::string_view keys, std::string_view modules, std::string_view members) {
    std::string all{keys};
    for (const char* key : {"buoyancy", "vorticity", "cooling", "dissipation"}) {
        all += all.find(key) == std::string::npos ? fmt::format(R"(, "{}": 0)", key) : "";
    }
    all += all.find("position") == std::string::npos ? R"(, "position": [0, 0, 0])" : "";
    return fmt::format(R"({{"name": "gas", "modules": [{{"type": "gas", {}}}{}{}]{}{}}})", all,
                       modules.empty() ? "" : ", ", modules, members.empty() ? "" : ", ", members);
}

GasProbe::GasProbe(Scene& scene) : scene_(scene) {
    if (scene.simulation().instance({}).needs_reset) {
        scene.simulation().force_step({});
    }
}

const GasFields& GasProbe::fields() const {
    return std::ranges::find_if(scene_.simulation().emitters(), &RunningEmitter::gas)
        ->gas()
        ->fields();
}

glm::vec3 GasProbe::position_of(glm::vec3 cell) const {
    return grid().cell_to_effect * glm::vec4{cell, 1};
}

void GasProbe::wake() const {
    fields().keep_awake({}, scene_.simulation().instance({}).tick);
}

void GasProbe::set_contents(const Field& field) const {
    std::vector<glm::vec4> values;
    for_each_in(grid().cells, [&](glm::ivec3 cell, std::size_t /*index*/) {
        values.emplace_back(field(position_of(glm::vec3{cell} + 0.5F)), 0);
    });
    fields().contents.write(values);
    wake();
}

void GasProbe::set_velocity(const Field& field) const {
    std::vector<glm::vec4> values(volume_of(grid().faces()));
    for_each_in(grid().faces(), [&](glm::ivec3 face, std::size_t index) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 at = glm::vec3{face} + 0.5F;
            at[axis] -= 0.5F;
            values[index][axis] = field(position_of(at))[axis];
        }
    });
    fields().velocity.write(values);
    wake();
}

glm::dvec3 GasProbe::total(const std::function<double(glm::vec3)>& weight) const {
    const std::vector<glm::vec4> values = read_grid(fields().contents, grid().cells);
    glm::dvec3 sum{0};
    for_each_in(grid().cells, [&](glm::ivec3 cell, std::size_t index) {
        sum +=
            glm::dvec3{values[index]} * (weight ? weight(position_of(glm::vec3{cell} + 0.5F)) : 1);
    });
    return sum * static_cast<double>(glm::determinant(grid().cell_to_effect));
}

glm::vec3 GasProbe::peak() const {
    glm::vec3 peak{0};
    for (const glm::vec4& value : read_grid(fields().contents, grid().cells)) {
        peak = glm::max(peak, glm::vec3{value});
    }
    return peak;
}

glm::dvec3 GasProbe::centre_of_smoke() const {
    glm::dvec3 moments;
    for (int axis = 0; axis < 3; ++axis) {
        moments[axis] = total([&](glm::vec3 position) { return position[axis]; }).x;
    }
    return moments / total().x;
}

double GasProbe::rms_speed(const gpu::Buffer& velocity) const {
    const std::vector<glm::vec4> values = read_grid(velocity, grid().faces());
    double sum = 0;
    for_each_in(grid().cells, [&](glm::ivec3 cell, std::size_t /*index*/) {
        const glm::dvec3 own{values[index_in(grid().faces(), cell)]};
        sum += glm::dot(own, own);
    });
    return std::sqrt(sum / static_cast<double>(volume_of(grid().cells)));
}

double GasProbe::rms_divergence(const gpu::Buffer& velocity) const {
    const std::vector<glm::vec4> values = read_grid(velocity, grid().faces());
    double sum = 0;
    for_each_in(grid().cells, [&](glm::ivec3 cell, std::size_t /*index*/) {
        double outflow = 0;
        for (int axis = 0; axis < (grid().is_sheet() ? 2 : 3); ++axis) {
            glm::ivec3 next = cell;
            ++next[axis];
            outflow += values[index_in(grid().faces(), next)][axis] -
                       values[index_in(grid().faces(), cell)][axis];
        }
        sum += outflow * outflow;
    });
    return std::sqrt(sum / static_cast<double>(volume_of(grid().cells))) / grid().cell_width;
}

glm::vec3 GasProbe::velocity_at(const gpu::Buffer& velocity, glm::vec3 position) const {
    const glm::ivec3 cell{glm::inverse(grid().cell_to_effect) * glm::vec4{position, 1}};
    return velocity.read<glm::vec4>(index_in(grid().faces(), cell), 1).front();
}

GasProbe::Field ball_of(glm::vec3 contents, glm::vec3 centre, float radius) {
    return [=](glm::vec3 position) {
        return glm::distance(position, centre) < radius ? contents : glm::vec3{0};
    };
}

GasProbe::Field everywhere(glm::vec3 value) {
    return [=](glm::vec3 /*position*/) { return value; };
}

} // namespace mote::test
