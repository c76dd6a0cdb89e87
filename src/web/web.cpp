#include "web/web.h"

#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_pack.hpp"
#include "callbacks/backend.hpp"
#include "effect/io/effect_file.hpp"
#include "runtime/api/boundary.hpp"
#include "viewer/viewer.hpp"

#include <glm/gtc/type_ptr.hpp>

using namespace mote;
using namespace mote::api;

struct mote_viewer {
    mote_context* context;
    std::unique_ptr<Viewer> viewer;
};

namespace {

template <class Work>
void with_viewer(mote_viewer* handle, const char* function, const Work& work) {
    guarded(handle->context, function, [&](World& /*world*/) {
        work(*handle->viewer);
        handle->viewer->device().backend().throw_if_failed();
    });
}

} // namespace

mote_result mote_web_read_builtins(mote_context* context, const mote_effect_desc* desc) {
    return guarded(context, "mote_loader_step", [&](World& /*world*/) {
        const FileSource files = reading_through(*desc, {});
        value_or_throw(files.read(std::string{callbacks::baked_programs_name}, max_baked_bytes)
                           .map([](const std::string& /*bytes*/) {})
                           .map_error([](Diagnostics errors) {
                               errors.front().cause = "the bundle has no shaders for WebGPU";
                               errors.front().hint =
                                   "Export it again with SPIR-V, and read the warnings";
                               return errors;
                           }));
        const std::string name{builtin_pack_name};
        install_builtins(value_or_throw(
            files.read(name, max_baked_bytes)
                .and_then(read_builtin_pack)
                .map_error([&](const Diagnostics& errors) { return in_file(name, errors); })));
    });
}

mote_viewer* mote_viewer_create(mote_context* context, const mote_backend* backend,
                                const mote_effect_desc* desc) {
    mote_viewer* created = nullptr;
    guarded(context, __func__, [&](World& /*world*/) {
        auto viewer = value_or_throw(Viewer::create(
            std::make_unique<gpu::Device>(std::make_unique<callbacks::Backend>(*backend)),
            // The page's author has allowed the module files, by exporting it.
            {.files = reading_through(*desc, {}),
             .name = std::string{bundle_definition},
             .module_policy = ModuleFiles::Run}));
        created = new mote_viewer{context, std::move(viewer)};
    });
    return created;
}

void mote_viewer_seek(mote_viewer* viewer, double seconds) {
    viewer->viewer->seek(seconds);
}

void mote_viewer_play_to(mote_viewer* viewer, double seconds) {
    viewer->viewer->play_to(seconds);
}

bool mote_viewer_step(mote_viewer* viewer, uint32_t max_steps) {
    bool arrived = false;
    with_viewer(viewer, __func__, [&](Viewer& shown) { arrived = shown.step(max_steps); });
    return arrived;
}

void mote_viewer_set_parameter(mote_viewer* viewer, const char* name, const float* value) {
    with_viewer(viewer, __func__,
                [&](Viewer& shown) { shown.set_parameter(name, glm::make_vec4(value)); });
}

void mote_viewer_fire_trigger(mote_viewer* viewer, const char* name) {
    with_viewer(viewer, __func__, [&](Viewer& shown) { shown.fire_trigger(name); });
}

void mote_viewer_set_state(mote_viewer* viewer, const char* name) {
    with_viewer(viewer, __func__, [&](Viewer& shown) { shown.set_state(name); });
}

void mote_viewer_draw(mote_viewer* viewer, const mote_viewer_camera* camera,
                      const mote_target* target) {
    with_viewer(viewer, __func__, [&](Viewer& shown) {
        shown.draw({glm::make_vec3(camera->position), glm::make_vec3(camera->target),
                    camera->height > 0 ? std::optional{camera->height} : std::nullopt, camera->fov},
                   {gpu::HostTargetHandle{target->framebuffer},
                    {target->x, target->y},
                    {target->width, target->height}});
    });
}
