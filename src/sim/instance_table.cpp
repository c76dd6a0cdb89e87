#include "sim/instance_table.hpp"

#include "effect/limits.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <array>

namespace mote {
namespace {

struct Move {
    glm::vec3 position{0};
    float spare = 0; ///< In `previous`, the share that is drawn.
    glm::vec4 turn{0, 0, 0, 1};
};

struct Record {
    std::uint32_t seed = 0;
    std::uint32_t tick = 0;
    float time = 0;
    float lag = 0;
    std::uint32_t flags = 0;
    std::uint32_t loops = 0;
    float period = 1;
    std::uint32_t looping = 0;
    float from = 0;
    float to = 0;
    float scale = 1;
    std::uint32_t flat_view = 0;
    glm::mat3x4 transform{1};
    glm::vec3 viewer{0};
    float zoom = 1;
    Move previous;
    Move carry;
    std::array<glm::vec4, limits::named_parameters> parameters{};
};

/// Where one space is, as seen from the next.
Move move_between(const glm::mat4& from, const glm::mat4& next) {
    if (next == from) {
        return {};
    }
    const glm::dmat4 seen = glm::inverse(glm::dmat4{next}) * glm::dmat4{from};
    const glm::dmat3 axes{seen};
    const glm::dquat turn = glm::normalize(glm::quat_cast(
        glm::dmat3{glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2])}));
    return {seen[3], 0, glm::dvec4{turn.x, turn.y, turn.z, turn.w} * (turn.w < 0 ? -1.0 : 1.0)};
}

Record record_of(const Instance& instance, const CompiledEffect& effect) {
    const auto tick = static_cast<double>(instance.tick);
    const auto on_schedule = [&](double steps) {
        return static_cast<float>(effect.loop ? std::fmod(steps, effect.period) : steps);
    };
    const Camera& viewer = effect.camera;
    constexpr std::uint32_t odd_stride = 0x9E3779B9U;
    Record record{.seed = instance.seed.value_or(effect.seed + instance.serial * odd_stride),
                  .tick = static_cast<std::uint32_t>(instance.tick),
                  .time = static_cast<float>(tick / effect.step_rate),
                  .lag = instance.clock.lag(),
                  .flags = (instance.behind() ? 1U : 0U) | (instance.stopped ? 2U : 0U) |
                           (instance.heard && tick >= instance.origin ? 4U : 0U),
                  .loops = effect.loop ? static_cast<std::uint32_t>(tick / effect.period) : 0,
                  .period = static_cast<float>(effect.period),
                  .looping = effect.loop ? 1U : 0U,
                  .from = on_schedule(tick),
                  .to = on_schedule(tick + 1),
                  .scale = std::cbrt(std::abs(glm::determinant(glm::mat3{instance.transform}))),
                  .flat_view = viewer.height ? 1U : 0U,
                  .transform = glm::mat3x4{glm::transpose(instance.transform)},
                  .viewer = viewer.position,
                  .zoom = static_cast<float>(
                      1 / viewer.height.value_or(2 * std::tan(glm::radians(viewer.fov) / 2)))};
    const glm::mat4 next = instance.transform_at(instance.tick + 1);
    record.carry = move_between(instance.transform, next);
    record.previous = instance.jump ? move_between(*instance.jump, next) : record.carry;
    record.previous.spare = instance.share;
    for (std::size_t index = 0; const auto& [name, parameter] : effect.parameters) {
        const auto own = instance.parameters.find(name);
        const Range range = parameter.declaration(name).range;
        record.parameters.at(index++) = own == instance.parameters.end()
                                            ? parameter.value
                                            : glm::clamp(own->second, range.min, range.max);
    }
    return record;
}

} // namespace

void upload(const InstanceTable& table, const CompiledEffect& effect, gl::Device& device,
            gl::Buffer& buffer) {
    std::vector<Record> records;
    records.reserve(table.size());
    for (const std::optional<Instance>& instance : table) {
        records.push_back(instance ? record_of(*instance, effect) : Record{});
    }
    gl::reserve(buffer, device, gl::Texel::Uvec4,
                records.size() * sizeof(Record) / sizeof(glm::uvec4));
    buffer.write(records);
}

} // namespace mote
