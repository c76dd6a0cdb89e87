#include "effect/capacity.hpp"

#include "effect/limits.hpp"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using Per = BirthRule::Per;

/// An upper bound on one emitter's births.
class BirthBound {
public:
    BirthBound(const Effect& effect, const Emitter& emitter, const BirthBound* parent)
        : effect_(effect), parent_(parent), lifetime_(emitter.initial.extremes("lifetime")) {
        for (const Module& spawner : emitter.spawn) {
            const BirthRule& rule = *spawner.type->births;
            amounts_[rule.per] += std::ceil(spawner.extremes(rule.amount).max);
            if (rule.per == Per::Second) {
                ++streams_;
            } else if (rule.per == Per::Schedule) {
                for (const Parameter& parameter : spawner.type->parameters) {
                    timing_varies_ |= parameter.name != rule.amount && parameter.components() > 0 &&
                                      std::get<Quantity>(spawner[parameter.name]).varies();
                }
            }
        }
        const double needed = std::ceil(within(std::max(lifetime_.max, step())));
        capacity_ = emitter.capacity.value_or(
            static_cast<std::uint32_t>(std::min<double>(needed, limits::automatic_capacity)));
    }

    [[nodiscard]] Room room() const {
        return {capacity_,
                static_cast<std::uint32_t>(std::min<double>(std::ceil(within(step())), capacity_))};
    }

private:
    [[nodiscard]] double step() const { return 1 / effect_.step_rate; }

    [[nodiscard]] double amount(Per per) const {
        const auto found = amounts_.find(per);
        return found == amounts_.end() ? 0 : found->second;
    }

    /// The most births in any span of `seconds`.
    [[nodiscard]] double within(double seconds) const {
        return parent_ == nullptr ? scheduled_within(seconds) : inherited_within(seconds);
    }

    [[nodiscard]] double scheduled_within(double seconds) const {
        const double period = std::max(effect_.duration, step());
        const double running = effect_.loop ? seconds : std::min(seconds, period);
        const double runs =
            effect_.loop ? std::floor(seconds / period) + (timing_varies_ ? 2 : 1) : 1;
        // Single-precision ages can keep the oldest few of a stream for one step more.
        constexpr double rounding = 1.0001;
        return amount(Per::Second) * running * rounding + 2 * streams_ +
               amount(Per::Schedule) * runs;
    }

    [[nodiscard]] double inherited_within(double seconds) const {
        const Range life = parent_->lifetime_;
        const double born = parent_->within(seconds);
        const double dead = parent_->within(seconds + life.max - life.min);
        const double present = parent_->within(seconds + life.max);
        const double streamed =
            amount(Per::Second) * std::min(present * std::min(seconds, life.max),
                                           parent_->capacity_ * (seconds + step()));
        return amount(Per::Birth) * born + amount(Per::Death) * dead +
               amount(Per::Schedule) * (timing_varies_ ? present : born) +
               amount(Per::Collision) * collision_allowance * present + streamed +
               streams_ * present;
    }

    const Effect& effect_;
    const BirthBound* parent_;
    Range lifetime_;
    std::map<Per, double> amounts_;
    int streams_ = 0; ///< Each steady stream can round one birth up.
    bool timing_varies_ = false;
    std::uint32_t capacity_ = 0;
};

void plan(const Effect& effect, const std::vector<Emitter>& emitters, const BirthBound* parent,
          std::map<std::string, Room>& rooms) {
    for (const Emitter& emitter : emitters) {
        const BirthBound bound{effect, emitter, parent};
        rooms[emitter.id] = bound.room();
        plan(effect, emitter.children, &bound, rooms);
    }
}

} // namespace

std::map<std::string, Room> plan_room(const Effect& effect) {
    std::map<std::string, Room> rooms;
    plan(effect, effect.emitters, nullptr, rooms);
    return rooms;
}

} // namespace mote
