#include "sim/instance_table.hpp"

#include <glm/matrix.hpp>

namespace mote {
namespace {

struct Record {
    std::uint32_t seed = 0;
    std::uint32_t tick = 0;
    float time = 0;
    float lag = 0;
    std::uint32_t stepping = 0;
    std::uint32_t loops = 0;
    float period = 1;
    float running = 0;
    float from = 0;
    float to = 0;
    float scale = 1;
    float unused = 0;
    glm::mat3x4 transform{1};
};

Record record_of(const Instance& instance, const CompiledEffect& effect) {
    const auto tick = static_cast<double>(instance.tick);
    const auto on_schedule = [&](double steps) {
        return static_cast<float>(effect.loop ? std::fmod(steps, effect.period) : steps);
    };
    constexpr std::uint32_t odd_stride = 0x9E3779B9U;
    return {.seed = instance.seed.value_or(effect.seed + instance.serial * odd_stride),
            .tick = static_cast<std::uint32_t>(instance.tick),
            .time = static_cast<float>(tick / effect.step_rate),
            .lag = instance.clock.lag(),
            .stepping = instance.behind() ? 1U : 0U,
            .loops = effect.loop ? static_cast<std::uint32_t>(tick / effect.period) : 0,
            .period = static_cast<float>(effect.period),
            .running =
                effect.loop ? 1 : static_cast<float>(std::clamp(effect.period - tick, 0.0, 1.0)),
            .from = on_schedule(tick),
            .to = on_schedule(tick + 1),
            .scale = std::cbrt(std::abs(glm::determinant(glm::mat3{instance.transform}))),
            .transform = glm::mat3x4{glm::transpose(instance.transform)}};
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
