#include "export/engines/probe.hpp"

#include <glm/geometric.hpp>

#include <numeric>

namespace mote {
namespace {

constexpr std::uint32_t probe_size = 2048;

/// Accumulates numbers, and returns the uniform range that has their mean and variance.
class Moments {
public:
    void add(double value, double weight = 1) {
        count_ += weight;
        sum_ += weight * value;
        squares_ += weight * value * value;
    }
    [[nodiscard]] double mean() const { return sum_ / std::max(count_, 1.0); }
    [[nodiscard]] Range range() const {
        const double half_range = std::min(
            std::sqrt(3 * std::max(squares_ / std::max(count_, 1.0) - mean() * mean(), 0.0)),
            mean());
        return half_range > 1e-3 * mean() ? Range{mean() - half_range, mean() + half_range}
                                          : Range{mean(), mean()};
    }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

Effect spawning_only(const Effect& original, const Emitter& emitter, ModuleId type, KeyName key,
                     double amount) {
    Module spawner{type};
    spawner[key] = Quantity::constant(amount);
    return isolated(original, emitter, {spawner});
}

void fit_cone(SpawnDistribution& launch) {
    const auto count = static_cast<float>(launch.samples.size());
    Box positions;
    glm::vec3 mean{0};
    for (const auto& [position, direction] : launch.samples) {
        positions.include(position);
        mean += direction / count;
    }
    const glm::vec3 axis = glm::length(mean) > 0 ? glm::normalize(mean) : glm::vec3{0, 1, 0};
    double sines = 0;
    for (const auto& [position, direction] : launch.samples) {
        sines += std::max(1 - std::pow(glm::dot(direction, axis), 2), 0.0) / count;
    }
    // This is roughly the angle between neighbouring samples.
    launch.direction_jitter = 4 * std::sqrt(std::max(1.0 - glm::length(mean), 0.0) * 2 / count);
    if (glm::length(mean) > 0.8 &&
        glm::length(positions.size()) <= 0.01 * launch.speed.max * launch.lifetime.max) {
        launch.cone = {positions.centre(), axis, std::sqrt(sines)};
    }
}

} // namespace

Effect isolated(const Effect& original, const Emitter& emitter, std::vector<Module> spawn) {
    Effect effect{.seed = original.seed,
                  .step_rate = original.step_rate,
                  .duration = original.duration,
                  .loop = false,
                  .parameters = original.parameters,
                  .character = original.character,
                  .module_files = original.module_files};
    effect.emitters = {{.id = emitter.id,
                        .capacity = 2 * probe_size,
                        .placement = emitter.placement,
                        .spawn = std::move(spawn),
                        .shape = emitter.shape,
                        .initial = emitter.initial}};
    return effect;
}

std::vector<ParticleRecord> live_particles(const ExportPlayback& playback) {
    std::vector<ParticleRecord> all;
    read_particles(playback.simulation(), playback.simulation().emitters().front(), {},
                   [&](auto some) { all.insert(all.end(), some.begin(), some.end()); });
    return all;
}

SpawnDistribution measure_spawn_distribution(ExportJob& job, const Emitter& emitter) {
    // The whole schedule is compressed into less than the shortest lifetime, so that every particle
    // is still alive.
    constexpr double squeezed = 0.0008;
    Effect effect = spawning_only(job.effect, emitter, module_ids::rate, keys::rate::rate,
                                  probe_size / squeezed);
    effect.step_rate = 10000;
    effect.duration = squeezed;
    ExportPlayback playback{job, effect};
    playback.seek(squeezed);

    SpawnDistribution launch{.color = glm::dvec4{0}};
    Moments speed;
    Moments size;
    Moments lifetime;
    const std::vector<ParticleRecord> particles = live_particles(playback);
    for (const ParticleRecord& p : particles) {
        const float particle_speed = glm::length(p.velocity);
        launch.samples.push_back({p.position - p.velocity * p.age, particle_speed > 0
                                                                       ? p.velocity / particle_speed
                                                                       : glm::vec3{0, 1, 0}});
        launch.mean_velocity += glm::dvec3{p.velocity} / static_cast<double>(particles.size());
        launch.color += glm::dvec4{p.color} / static_cast<double>(particles.size());
        launch.colors.push_back(p.color);
        speed.add(particle_speed);
        size.add(p.size);
        lifetime.add(p.lifetime);
    }
    launch.speed = speed.range();
    launch.size = size.range();
    launch.lifetime = lifetime.range();
    fit_cone(launch);
    return launch;
}

Trajectory measure_trajectory(ExportJob& job, const Emitter& emitter, std::vector<Module> modules,
                              const SpawnDistribution& launch) {
    constexpr double max_seconds = 30;
    constexpr int sample_count = 16;
    Effect effect =
        spawning_only(job.effect, emitter, module_ids::burst, keys::burst::count, probe_size);
    std::ranges::for_each(modules, [](Module& module) { module.id.clear(); });
    effect.emitters[0].modules = std::move(modules);
    assign_missing_ids(effect);
    ExportPlayback playback{job, effect};

    const double step = 1 / effect.step_rate;
    const auto steps =
        static_cast<int>(std::ceil(std::min(1.5 * launch.lifetime.max, max_seconds) / step));
    Trajectory trajectory{
        .mean_speed = {
            .keys = {{0, glm::dvec4{std::midpoint(launch.speed.min, launch.speed.max)}}}}};
    glm::dvec3 start{0};
    for (const SpawnDistribution::Sample& sample : launch.samples) {
        trajectory.bounds.include(sample.position);
        start += glm::dvec3{sample.position} / static_cast<double>(launch.samples.size());
    }
    Moments deaths;
    std::uint32_t alive = probe_size;
    for (int tick = 1, next_sample = 1; tick <= steps && alive > 0; ++tick) {
        job.check_cancelled();
        playback.seek(tick * step);
        const std::uint32_t survivors =
            read_slice(playback.simulation(), playback.simulation().emitters().front(), {}).alive;
        deaths.add((tick - 0.5) * step, std::exchange(alive, survivors) - survivors);
        // Drag changes the speed fastest at the start, so the samples are densest there.
        if (tick >= next_sample && alive > 0) {
            next_sample = tick + std::min(tick / 3, steps / sample_count) + 1;
            glm::dvec3 centroid{0};
            Moments speed;
            for (const ParticleRecord& p : live_particles(playback)) {
                speed.add(glm::length(p.velocity));
                trajectory.bounds.include(p.position);
                centroid += glm::dvec3{p.position} / static_cast<double>(alive);
            }
            if (alive == probe_size) {
                trajectory.seconds = tick * step;
                trajectory.moved = centroid - start;
            }
            trajectory.mean_speed.keys.push_back({tick * step, glm::dvec4{speed.mean()}});
        }
    }
    const bool cut_short =
        alive == 0 &&
        deaths.mean() < std::midpoint(launch.lifetime.min, launch.lifetime.max) * 0.98 - step;
    trajectory.lifetime = cut_short ? deaths.range() : launch.lifetime;
    std::erase_if(trajectory.mean_speed.keys,
                  [&](const Curve::Key& key) { return key.t > trajectory.lifetime.max; });
    std::ranges::for_each(trajectory.mean_speed.keys, [&](Curve::Key& key) {
        key.t /= std::max(trajectory.lifetime.max, step);
    });
    return trajectory;
}

} // namespace mote
