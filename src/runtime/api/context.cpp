#include "runtime/api/boundary.hpp"

#include "callbacks/backend.hpp"
#include "core/paths.hpp"

#include <fmt/format.h>

using namespace mote::api;

namespace {

std::unique_ptr<mote::gpu::Device> opengl_device(const mote_context_desc& desc) {
    require(desc.get_proc_address != nullptr, "get_proc_address is null");
    const std::filesystem::path cache =
        to_path(desc.cache_folder != nullptr ? desc.cache_folder : "");
    if (desc.cache_folder != nullptr) {
        std::error_code error;
        std::filesystem::create_directories(cache, error);
        require(!error, fmt::format("cache_folder \"{}\" cannot be made: {}", desc.cache_folder,
                                    error.message()));
    }
    return value_or_throw(mote::gl::create_device(desc.get_proc_address, cache), MOTE_ERROR_GPU);
}

std::unique_ptr<mote::gpu::Device> callback_device(const mote_context_desc& desc) {
    require(desc.get_proc_address == nullptr && desc.cache_folder == nullptr,
            "get_proc_address and cache_folder are for OpenGL, and cannot be used with a backend");
    const mote_backend table = checked_descriptor(desc.backend);
    const std::string missing = mote::callbacks::missing_callbacks(table);
    require(missing.empty(), "the backend lacks " + missing);
    return std::make_unique<mote::gpu::Device>(std::make_unique<mote::callbacks::Backend>(table));
}

} // namespace

const char* mote_version() {
    return MOTE_VERSION;
}

mote_result mote_context_create(const mote_context_desc* desc, mote_context** context) {
    mote_context unmade{.desc = desc != nullptr ? *desc : mote_context_desc{}};
    try {
        non_null(context, "context") = nullptr;
        require(checked_descriptor(&non_null(desc, "desc")).longest_update >= 0,
                "longest_update is negative");
        auto device = desc->backend != nullptr ? callback_device(*desc) : opengl_device(*desc);
        auto made = std::make_unique<mote_context>();
        made->desc = *desc;
        const std::optional<mote::gl::HostState> kept = save_host_state(*made, *device);
        made->world.emplace(std::move(device));
        *context = made.release();
        return MOTE_OK;
    } catch (...) {
        return report_failure(unmade, __func__);
    }
}

void mote_context_destroy(mote_context* context) {
    // None of Mote's objects is left bound, so deleting them changes no OpenGL state.
    delete context;
}

const char* mote_last_error(const mote_context* context) {
    return context != nullptr
               ? context->error.c_str()
               : "the context is null. Making one needs a backend, or get_proc_address and a "
                 "current OpenGL 4.5 context, and on_error hears why it failed";
}

mote_result mote_set_quality(mote_context* context, mote_quality quality) {
    return guarded(context, __func__, [&](mote::World& world) {
        require(static_cast<unsigned>(quality) <= MOTE_QUALITY_ULTRA, "quality is out of range");
        world.set_quality(static_cast<mote::Quality>(quality));
    });
}

mote_result mote_set_budget(mote_context* context, const mote_budget* budget) {
    return guarded(context, __func__, [&](mote::World& world) {
        const mote_budget limits = checked_descriptor(budget);
        require(limits.sleep_distance >= 0 && limits.sleep_unseen_seconds >= 0,
                "a limit is negative or a NaN");
        world.budget = {limits.max_particles, limits.max_instances, limits.sleep_distance,
                        limits.sleep_unseen_seconds};
    });
}

mote_result mote_shift_origin(mote_context* context, const float* offset) {
    return guarded(context, __func__,
                   [&](mote::World& world) { world.translate(vector_from(offset, "offset")); });
}

mote_result mote_get_statistics(mote_context* context, mote_statistics* statistics) {
    return guarded(context, __func__, [&](mote::World& world) {
        const mote::gpu::Counters& counters = world.device().counters;
        mote_statistics& totals =
            non_null(statistics, "statistics") = {.gpu_bytes = world.device().bytes(),
                                                  .dispatches = counters.dispatches,
                                                  .draws = counters.draws,
                                                  .full_screen_passes = counters.full_screen_passes,
                                                  .barriers = counters.barriers,
                                                  .uploads = counters.uploads,
                                                  .uploaded_bytes = counters.uploaded_bytes,
                                                  .allocated_bytes = counters.allocated_bytes,
                                                  .compiled_programs = counters.compiled_programs,
                                                  .killed_instances = world.killed_instances};
        for (mote::LoadedEffect* effect : world.effects()) {
            ++totals.effects;
            for (const auto& [handle, instance] : effect->instances()) {
                ++totals.instances;
                const bool is_simulated =
                    instance.is_playing() && effect->state_of(instance).may_have_particles();
                totals.playing_instances += is_simulated ? 1U : 0U;
                totals.sleeping_instances += instance.sleep != mote::Sleep::Awake ? 1U : 0U;
                totals.drawn_instances += instance.drawn ? 1U : 0U;
                totals.particles += instance.status ? instance.status->alive : 0;
            }
        }
    });
}
