#include "effect/analysis/budget.hpp"

#include "effect/analysis/capacity.hpp"
#include "effect/analysis/trails.hpp"

#include <cmath>

namespace mote {
namespace {

/// `parents` is the fraction of the parent particles that the quality level leaves.
double peak_of(const std::vector<Emitter>& emitters,
               const std::map<std::string, CapacityPlan>& plans, Quality quality, double parents) {
    double total = 0;
    for (const Emitter& emitter : emitters) {
        const CapacityPlan& plan = plans.at(emitter.id);
        const double scale = parents * emitter.scalability.spawn_scale(quality);
        total += scale > 0 ? std::min<double>(plan.capacity, std::ceil(plan.required * scale)) +
                                 peak_of(emitter.children, plans, quality, scale)
                           : 0;
    }
    return total;
}

} // namespace

std::uint64_t peak_particles(const Effect& effect, Quality quality) {
    const Effect whole = with_trails_as_children(effect);
    return static_cast<std::uint64_t>(peak_of(whole.emitters, plan_capacities(whole), quality, 1));
}

} // namespace mote
