#include "core/names.hpp"
#include "effect/limits.hpp"
#include "runtime/api/boundary.hpp"

#include <fmt/core.h>

#include <algorithm>

using namespace mote;
using namespace mote::api;

namespace {

/// Makes `work(troupe, member)` into work on a world.
template <class Work>
auto with(mote_instance instance, const Work& work) {
    return [instance, &work](World& world) {
        const auto [troupe, member] = member_of(world, instance);
        work(*troupe, *member);
    };
}

glm::mat4 place_from(const float* transform) {
    glm::mat4 place = matrix_from(transform, "transform");
    require(glm::length(glm::vec4{place[0].w, place[1].w, place[2].w, place[3].w - 1}) < 1e-4F,
            "transform's last row is not 0, 0, 0, 1. It must be column-major");
    place[0].w = place[1].w = place[2].w = 0;
    place[3].w = 1;
    return place;
}

void require_known(const char* kind, const char* name, const std::vector<std::string>& known) {
    if (std::ranges::count(known, std::string_view{&given(name, "name")}) == 0) {
        throw Refusal{MOTE_ERROR_ARGUMENT,
                      fmt::format("the effect has no {} \"{}\". {}", kind, name,
                                  known.empty() ? "" : suggest_name(name, known))};
    }
}

} // namespace

mote_result mote_instance_create(mote_context* context, mote_effect effect,
                                 const mote_instance_desc* desc, mote_instance* instance) {
    return on_gpu(context, __func__, [&](World& world) {
        given(instance, "instance") = {};
        const mote_instance_desc options = checked(desc);
        Troupe::Member& member =
            troupe_of(world, effect)
                .add(world.new_handle(),
                     options.use_seed ? std::optional{options.seed} : std::nullopt,
                     options.transform != nullptr ? place_from(options.transform) : glm::mat4{1});
        member.leaves_when_finished = options.destroy_when_finished;
        member.user = options.user;
        *instance = {member.handle};
    });
}

mote_result mote_instance_destroy(mote_context* context, mote_instance instance) {
    return on_gpu(context, __func__, with(instance, [](Troupe& troupe, Troupe::Member& member) {
                      troupe.remove(member);
                  }));
}

mote_result mote_instance_move(mote_context* context, mote_instance instance,
                               const float* transform) {
    return guarded(context, __func__, with(instance, [&](Troupe& troupe, Troupe::Member& member) {
                       troupe.move(member, place_from(transform));
                   }));
}

mote_result mote_instance_teleport(mote_context* context, mote_instance instance,
                                   const float* transform) {
    return guarded(context, __func__, with(instance, [&](Troupe& troupe, Troupe::Member& member) {
                       troupe.teleport(member, place_from(transform));
                   }));
}

mote_result mote_instance_set_parameter(mote_context* context, mote_instance instance,
                                        const char* name, const float* values, size_t count) {
    const auto set = [&](Troupe& troupe, Troupe::Member& member) {
        const NamedParameters& all = troupe.effect().parameters;
        std::vector<std::string> names;
        std::ranges::transform(all, std::back_inserter(names),
                               [](const auto& entry) { return entry.first; });
        require_known("parameter", name, names);
        const Parameter declared = all.at(name).declaration(name);
        const auto wanted = static_cast<std::size_t>(declared.components());
        require(count == wanted || (count == 3 && wanted == 4),
                fmt::format("\"{}\" takes {} values, not {}", name, wanted, count));
        glm::dvec4 value{1};
        std::copy_n(&given(values, "values"), count, &value.x);
        require(std::isfinite(value.x + value.y + value.z + value.w),
                "values holds a NaN or an infinity");
        troupe.simulation().set_parameter(member.id, name, declared.padded(value));
    };
    return guarded(context, __func__, with(instance, set));
}

mote_result mote_instance_trigger(mote_context* context, mote_instance instance, const char* name,
                                  const float* position, const float* up) {
    const auto fire = [&](Troupe& troupe, Troupe::Member& member) {
        require_known("trigger", name, troupe.simulation().effect().triggers);
        const glm::vec3 way =
            up != nullptr ? vector_from(up, "up") : glm::vec3{member.destination[1]};
        require(glm::dot(way, way) > 1e-20F, "up has no length");
        troupe.call(member, {name,
                             position != nullptr ? vector_from(position, "position")
                                                 : glm::vec3{member.destination[3]},
                             way});
    };
    return guarded(context, __func__, with(instance, fire));
}

mote_result mote_instance_stop(mote_context* context, mote_instance instance) {
    return guarded(context, __func__, with(instance, [](Troupe& troupe, Troupe::Member& member) {
                       troupe.simulation().stop(member.id);
                   }));
}

mote_result mote_instance_kill(mote_context* context, mote_instance instance) {
    return on_gpu(context, __func__, with(instance, [](Troupe& troupe, Troupe::Member& member) {
                      troupe.simulation().kill(member.id);
                  }));
}

mote_result mote_instance_seek(mote_context* context, mote_instance instance, double seconds) {
    return on_gpu(context, __func__, with(instance, [&](Troupe& troupe, Troupe::Member& member) {
                      require(seconds >= 0 && seconds <= 3600, "seconds is not from 0 to 3600");
                      troupe.seek(member, seconds);
                  }));
}

mote_result mote_instance_get_info(mote_context* context, mote_instance instance,
                                   mote_instance_info* info) {
    const auto describe = [&](Troupe& troupe, Troupe::Member& member) {
        const Instance& played = troupe.simulation().instance(member.id);
        const Status status = member.known ? member.known->status : Status{};
        const Box box = status.bounds.empty() ? Box{glm::vec3{0}, glm::vec3{0}} : status.bounds;
        given(info, "info") = {(played.clock.playhead - played.origin) / troupe.effect().step_rate,
                               status.alive,
                               status.dropped,
                               member.finished,
                               member.drawn,
                               !status.bounds.empty(),
                               {box.least.x, box.least.y, box.least.z},
                               {box.most.x, box.most.y, box.most.z}};
    };
    return guarded(context, __func__, with(instance, describe));
}
