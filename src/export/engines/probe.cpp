#include "export/engines/probe.hpp"

#include "export/take.hpp"
#include "sim/inspection.hpp"

#include <glm/geometric.hpp>

#include <numeric>

namespace mote {
namespace {

constexpr std::uint32_t probe_size = 2048;

/// Gathers numbers, and gives the uniform range with their mean and variance.
class Moments {
public:
    void add(double value, double weight = 1) {
        count_ += weight;
        sum_ += weight * value;
        squares_ += weight * value * value;
    }
    [[nodiscard]] double mean() const { return sum_ / std::max(count_, 1.0); }
    [[nodiscard]] Range range() const {
        const double reach = std::min(
            std::sqrt(3 * std::max(squares_ / std::max(count_, 1.0) - mean() * mean(), 0.0)),
            mean());
        return reach > 1e-3 * mean() ? Range{mean() - reach, mean() + reach}
                                     : Range{mean(), mean()};
    }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

Effect alone(const Effect& whole, const Emitter& emitter, const char* spawner, const char* key,
             double amount) {
    Effect effect{.seed = whole.seed,
                  .step_rate = whole.step_rate,
                  .duration = whole.duration,
                  .loop = false,
                  .parameters = whole.parameters,
                  .module_files = whole.module_files};
    effect.emitters = {{.id = emitter.id,
                        .capacity = 2 * probe_size,
                        .placement = emitter.placement,
                        .spawn = {Module{spawner}},
                        .shape = emitter.shape,
                        .initial = emitter.initial}};
    effect.emitters[0].spawn[0][key] = Quantity::constant(amount);
    return effect;
}

std::vector<ParticleRecord> live_particles(const Take& take) {
    std::vector<ParticleRecord> all;
    read_particles(take.simulation(), take.simulation().emitters().front(), {},
                   [&](auto some) { all.insert(all.end(), some.begin(), some.end()); });
    return all;
}

void fit_jet(Launch& launch) {
    const auto count = static_cast<float>(launch.samples.size());
    Box places;
    glm::vec3 mean{0};
    for (const auto& [position, direction] : launch.samples) {
        places.include(position);
        mean += direction / count;
    }
    const glm::vec3 axis = glm::length(mean) > 0 ? glm::normalize(mean) : glm::vec3{0, 1, 0};
    double sines = 0;
    for (const auto& [position, direction] : launch.samples) {
        sines += std::max(1 - std::pow(glm::dot(direction, axis), 2), 0.0) / count;
    }
    // About the angle between neighbouring samples.
    launch.blur = 4 * std::sqrt(std::max(1.0 - glm::length(mean), 0.0) * 2 / count);
    if (glm::length(mean) > 0.8 &&
        glm::length(places.size()) <= 0.01 * launch.speed.max * launch.lifetime.max) {
        launch.jet = {places.middle(), axis, std::sqrt(sines)};
    }
}

} // namespace

Launch measure_launch(Job& job, const Emitter& emitter) {
    // The whole schedule is squeezed into less than the shortest life, so that all are still there.
    constexpr double squeezed = 0.0008;
    Effect effect = alone(job.effect, emitter, "rate", "rate", probe_size / squeezed);
    effect.step_rate = 10000;
    effect.duration = squeezed;
    Take take{job, effect};
    take.go_to(squeezed);

    Launch launch{.color = glm::dvec4{0}};
    Moments speed;
    Moments size;
    Moments lifetime;
    const std::vector<ParticleRecord> particles = live_particles(take);
    for (const ParticleRecord& p : particles) {
        const float pace = glm::length(p.velocity);
        launch.samples.push_back(
            {p.position - p.velocity * p.age, pace > 0 ? p.velocity / pace : glm::vec3{0, 1, 0}});
        launch.mean_velocity += glm::dvec3{p.velocity} / static_cast<double>(particles.size());
        launch.color += glm::dvec4{p.color} / static_cast<double>(particles.size());
        speed.add(pace);
        size.add(p.size);
        lifetime.add(p.lifetime);
    }
    launch.speed = speed.range();
    launch.size = size.range();
    launch.lifetime = lifetime.range();
    fit_jet(launch);
    return launch;
}

Flight measure_flight(Job& job, const Emitter& emitter, std::vector<Module> modules,
                      const Launch& launch) {
    constexpr double longest = 30;
    constexpr int looks = 16;
    Effect effect = alone(job.effect, emitter, "burst", "count", probe_size);
    std::ranges::for_each(modules, [](Module& module) { module.id.clear(); });
    effect.emitters[0].modules = std::move(modules);
    assign_missing_ids(effect);
    Take take{job, effect};

    const double step = 1 / effect.step_rate;
    const auto steps =
        static_cast<int>(std::ceil(std::min(1.5 * launch.lifetime.max, longest) / step));
    Flight flight{.mean_speed = {.keys = {{0, glm::dvec4{std::midpoint(launch.speed.min,
                                                                       launch.speed.max)}}}}};
    glm::dvec3 start{0};
    for (const Launch::Sample& sample : launch.samples) {
        flight.bounds.include(sample.position);
        start += glm::dvec3{sample.position} / static_cast<double>(launch.samples.size());
    }
    Moments deaths;
    std::uint32_t alive = probe_size;
    for (int tick = 1, next_look = 1; tick <= steps && alive > 0; ++tick) {
        job.check_cancelled();
        take.go_to(tick * step);
        const std::uint32_t left = read_slice(take.simulation().emitters().front(), {}).alive;
        deaths.add((tick - 0.5) * step, std::exchange(alive, left) - left);
        // Drag acts soonest at the start, so the looks are closest there.
        if (tick >= next_look && alive > 0) {
            next_look = tick + std::min(tick / 3, steps / looks) + 1;
            glm::dvec3 middle{0};
            Moments speed;
            for (const ParticleRecord& p : live_particles(take)) {
                speed.add(glm::length(p.velocity));
                flight.bounds.include(p.position);
                middle += glm::dvec3{p.position} / static_cast<double>(alive);
            }
            if (alive == probe_size) {
                flight.seconds = tick * step;
                flight.moved = middle - start;
            }
            flight.mean_speed.keys.push_back({tick * step, glm::dvec4{speed.mean()}});
        }
    }
    const bool cut_short =
        alive == 0 &&
        deaths.mean() < std::midpoint(launch.lifetime.min, launch.lifetime.max) * 0.98 - step;
    flight.lifetime = cut_short ? deaths.range() : launch.lifetime;
    std::erase_if(flight.mean_speed.keys,
                  [&](const Curve::Key& key) { return key.t > flight.lifetime.max; });
    std::ranges::for_each(flight.mean_speed.keys,
                          [&](Curve::Key& key) { key.t /= std::max(flight.lifetime.max, step); });
    return flight;
}

} // namespace mote
