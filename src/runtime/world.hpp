#pragma once

#include "render/host_frame.hpp"
#include "runtime/troupe.hpp"

#include <list>

namespace mote {

/// How a game sees its scene.
struct HostView {
    gl::Window window;
    View view;
    std::optional<HostDepth> depth;
    bool collides = true; ///< Whether its depth becomes what scene colliders meet.
    float thin_beyond = 0;
    std::optional<Scenery> sky;
};

/// Every effect that a game has loaded on one OpenGL context. The C API is a skin on this.
class World {
public:
    explicit World(std::unique_ptr<gl::Device> device);

    [[nodiscard]] gl::Device& device() { return *device_; }

    [[nodiscard]] Result<std::uint64_t> load(Script script, std::size_t instances);
    void unload(std::uint64_t effect) { troupes_.erase(effect); }
    [[nodiscard]] Troupe* find_troupe(std::uint64_t effect);
    /// Both are null if there is no such instance.
    [[nodiscard]] std::pair<Troupe*, Troupe::Member*> find_member(std::uint64_t instance);
    [[nodiscard]] std::uint64_t new_handle() { return ++last_handle_; }

    void update(double seconds);
    void draw(const HostView& host);
    void develop(const gl::Window& light, const gl::Window& picture, const Post& post);

    /// It lasts until the next call.
    [[nodiscard]] const Happening* next_happening();
    /// The brightest first.
    [[nodiscard]] std::vector<Lamp> lamps() const;

private:
    void listen();
    [[nodiscard]] const Canvas& canvas_of(glm::ivec2 size);
    void keep_scene(const Canvas& canvas, const View& view);

    std::unique_ptr<gl::Device> device_;
    HostFrame frame_;
    std::list<Canvas> canvases_; ///< The last used first.
    std::shared_ptr<SceneDepth> scene_;
    std::map<std::uint64_t, std::unique_ptr<Troupe>> troupes_;
    std::deque<Happening> happenings_;
    Happening taken_;
    std::uint64_t last_handle_;
};

} // namespace mote
