#include "export/engines/godot4/births.hpp"

#include "effect/analysis/capacity.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/analysis/value_bounds.hpp"
#include "export/baking/export_playback.hpp"
#include "export/engines/godot4/shader_writer.hpp"
#include "export/engines/probe.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <regex>

namespace mote::godot4 {
namespace {

/// A row takes about 100 bytes of the scene's text, so only a crowded emitter gets many.
double max_rows_for(double births) {
    return std::clamp(std::ceil(births), 1024.0, 4096.0);
}

bool changes_over_time(const Effect& effect, const Module& module) {
    return module.any_quantity([](const Quantity& one) {
        return one.changes_over_time() || one.has_keyframes();
    }) || std::ranges::any_of(variables_in(module, effect.parameters), [](std::string_view name) {
               return name == "time" || name == "schedule" || name == "id";
           });
}

/// Returns the emitter with nothing that changes a particle after its birth.
Effect probe_of(const Effect& effect, const Emitter& emitter, std::vector<Module> spawn) {
    Effect probe = isolated(effect, emitter, std::move(spawn));
    Module stores_orientation{module_ids::tumble};
    stores_orientation[keys::tumble::rate] = Quantity::constant(0);
    probe.emitters[0].modules = {stores_orientation};
    return probe;
}

/// Adds the particles that have been born since the last call. They have flown in straight lines.
void add_new_births(const ExportPlayback& playback, double now, std::uint32_t& next,
                    BirthTable& table) {
    for (const ParticleRecord& p : live_particles(playback)) {
        if (p.birth >= next) {
            next = p.birth + 1;
            table.rows.push_back({p.position - p.velocity * p.age,
                                  std::max(static_cast<float>(now) - p.age, 0.0F), p.velocity,
                                  p.lifetime, p.color, p.orientation, p.size, p.mass});
        }
    }
}

/// Finds each row's nearest neighbours by position, velocity and, if it matters, time.
void link_similar_rows(BirthTable& table) {
    std::vector<Birth>& rows = table.rows;
    Box positions;
    Box velocities;
    for (const Birth& birth : rows) {
        positions.include(birth.position);
        velocities.include(birth.velocity);
    }
    const glm::vec3 weights =
        1.0F / glm::max(glm::vec3{glm::length(positions.size()), glm::length(velocities.size()),
                                  table.changes ? 0.1 * table.cycle : 1e9},
                        1e-6F);
    std::vector<std::pair<float, std::size_t>> distances(rows.size());
    for (Birth& birth : rows) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const glm::vec3 apart{glm::distance(birth.position, rows[row].position),
                                  glm::distance(birth.velocity, rows[row].velocity),
                                  birth.time - rows[row].time};
            distances[row] = {glm::length(apart * weights), row};
        }
        // The very nearest would leave gaps between clusters.
        const std::size_t ranks =
            std::min<std::size_t>(rows.size(), table.births > 8 * rows.size() ? 16 : 6);
        std::ranges::partial_sort(distances,
                                  distances.begin() + static_cast<std::ptrdiff_t>(ranks));
        birth.similar_rows = {distances[ranks / 2].second, distances[ranks - 1].second};
    }
}

BirthTable finished(BirthTable table, double spawn_scale) {
    std::ranges::stable_sort(table.rows, {}, &Birth::time);
    table.births = static_cast<std::uint32_t>(
        std::min(std::round(static_cast<double>(table.rows.size()) / spawn_scale), 1e9));
    for (const Birth& birth : table.rows) {
        constexpr float coasting_seconds = 3;
        table.longest_life = std::max(table.longest_life, double{birth.lifetime});
        table.reach.include(Box{birth.position, birth.position}.expanded(
            birth.size + glm::length(birth.velocity) * std::min(birth.lifetime, coasting_seconds)));
    }
    link_similar_rows(table);
    return table;
}

bool launch_changes(const Effect& effect, const Emitter& emitter) {
    return moves(effect, emitter) || changes_over_time(effect, emitter.shape) ||
           changes_over_time(effect, emitter.initial) || emitter.shape.has(Trait::UsesCharacter);
}

/// Replaces the parent in a sub-emitter's expressions by the average of its births.
Emitter with_average_parent(Emitter emitter, const BirthTable& parent) {
    glm::dvec4 color{0};
    double size = 0;
    for (const Birth& birth : parent.rows) {
        color += glm::dvec4{birth.color} / static_cast<double>(parent.rows.size());
        size += birth.size / static_cast<double>(parent.rows.size());
    }
    for (Module* module : {&emitter.shape, &emitter.initial}) {
        for (const Parameter& parameter : module->type->parameters) {
            auto* quantity = std::get_if<Quantity>(&(*module)[parameter.name]);
            if (quantity == nullptr || !quantity->is_expression()) {
                continue;
            }
            for (const auto& [name, code] : {std::pair{"size", literal(size)},
                                             {"color", literal(color, 4)},
                                             {"life", "schedule"}}) {
                quantity->expression = std::regex_replace(
                    quantity->expression, std::regex{fmt::format(R"(\bparent\.{}\b)", name)}, code);
            }
        }
    }
    return emitter;
}

} // namespace

bool moves(const Effect& effect, const Emitter& emitter) {
    Module placement = emitter.placement;
    placement[keys::placement::travel] = Quantity::constant(0); // It is a curve even with no path.
    return changes_over_time(effect, placement) || placement.sets(keys::placement::path) ||
           !bones_named_by(placement).empty();
}

BirthTable record_births(ExportJob& job, const Effect& effect, const Emitter& emitter) {
    std::vector<Module> spawn = emitter.spawn;
    std::erase_if(
        spawn, [](const Module& one) { return one.type->births->per == BirthRule::Per::Trigger; });
    BirthTable table{.repeats =
                         effect.loop && !std::ranges::all_of(spawn,
                                                             [](const Module& one) {
                                                                 return one.has(Trait::Burst) &&
                                                                        one.get(keys::burst::once);
                                                             }),
                     .changes = launch_changes(effect, emitter)};
    Effect probe = probe_of(effect, emitter, std::move(spawn));
    Emitter& own = probe.emitters[0];
    own.duration = emitter.duration;
    own.inherit = emitter.inherit;

    Effect immortal = probe;
    immortal.emitters[0].initial[keys::initial::lifetime] = Quantity::constant(effect.duration);
    immortal.emitters[0].capacity.reset();
    const double per_run = std::max(plan_capacities(immortal).at(own.id).required, 1.0);
    constexpr double most_runs = 4;
    const double max_rows = max_rows_for(per_run);
    const double spawn_scale = std::min(max_rows / per_run, 1.0);
    table.cycle = effect.duration *
                  (table.repeats ? std::clamp(std::floor(max_rows / per_run), 1.0, most_runs) : 1);
    own.scalability.spawn_scale_ultra = spawn_scale;
    own.delay = emitter.delay;
    probe.loop = table.repeats;

    ExportPlayback playback{job, probe};
    const double steps = std::ceil((emitter.delay + table.cycle) * effect.step_rate);
    const double shortest_life =
        value_bounds(emitter.initial, keys::initial::lifetime, effect.parameters).min;
    const double interval = std::max(std::floor(shortest_life * effect.step_rate) - 1, 1.0);
    std::uint32_t next = 0;
    for (double step = 0; step < steps;) {
        step = std::min(step + interval, steps);
        playback.seek(step / effect.step_rate);
        add_new_births(playback, step / effect.step_rate - emitter.delay, next, table);
    }
    return finished(std::move(table), spawn_scale);
}

BirthTable record_child_births(ExportJob& job, const Effect& effect, const Emitter& child,
                               const BirthTable& parent) {
    const Emitter emitter = with_average_parent(child, parent);
    // The parent's life is compressed into less than any lifetime, so that every particle is still
    // alive.
    constexpr double squeezed = 0.0008;
    Module rate{module_ids::rate};
    rate[keys::rate::rate] = Quantity::constant(max_rows_for(0) / squeezed);
    Effect probe = probe_of(effect, emitter, {rate});
    probe.step_rate = 10000;
    probe.duration = squeezed;
    ExportPlayback playback{job, probe};
    playback.seek(squeezed);
    BirthTable table{.cycle = squeezed, .changes = launch_changes(effect, emitter)};
    std::uint32_t next = 0;
    add_new_births(playback, squeezed, next, table);
    return finished(std::move(table), 1);
}

EmitterPath record_path(ExportJob& job, const Effect& effect, const Emitter& emitter) {
    constexpr double samples = 128;
    Module rate{module_ids::rate};
    rate[keys::rate::rate] = Quantity::constant(samples / effect.duration);
    Emitter marker{.id = emitter.id, .placement = emitter.placement};
    marker.initial[keys::initial::lifetime] = Quantity::constant(2 * effect.duration);
    ExportPlayback playback{job, probe_of(effect, marker, {rate})};
    playback.seek(effect.duration);
    EmitterPath path;
    glm::vec4 rotation{0, 0, 0, 1};
    for (const ParticleRecord& p : live_particles(playback)) {
        // A quaternion and its negative are one rotation, but only the nearer can be interpolated.
        rotation = glm::dot(rotation, p.orientation) < 0 ? -p.orientation : p.orientation;
        path.positions.keys.push_back({1 - p.age / effect.duration, {p.position, 1}});
        path.rotations.keys.push_back({1 - p.age / effect.duration, rotation});
    }
    return path;
}

} // namespace mote::godot4
