#include "runtime/api/boundary.hpp"

#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

using namespace mote;
using namespace mote::api;

namespace {

gpu::Viewport viewport_from(const mote_target& target, gpu::Device& device) {
    require(target.width > 0 && target.height > 0 && target.x >= 0 && target.y >= 0 &&
                std::max(target.x, target.y) < 1 << 20,
            "the target has no area, or its corner is out of range");
    const gpu::HostTargetHandle handle{target.framebuffer};
    require(device.backend().can_draw_to(handle),
            fmt::format("{} is not {}", target.framebuffer,
                        device.features().blits ? "a complete framebuffer"
                                                : "a colour texture of the backend's"));
    if (!device.features().blits) {
        const glm::ivec2 size = *device.backend().size_of(gpu::TextureHandle{target.framebuffer});
        require(size.x - target.x >= target.width && size.y - target.y >= target.height,
                "the target's rectangle is not within its texture");
    }
    return {handle, {target.x, target.y}, {target.width, target.height}};
}

HostDepth depth_from(const mote_view& view, const glm::dmat4& projection, gpu::Device& device) {
    const gpu::TextureHandle texture{view.depth_texture};
    const std::optional<glm::ivec2> size = device.backend().size_of(texture);
    require(size.has_value(),
            "depth_texture is not a 2D texture. Resolve a multisampled one first");
    require(device.features().blits || view.depth_texture != view.target.framebuffer,
            "depth_texture is the target's colour texture");
    require(size->x - view.target.x >= view.target.width &&
                size->y - view.target.y >= view.target.height,
            "depth_texture does not cover the target");
    const glm::dmat4 to_clip =
        view.depth_zero_to_one ? glm::dmat4{1}
                               : glm::scale(glm::translate(glm::dmat4{1}, {0, 0, -1}), {1, 1, 2});
    return {texture, glm::inverse(projection) * to_clip};
}

HostLight light_from(const mote_light& described) {
    const mote_light light = checked_descriptor(&described);
    HostLight made{vector_from(light.position, "a light's position"), light.radius,
                   vector_from(light.intensity, "a light's intensity"),
                   light.range > 0 ? 1 / light.range : 0};
    require(light.radius >= 0 && light.range >= 0 && made.intensity == glm::abs(made.intensity),
            "a light's radius, range or intensity is negative");
    if (light.outer_angle != 0) {
        const glm::vec3 direction = vector_from(light.direction, "a light's direction");
        require(glm::dot(direction, direction) > 1e-20F, "a spot light's direction has no length");
        require(light.inner_angle >= 0 && light.inner_angle <= light.outer_angle &&
                    light.outer_angle <= glm::pi<float>(),
                "a spot light's angles are not from 0 to pi radians, with the inner one first");
        const float scale =
            1 / std::max(std::cos(light.inner_angle) - std::cos(light.outer_angle), 1e-3F);
        made.cone_axis = glm::normalize(direction) * scale;
        made.cone_offset = -std::cos(light.outer_angle) * scale;
    }
    return made;
}

Fog fog_from(const mote_fog& fog) {
    require(static_cast<unsigned>(fog.mode) <= MOTE_FOG_EXP2, "the fog's mode is out of range");
    const bool linear = fog.mode == MOTE_FOG_LINEAR;
    require(!linear || fog.end > fog.start, "the fog's end is not beyond its start");
    Fog made{vector_from(fog.color, "the fog's color"), fog.start};
    const float density = made.densities[fog.mode] =
        linear ? 1 / (fog.end - fog.start) : fog.density;
    require(density >= 0 && std::isfinite(density + fog.start),
            "the fog's density is negative, or a number is not finite");
    return made;
}

HostView host_view_from(const mote_view& view, gpu::Device& device) {
    const gpu::Viewport viewport = viewport_from(view.target, device);
    glm::dmat4 camera = matrix_from(view.world_to_camera, "world_to_camera");
    glm::dmat4 projection = matrix_from(view.projection, "projection");
    if (projection[2].w > 0) { // The projection looks along +Z.
        const glm::dmat4 flip = glm::scale(glm::dmat4{1}, {1, 1, -1});
        camera = flip * camera;
        projection *= flip;
    }
    require(projection[0].x != 0 && projection[1].y != 0,
            "projection turns the picture on its side");
    const glm::bvec2 flips{projection[0].x < 0, projection[1].y < 0};
    const glm::dmat4 unflip =
        glm::scale(glm::dmat4{1}, glm::dvec3{1.0 - 2.0 * glm::dvec2{flips}, 1});
    require(view.thin_beyond >= 0, "thin_beyond is negative");
    const float pre_exposure = view.pre_exposure != 0 ? view.pre_exposure : 1;
    require(std::isnormal(pre_exposure) && pre_exposure > 0,
            "pre_exposure is negative or not finite");
    require(pre_exposure == 1 || !device.features().blits,
            "pre_exposure needs a backend, and this is OpenGL");
    HostView host{.target = {viewport, flips, pre_exposure},
                  .view = {camera, unflip * projection, viewport.size},
                  .is_main = !view.secondary,
                  .thin_beyond = view.thin_beyond,
                  .mask = view.mask != 0 ? view.mask : ~0U};
    require(view.light_count <= max_host_lights,
            fmt::format("a view can have {} lights", max_host_lights));
    for (std::uint32_t index = 0; index < view.light_count; ++index) {
        host.lights.push_back(light_from((&non_null(view.lights, "lights"))[index]));
    }
    if (view.fog != nullptr) {
        host.fog = fog_from(checked_descriptor(view.fog));
    }
    if (view.depth_texture != 0) {
        host.depth = depth_from(view, projection, device);
    }
    if (view.sky != nullptr) {
        host.sky = {.sun = vector_from(checked_descriptor(view.sky).toward_sun, "toward_sun"),
                    .sunlight = glm::dvec4{vector_from(view.sky->sunlight, "sunlight"), 1},
                    .ambient = glm::dvec4{vector_from(view.sky->ambient, "ambient"), 1}};
    }
    return host;
}

PostProcessing post_from(const mote_post& post) {
    require(std::abs(post.exposure) <= 20 && post.bloom >= 0 && post.bloom <= 1 &&
                static_cast<unsigned>(post.tone_mapping) <= MOTE_TONE_CLIP,
            "post is out of range");
    return {post.exposure, post.bloom, static_cast<ToneMapping>(post.tone_mapping)};
}

} // namespace

mote_result mote_update(mote_context* context, double seconds) {
    return on_gpu(context, __func__, [&](World& world) {
        constexpr double usual_longest = 0.25;
        const double longest = context->desc.longest_update;
        require(seconds >= 0 && std::isfinite(seconds), "seconds is negative or not finite");
        world.update(std::min(seconds, longest > 0 ? longest : usual_longest));
    });
}

bool mote_next_event(mote_context* context, mote_event* event) {
    const Event* next = nullptr;
    guarded(context, __func__, [&](World& world) {
        non_null(event, "event") = {.trigger = "", .file = ""};
        next = world.next_event();
    });
    if (next != nullptr) {
        const EventRecord& record = next->record;
        constexpr std::array kinds{MOTE_EVENT_FIRED, MOTE_EVENT_STATE, MOTE_EVENT_SOUND};
        const std::optional<SoundCue>& sound = next->sound;
        *event = {next->finished ? MOTE_EVENT_FINISHED
                                 : kinds.at(static_cast<std::size_t>(record.kind)),
                  {next->instance},
                  next->user,
                  next->name.c_str(),
                  {record.position.x, record.position.y, record.position.z},
                  {record.up.x, record.up.y, record.up.z},
                  record.speed,
                  record.firings,
                  sound && sound->file ? sound->file->c_str() : "",
                  sound ? static_cast<float>(sound->volume) : 0,
                  sound ? static_cast<float>(sound->pitch) : 0};
    }
    return next != nullptr;
}

mote_result mote_draw(mote_context* context, const mote_view* view) {
    return on_gpu(context, __func__, [&](World& world) {
        world.draw(host_view_from(checked_descriptor(&non_null(view, "view")), world.device()));
    });
}

mote_result mote_post_process(mote_context* context, const mote_target* light,
                              const mote_target* picture, const mote_post* post) {
    return on_gpu(context, __func__, [&](World& world) {
        const gpu::Viewport from = viewport_from(non_null(light, "light"), world.device());
        const gpu::Viewport to = viewport_from(non_null(picture, "picture"), world.device());
        require(from.size == to.size, "light and picture differ in size");
        world.post_process(
            from, to, post != nullptr ? post_from(checked_descriptor(post)) : PostProcessing{});
    });
}

size_t mote_get_lamps(mote_context* context, mote_lamp* lamps, size_t capacity) {
    std::size_t count = 0;
    guarded(context, __func__, [&](World& world) {
        require(lamps != nullptr || capacity == 0, "lamps is null");
        for (const auto& [light, instance] : world.point_lights()) {
            const auto& [position, radius, intensity] = light;
            if (count < capacity) {
                lamps[count++] = {{position.x, position.y, position.z},
                                  radius,
                                  {intensity.r, intensity.g, intensity.b},
                                  {instance}};
            }
        }
    });
    return count;
}
