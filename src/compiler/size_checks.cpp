#include "compiler/size_checks.hpp"

#include "effect/limits.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mote {

void SizeChecks::add(const Emitter& emitter, const CompiledEmitter& compiled,
                     const std::string& place) {
    check_broods(emitter, compiled.room.wanted, place);
    check_memory(compiled, place);
    if (compiled.parameters.used() > limits::values) {
        faults_.push_back({.place = place,
                           .cause = fmt::format("its modules hold {} values, and {} fit",
                                                compiled.parameters.used(), limits::values),
                           .remedy = "Remove modules, or shorten expressions"});
    }
}

void SizeChecks::check_memory(const CompiledEmitter& compiled, const std::string& place) {
    const bool fitted = particle_bytes_ <= limits::particle_bytes;
    particle_bytes_ +=
        std::uint64_t{compiled.room.capacity} * compiled.layout.streams() * sizeof(glm::uvec4);
    if (fitted && particle_bytes_ > limits::particle_bytes) {
        faults_.push_back(
            {.place = place,
             .cause = fmt::format("with this emitter, the particles need {} MiB of GPU memory, "
                                  "and the limit is {} MiB",
                                  particle_bytes_ >> 20U, limits::particle_bytes >> 20U),
             .remedy = "Lower rates, lifetimes or capacities"});
    }
}

void SizeChecks::check_broods(const Emitter& emitter, double wanted, const std::string& place) {
    const auto brood = static_cast<double>(brood_of(emitter.shape));
    const double all = emitter.capacity || std::isinf(wanted) ? brood : std::max(wanted, brood);
    if (brood > 1 && all > limits::automatic_capacity) {
        faults_.push_back(
            {.place = place + ".shape",
             .cause = fmt::format(
                 "each birth makes a whole {} of {:.0f} particles{}, and the limit is {}",
                 emitter.shape.type->id, brood,
                 all > brood ? fmt::format(", which comes to {:.0f}", all) : "",
                 limits::automatic_capacity),
             .remedy = emitter.shape.is("tree")
                           ? "Lower its levels, twigs or leaves, or make fewer trees"
                           : "Give it fewer parts or fewer births"});
    }
    if (const auto recipe = fracturing_of(emitter.shape);
        recipe &&
        fractures_.emplace(std::get<std::string>(emitter.shape["mesh"]), *recipe).second &&
        fractures_.size() == limits::fractures + 1) {
        faults_.push_back(
            {.place = place + ".shape",
             .cause = fmt::format("the effect cuts meshes in over {} ways", limits::fractures),
             .remedy = "Cut some of them alike"});
    }
}

} // namespace mote
