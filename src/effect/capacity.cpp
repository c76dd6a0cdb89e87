#include "effect/capacity.hpp"

#include "effect/broods.hpp"
#include "effect/extremes.hpp"
#include "effect/limits.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <deque>

namespace mote {
namespace {

using Per = BirthRule::Per;

class BirthBound;
using Bounds = std::map<std::string, BirthBound>;

/// Nothing times anything, even what is endless, is nothing.
double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

/// How far a curve goes from its start to its end, jumps included.
double length_of(const Curve& curve, int components) {
    const std::vector<glm::dvec4> samples = curve.samples();
    double length = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const glm::dvec3 move{samples[i] - samples[i - 1]};
        length += components == 1 ? std::abs(move.x) : glm::length(move);
    }
    return length;
}

/// How far an emitter's keys move it in one run of its schedule.
double keyed_travel(const Module& placement) {
    const auto travel = [&](std::string_view name, int components) {
        const auto& quantity = std::get<Quantity>(placement[name]);
        const glm::dvec3 most =
            glm::abs(quantity.first) + normal_cutoff * glm::abs(quantity.second);
        return length_of(quantity.curve, components) * std::max({most.x, most.y, most.z});
    };
    const auto* path = std::get_if<Path>(&placement["path"]);
    return travel("position", 3) +
           (path != nullptr ? path->samples(2).length * travel("travel", 1) : 0);
}

bool is_fired(const Effect& effect, const std::string& trigger) {
    bool fired = false;
    for_each_module_in(effect, [&](const Module& module) {
        fired |= module.type->stage == Stage::Event && module["trigger"] == Value{trigger};
    });
    return fired;
}

/// An upper bound on one emitter's births.
class BirthBound {
public:
    /// `firers` are the bounds that trigger spawners take their events from.
    BirthBound(const Effect& effect, const Emitter& emitter, const BirthBound* parent,
               const Bounds& firers)
        : effect_(effect), emitter_(emitter), parent_(parent), firers_(firers),
          lifetime_(extremes(emitter.initial, "lifetime")) {
        for (const Module& spawner : emitter.spawn) {
            double amount = std::ceil(extremes(spawner, spawner.type->births->amount).max);
            if (parent != nullptr && emitter.inherit.sets("births_by_size")) {
                amount = times(amount,
                               std::max(std::pow(parent->largest_size(),
                                                 extremes(emitter.inherit, "births_by_size").max),
                                        1.0));
            }
            amounts_.push_back(amount);
        }
        travel_ = keyed_travel(emitter.placement);
        const double needed = wanted_ = std::ceil(within(std::max(lifetime_.max, step())));
        capacity_ = emitter.capacity.value_or(
            std::isfinite(needed)
                ? static_cast<std::uint32_t>(std::min<double>(needed, limits::automatic_capacity))
                : std::max<std::uint32_t>(
                      unbounded_capacity,
                      static_cast<std::uint32_t>(std::min<std::uint64_t>(
                          brood_of(emitter.shape), limits::automatic_capacity))));
        // As many as would be alive at once, if they flew, stay for ever.
        if (is_rooted(emitter)) {
            lifetime_.max = std::numeric_limits<double>::infinity();
        }
        known_.clear();
    }

    [[nodiscard]] Room room() const {
        return {capacity_,
                static_cast<std::uint32_t>(std::fmin(std::ceil(within(step())), capacity_)),
                largest_size(), wanted_};
    }

private:
    [[nodiscard]] double step() const { return 1 / effect_.step_rate; }

    [[nodiscard]] Range extremes(const Module& module, std::string_view parameter) const {
        return extremes_of(module, parameter, effect_.parameters);
    }

    [[nodiscard]] double largest_size() const {
        double size = extremes(emitter_.initial, "size").max;
        if (parent_ != nullptr && emitter_.inherit.sets("size")) {
            size += times(parent_->largest_size(), extremes(emitter_.inherit, "size").max);
        }
        for (const Module& module : emitter_.modules) {
            if (module.type->built_in() && module.type->id.starts_with("size_")) {
                size = times(size, extremes(module, "scale").max);
            }
        }
        return size;
    }

    // The most of each in any span of `seconds`.

    [[nodiscard]] double within(double seconds) const {
        const auto [known, fresh] = known_.try_emplace(seconds, 0);
        if (!fresh) {
            return known->second;
        }
        double& births = known->second;
        for (std::size_t i = 0; i < amounts_.size(); ++i) {
            const Module& spawner = emitter_.spawn[i];
            births += times(amounts_[i], occasions(spawner, seconds));
            // Each source of a steady stream can round a birth up.
            const Per per = spawner.type->births->per;
            if (per == Per::Second || per == Per::Metre ||
                emitter_.inherit.sets("births_by_size")) {
                births += parent_ != nullptr ? parent_->present(seconds) : 2;
            }
        }
        births *= static_cast<double>(brood_of(emitter_.shape));
        if (capacity_ > 0 && is_rooted(emitter_)) {
            return births = std::min<double>(births, capacity_);
        }
        // No step admits more than the capacity.
        return births = capped(births, capacity_ * (std::ceil(seconds / step()) + 1));
    }

    /// Only a capacity that is set by hand can cap a count. One with no bound has its own
    /// allowance.
    [[nodiscard]] double capped(double count, double most) const {
        return emitter_.capacity && capacity_ > 0 && std::isfinite(count) ? std::min(count, most)
                                                                          : count;
    }

    [[nodiscard]] double present(double seconds) const {
        return is_rooted(emitter_)
                   ? capacity_
                   : capped(within(seconds + lifetime_.max), capacity_ + within(seconds));
    }

    [[nodiscard]] double events(Per kind, double seconds) const {
        if (kind == Per::Collision) {
            return times(collisions_each(), present(seconds));
        }
        // What is killed can die at any age.
        const bool mortal = can_die_early(effect_.modules) || can_die_early(emitter_.modules);
        return kind == Per::Birth
                   ? within(seconds)
                   : capped(within(seconds + lifetime_.max - (mortal ? 0 : lifetime_.min)),
                            present(seconds));
    }

    /// Until the liveliest bounce has left a particle a hundredth of its speed.
    [[nodiscard]] double collisions_each() const {
        double most = 1;
        for (const auto* modules : {&effect_.modules, &emitter_.modules}) {
            for (const Module& module : *modules) {
                if (module.type->stage == Stage::Collider && !module.sets("on_hit")) {
                    const double bounce = std::min(extremes(module, "bounce").max, 0.999);
                    most = std::max(most, collision_allowance.clamp(
                                              std::ceil(std::log(0.01) / std::log(bounce))));
                }
            }
        }
        return most;
    }

    static bool can_die_early(const std::vector<Module>& modules) {
        return std::ranges::any_of(modules, [](const Module& module) {
            // Breaking is as untimely as dying.
            return module.type->stage == Stage::Extinction || module.is("shatter") ||
                   (module.type->stage == Stage::Collider && module.sets("on_hit"));
        });
    }

    [[nodiscard]] double launch_speed(const BirthBound* bound) const {
        if (bound == nullptr) {
            return 0;
        }
        const Range speed = extremes(bound->emitter_.initial, "speed");
        const auto& velocity = std::get<Quantity>(bound->emitter_.initial["velocity"]);
        return std::max(speed.max, -speed.min) + std::max(glm::length(glm::dvec3{velocity.first}),
                                                          glm::length(glm::dvec3{velocity.second}));
    }

    /// Seconds of running, summed over the sources.
    [[nodiscard]] double running(double seconds) const {
        if (parent_ != nullptr) {
            return std::min(
                times(parent_->present(seconds), std::min(seconds, parent_->lifetime_.max)),
                times(parent_->capacity_, seconds + step()));
        }
        // Single-precision ages can keep the oldest few of a stream for one step more.
        constexpr double rounding = 1.0001;
        return rounding *
               (effect_.loop ? seconds : std::min(seconds, std::max(effect_.duration, step())));
    }

    /// Runs of a schedule that reach one moment of it or, if `any_moment`, any at all.
    [[nodiscard]] double runs(double seconds, bool any_moment) const {
        if (parent_ != nullptr) {
            return any_moment ? parent_->present(seconds) : parent_->within(seconds);
        }
        return effect_.loop
                   ? std::floor(seconds / std::max(effect_.duration, step())) + (any_moment ? 2 : 1)
                   : 1;
    }

    [[nodiscard]] double bursts(const Module& spawner, double seconds) const {
        const BirthRule& rule = *spawner.type->births;
        const bool timing_varies =
            std::ranges::any_of(spawner.type->parameters, [&](const Parameter& parameter) {
                const auto* quantity = std::get_if<Quantity>(&spawner[parameter.name]);
                return parameter.name != rule.amount && quantity != nullptr && quantity->varies();
            });
        if (rule.repeats.empty()) {
            return runs(seconds, timing_varies);
        }
        const double fitting = std::floor(seconds / extremes(spawner, rule.interval).min) + 1;
        const double repeats = extremes(spawner, rule.repeats).max;
        if (parent_ == nullptr && spawner.type->built_in() && spawner.sets("once")) {
            return std::min(repeats, fitting);
        }
        return std::min(times(runs(seconds, timing_varies), repeats),
                        times(runs(seconds, true), fitting));
    }

    [[nodiscard]] double firings(const Module& listener, double seconds) const {
        double count = 0;
        for (const auto& [id, firer] : firers_) {
            for (const Module& module : firer.emitter_.modules) {
                if (module.type == find_module_type("event") &&
                    module["trigger"] == listener["name"]) {
                    const auto& on = std::get<std::string>(module["on"]);
                    count += firer.events(on == "birth"   ? Per::Birth
                                          : on == "death" ? Per::Death
                                                          : Per::Collision,
                                          seconds);
                }
            }
        }
        count += is_fired(effect_, std::get<std::string>(listener["name"]))
                     ? trigger_allowance
                     : game_trigger_allowance;
        return parent_ != nullptr ? times(count, parent_->capacity_) : count;
    }

    /// How many times the spawner's amount falls due.
    [[nodiscard]] double occasions(const Module& spawner, double seconds) const {
        switch (const Per per = spawner.type->births->per) {
        case Per::Second: return running(seconds);
        case Per::Step: return running(seconds) * effect_.step_rate + runs(seconds, true);
        case Per::Schedule: return bursts(spawner, seconds);
        case Per::Trigger: return firings(spawner, seconds);
        case Per::Metre: {
            const bool unkeyed =
                parent_ != nullptr || emitter_.placement.any_quantity(
                                          [](const Quantity& one) { return one.is_expression(); });
            return times(travel_, runs(seconds, true)) +
                   (unkeyed ? (speed_allowance + launch_speed(parent_)) * running(seconds) : 0);
        }
        default: return parent_->events(per, seconds);
        }
    }

    const Effect& effect_;
    const Emitter& emitter_;
    const BirthBound* parent_;
    const Bounds& firers_;
    Range lifetime_;
    std::vector<double> amounts_; ///< Of each spawner.
    double travel_ = 0;
    double wanted_ = 0;
    mutable std::map<double, double> known_; ///< Each level asks the one above several times.
    std::uint32_t capacity_ = 0;
};

void plan(const Effect& effect, const std::vector<Emitter>& emitters, const BirthBound* parent,
          const Bounds& firers, Bounds& bounds) {
    for (const Emitter& emitter : emitters) {
        const BirthBound& bound =
            bounds.try_emplace(emitter.id, effect, emitter, parent, firers).first->second;
        plan(effect, emitter.children, &bound, firers, bounds);
    }
}

} // namespace

std::map<std::string, Room> plan_room(const Effect& effect) {
    // Each round follows triggers for one more link.
    constexpr std::size_t most_links = 5;
    std::deque<Bounds> rounds(1);
    const auto room_in = [&](std::size_t round, const std::string& id) {
        return rounds[round].at(id).room();
    };
    const auto is_growing = [&](const auto& entry) {
        const std::uint32_t capacity = entry.second.room().capacity;
        return capacity != room_in(rounds.size() - 2, entry.first).capacity ||
               capacity == limits::automatic_capacity;
    };
    do {
        const Bounds& firers = rounds.back();
        plan(effect, effect.emitters, nullptr, firers, rounds.emplace_back());
    } while (rounds.size() < 3 ||
             (rounds.size() < most_links + 3 && std::ranges::any_of(rounds.back(), is_growing)));

    // What never stops growing is on a circle, or after one, and gets what one link gives.
    std::map<std::string, Room> rooms;
    for (const auto& entry : rounds.back()) {
        rooms[entry.first] = is_growing(entry) ? room_in(2, entry.first) : entry.second.room();
    }
    return rooms;
}

} // namespace mote
