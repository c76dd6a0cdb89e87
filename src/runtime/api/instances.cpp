#include "core/names.hpp"
#include "effect/model/limits.hpp"
#include "runtime/api/boundary.hpp"

#include <fmt/format.h>

#include <algorithm>

using namespace mote;
using namespace mote::api;

namespace {

/// Adapts `work(loaded_effect, host_instance)` to a function of the world.
template <class Work>
auto on_instance(mote_instance instance, const Work& work) {
    return [instance, &work](World& world) {
        const auto [loaded_effect, host_instance] = host_instance_of(world, instance);
        work(*loaded_effect, *host_instance);
    };
}

glm::mat4 transform_from(const float* transform) {
    glm::mat4 matrix = matrix_from(transform, "transform");
    require(glm::length(glm::vec4{matrix[0].w, matrix[1].w, matrix[2].w, matrix[3].w - 1}) < 1e-4F,
            "transform's last row is not 0, 0, 0, 1. It must be column-major");
    matrix[0].w = matrix[1].w = matrix[2].w = 0;
    matrix[3].w = 1;
    return matrix;
}

void require_known(const char* kind, const char* name, const std::vector<std::string>& known) {
    if (std::ranges::count(known, std::string_view{&non_null(name, "name")}) == 0) {
        throw ApiError{MOTE_ERROR_ARGUMENT,
                       fmt::format("the effect has no {} \"{}\". {}", kind, name,
                                   known.empty() ? "" : suggest_name(name, known))};
    }
}

/// Returns the parameter, which must take `count` values.
const NamedParameter& parameter_of(const Effect& effect, const char* name, std::size_t count) {
    std::vector<std::string> names;
    std::ranges::transform(effect.parameters, std::back_inserter(names),
                           [](const auto& entry) { return entry.first; });
    require_known("parameter", name, names);
    const NamedParameter& parameter = effect.parameters.at(name);
    const auto wanted = static_cast<std::size_t>(parameter.declaration(name).components());
    require(count == wanted || (count == 3 && wanted == 4),
            fmt::format("\"{}\" takes {} values, not {}", name, wanted, count));
    return parameter;
}

} // namespace

mote_result mote_instance_create(mote_context* context, mote_effect effect,
                                 const mote_instance_desc* desc, mote_instance* instance) {
    return guarded(context, __func__, [&](World& world) {
        non_null(instance, "instance") = {};
        const mote_instance_desc options = checked_descriptor(desc);
        HostInstance& host_instance =
            loaded_effect_of(world, effect)
                .add(world.new_handle(),
                     options.use_seed ? std::optional{options.seed} : std::nullopt,
                     options.transform != nullptr ? transform_from(options.transform)
                                                  : glm::mat4{1});
        host_instance.destroy_when_finished = options.destroy_when_finished;
        host_instance.user = options.user;
        *instance = {host_instance.handle};
    });
}

mote_result mote_instance_destroy(mote_context* context, mote_instance instance) {
    return guarded(
        context, __func__,
        on_instance(instance, [](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            loaded_effect.remove(host_instance);
        }));
}

bool mote_instance_is_alive(mote_context* context, mote_instance instance) {
    const HostInstance* found =
        context != nullptr ? context->world->find_instance(instance.id).second : nullptr;
    return found != nullptr && !found->finished;
}

mote_result mote_instance_set_paused(mote_context* context, mote_instance instance, bool paused) {
    return guarded(context, __func__, [&](World& world) {
        host_instance_of(world, instance).second->paused = paused;
    });
}

mote_result mote_instance_set_speed(mote_context* context, mote_instance instance, double speed) {
    return guarded(context, __func__, [&](World& world) {
        require(speed >= 0 && speed <= 100, "speed is not from 0 to 100");
        host_instance_of(world, instance).second->speed = speed;
    });
}

mote_result mote_instance_set_visible(mote_context* context, mote_instance instance, bool visible) {
    return guarded(context, __func__, [&](World& world) {
        host_instance_of(world, instance).second->visible = visible;
    });
}

mote_result mote_instance_set_tint(mote_context* context, mote_instance instance,
                                   const float* color) {
    return guarded(context, __func__, [&](World& world) {
        const glm::vec4 tint{vector_from(color, "color"), (&non_null(color, "color"))[3]};
        require(tint == glm::clamp(tint, glm::vec4{0}, {1e6F, 1e6F, 1e6F, 1}),
                "color is negative or too large, or its alpha is not from 0 to 1");
        HostInstance& host_instance = *host_instance_of(world, instance).second;
        host_instance.point_lights_stale |= std::exchange(host_instance.tint, tint) != tint;
    });
}

mote_result mote_instance_set_mask(mote_context* context, mote_instance instance, uint32_t mask) {
    return guarded(context, __func__,
                   [&](World& world) { host_instance_of(world, instance).second->mask = mask; });
}

mote_result mote_instance_move(mote_context* context, mote_instance instance,
                               const float* transform) {
    return guarded(
        context, __func__,
        on_instance(instance, [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            loaded_effect.move(host_instance, transform_from(transform));
        }));
}

mote_result mote_instance_teleport(mote_context* context, mote_instance instance,
                                   const float* transform) {
    return guarded(
        context, __func__,
        on_instance(instance, [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            loaded_effect.teleport(host_instance, transform_from(transform));
        }));
}

mote_result mote_instance_set_parameter(mote_context* context, mote_instance instance,
                                        const char* name, const float* values, size_t count) {
    const auto set = [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
        const Parameter declared =
            parameter_of(loaded_effect.effect(), name, count).declaration(name);
        glm::dvec4 value{1};
        std::copy_n(&non_null(values, "values"), count, &value.x);
        require(std::isfinite(value.x + value.y + value.z + value.w),
                "values holds a NaN or an infinity");
        loaded_effect.simulation().set_parameter(host_instance.id, name, declared.padded(value));
    };
    return guarded(context, __func__, on_instance(instance, set));
}

mote_result mote_instance_get_parameter(mote_context* context, mote_instance instance,
                                        const char* name, float* values, size_t count) {
    const auto get = [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
        const NamedParameter& parameter = parameter_of(loaded_effect.effect(), name, count);
        const glm::vec4 value{loaded_effect.state_of(host_instance).value_of(name, parameter)};
        std::copy_n(&value.x, count, &non_null(values, "values"));
    };
    return guarded(context, __func__, on_instance(instance, get));
}

mote_result mote_instance_trigger(mote_context* context, mote_instance instance, const char* name,
                                  const float* position, const float* up) {
    const auto fire = [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
        require_known("trigger", name, loaded_effect.simulation().effect().triggers);
        const glm::vec3 direction =
            up != nullptr ? vector_from(up, "up") : glm::vec3{host_instance.destination[1]};
        require(glm::dot(direction, direction) > 1e-20F, "up has no length");
        loaded_effect.fire_trigger(host_instance,
                                   {name,
                                    position != nullptr ? vector_from(position, "position")
                                                        : glm::vec3{host_instance.destination[3]},
                                    direction});
    };
    return guarded(context, __func__, on_instance(instance, fire));
}

mote_result mote_instance_set_state(mote_context* context, mote_instance instance,
                                    const char* name) {
    const auto enter = [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
        std::vector<std::string> names;
        std::ranges::transform(loaded_effect.effect().states, std::back_inserter(names),
                               &State::name);
        require_known("state", name, names);
        loaded_effect.set_state(host_instance, name);
    };
    return guarded(context, __func__, on_instance(instance, enter));
}

mote_result mote_instance_stop(mote_context* context, mote_instance instance) {
    return guarded(
        context, __func__,
        on_instance(instance, [](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            loaded_effect.simulation().stop(host_instance.id);
        }));
}

mote_result mote_instance_kill(mote_context* context, mote_instance instance) {
    return guarded(
        context, __func__,
        on_instance(instance, [](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            loaded_effect.simulation().kill(host_instance.id);
        }));
}

mote_result mote_instance_seek(mote_context* context, mote_instance instance, double seconds) {
    return on_gpu(
        context, __func__,
        on_instance(instance, [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
            require(seconds >= 0 && seconds <= 3600, "seconds is not from 0 to 3600");
            loaded_effect.seek(host_instance, seconds);
        }));
}

mote_result mote_instance_get_info(mote_context* context, mote_instance instance,
                                   mote_instance_info* info) {
    const auto describe = [&](LoadedEffect& loaded_effect, HostInstance& host_instance) {
        const Instance& played = loaded_effect.simulation().instance(host_instance.id);
        const Status status = host_instance.status.value_or(Status{});
        const Box box = status.bounds.empty() ? Box{glm::vec3{0}, glm::vec3{0}} : status.bounds;
        non_null(info, "info") = {(played.clock.playhead - played.origin) /
                                      loaded_effect.effect().step_rate,
                                  status.alive,
                                  status.dropped,
                                  host_instance.finished,
                                  host_instance.drawn,
                                  !status.bounds.empty(),
                                  {box.min.x, box.min.y, box.min.z},
                                  {box.max.x, box.max.y, box.max.z},
                                  host_instance.paused,
                                  host_instance.sleep != Sleep::Awake,
                                  status.state ? static_cast<std::int32_t>(*status.state) : -1};
    };
    return guarded(context, __func__, on_instance(instance, describe));
}
