#include "runtime/api/boundary.hpp"

#include <fmt/core.h>

using namespace mote;
using namespace mote::api;

namespace {

void require_index(std::uint32_t index, std::size_t count) {
    require(index < count, fmt::format("index is {}, and the effect has {}", index, count));
}

} // namespace

mote_result mote_effect_refresh(mote_context* context, mote_effect effect, bool* changed) {
    return on_gpu(context, __func__, [&](World& world) {
        bool unwanted = false;
        bool& answer = changed != nullptr ? *changed : unwanted;
        answer = false;
        answer = value_or_throw(loaded_effect_of(world, effect).refresh());
    });
}

mote_result mote_effect_get_info(mote_context* context, mote_effect effect,
                                 mote_effect_info* info) {
    return guarded(context, __func__, [&](World& world) {
        LoadedEffect& loaded_effect = loaded_effect_of(world, effect);
        const Effect& loaded = loaded_effect.effect();
        non_null(info, "info") = {
            loaded.name.c_str(),
            loaded.duration,
            loaded.loop,
            {static_cast<float>(loaded.post.exposure), static_cast<float>(loaded.post.bloom),
             static_cast<mote_tone_mapping>(loaded.post.tone_mapping)},
            static_cast<std::uint32_t>(loaded.parameters.size()),
            static_cast<std::uint32_t>(loaded_effect.simulation().effect().triggers.size()),
            loaded_effect.peak_particles()};
    });
}

mote_result mote_effect_get_parameter(mote_context* context, mote_effect effect, uint32_t index,
                                      mote_parameter_info* info) {
    return guarded(context, __func__, [&](World& world) {
        const NamedParameters& all = loaded_effect_of(world, effect).effect().parameters;
        require_index(index, all.size());
        const auto& [name, parameter] = *std::next(all.begin(), index);
        const Parameter declared = parameter.declaration(name);
        const glm::vec4 value{parameter.value};
        non_null(info, "info") = {name.c_str(),
                                  parameter.description.c_str(),
                                  static_cast<std::uint32_t>(declared.components()),
                                  {value.x, value.y, value.z, value.w},
                                  static_cast<float>(declared.range.min),
                                  static_cast<float>(declared.range.max)};
    });
}

mote_result mote_effect_get_trigger(mote_context* context, mote_effect effect, uint32_t index,
                                    const char** name) {
    return guarded(context, __func__, [&](World& world) {
        const std::vector<std::string>& all =
            loaded_effect_of(world, effect).simulation().effect().triggers;
        require_index(index, all.size());
        non_null(name, "name") = all[index].c_str();
    });
}

mote_result mote_effect_reserve(mote_context* context, mote_effect effect, uint32_t instances) {
    return on_gpu(context, __func__, [&](World& world) {
        require_room(instances);
        loaded_effect_of(world, effect).reserve(instances);
    });
}

mote_result mote_effect_destroy(mote_context* context, mote_effect effect) {
    return guarded(context, __func__, [&](World& world) {
        static_cast<void>(loaded_effect_of(world, effect));
        world.unload(effect.id);
    });
}
