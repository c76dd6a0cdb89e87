#include "runtime/api/boundary.hpp"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

using namespace mote;
using namespace mote::api;

namespace {

gl::Window window_from(const mote_target& target, gl::Device& device) {
    require(target.width > 0 && target.height > 0 && target.x >= 0 && target.y >= 0 &&
                std::max(target.x, target.y) < 1 << 20,
            "the target has no area, or its corner is out of range");
    require((target.framebuffer == 0 || device->IsFramebuffer(target.framebuffer) == GL_TRUE) &&
                device->CheckNamedFramebufferStatus(target.framebuffer, GL_FRAMEBUFFER) ==
                    GL_FRAMEBUFFER_COMPLETE,
            fmt::format("{} is not a complete framebuffer", target.framebuffer));
    return {target.framebuffer, {target.x, target.y}, {target.width, target.height}};
}

HostDepth depth_from(const mote_view& view, const glm::dmat4& projection, gl::Device& device) {
    GLint kind = 0;
    glm::ivec2 size{0};
    if (device->IsTexture(view.depth_texture) == GL_TRUE) {
        device->GetTextureParameteriv(view.depth_texture, GL_TEXTURE_TARGET, &kind);
    }
    require(kind == GL_TEXTURE_2D,
            "depth_texture is not a GL_TEXTURE_2D. Resolve a multisampled one first");
    device->GetTextureLevelParameteriv(view.depth_texture, 0, GL_TEXTURE_WIDTH, &size.x);
    device->GetTextureLevelParameteriv(view.depth_texture, 0, GL_TEXTURE_HEIGHT, &size.y);
    require(size.x - view.target.x >= view.target.width &&
                size.y - view.target.y >= view.target.height,
            "depth_texture does not cover the target");
    const glm::dmat4 to_clip =
        view.depth_zero_to_one ? glm::dmat4{1}
                               : glm::scale(glm::translate(glm::dmat4{1}, {0, 0, -1}), {1, 1, 2});
    return {view.depth_texture, glm::inverse(projection) * to_clip};
}

HostView host_view_from(const mote_view& view, gl::Device& device) {
    const gl::Window window = window_from(view.target, device);
    glm::dmat4 camera = matrix_from(view.world_to_camera, "world_to_camera");
    glm::dmat4 projection = matrix_from(view.projection, "projection");
    if (projection[2].w > 0) { // It looks along +Z.
        const glm::dmat4 flip = glm::scale(glm::dmat4{1}, {1, 1, -1});
        camera = flip * camera;
        projection *= flip;
    }
    require(projection[0].x > 0 && projection[1].y > 0, "projection mirrors the picture");
    require(view.thin_beyond >= 0, "thin_beyond is negative");
    HostView host{.window = window,
                  .view = {camera, projection, window.size},
                  .collides = !view.secondary,
                  .thin_beyond = view.thin_beyond};
    if (view.depth_texture != 0) {
        host.depth = depth_from(view, projection, device);
    }
    if (view.sky != nullptr) {
        host.sky = {.sun = vector_from(checked(view.sky).toward_sun, "toward_sun"),
                    .sunlight = glm::dvec4{vector_from(view.sky->sunlight, "sunlight"), 1},
                    .ambient = glm::dvec4{vector_from(view.sky->ambient, "ambient"), 1}};
    }
    return host;
}

Post post_from(const mote_post& post) {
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
    const Happening* next = nullptr;
    guarded(context, __func__, [&](World& world) {
        given(event, "event") = {.trigger = ""};
        next = world.next_happening();
    });
    if (next != nullptr) {
        const Letter& letter = next->letter;
        *event = {next->finished ? MOTE_EVENT_FINISHED : MOTE_EVENT_FIRED,
                  {next->instance},
                  next->user,
                  next->trigger.c_str(),
                  {letter.position.x, letter.position.y, letter.position.z},
                  {letter.up.x, letter.up.y, letter.up.z},
                  letter.speed,
                  letter.firings};
    }
    return next != nullptr;
}

mote_result mote_draw(mote_context* context, const mote_view* view) {
    return on_gpu(context, __func__, [&](World& world) {
        world.draw(host_view_from(checked(&given(view, "view")), world.device()));
    });
}

mote_result mote_post_process(mote_context* context, const mote_target* light,
                              const mote_target* picture, const mote_post* post) {
    return on_gpu(context, __func__, [&](World& world) {
        const gl::Window from = window_from(given(light, "light"), world.device());
        const gl::Window to = window_from(given(picture, "picture"), world.device());
        require(from.size == to.size, "light and picture differ in size");
        world.develop(from, to, post != nullptr ? post_from(checked(post)) : Post{});
    });
}

size_t mote_get_lamps(mote_context* context, mote_lamp* lamps, size_t capacity) {
    std::size_t count = 0;
    guarded(context, __func__, [&](World& world) {
        require(lamps != nullptr || capacity == 0, "lamps is null");
        for (const auto& [position, radius, intensity] : world.lamps()) {
            if (count < capacity) {
                lamps[count++] = {{position.x, position.y, position.z},
                                  radius,
                                  {intensity.r, intensity.g, intensity.b}};
            }
        }
    });
    return count;
}
