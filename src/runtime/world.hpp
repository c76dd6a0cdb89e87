#pragma once

#include "render/host_frame.hpp"
#include "runtime/budget.hpp"
#include "runtime/status_readback.hpp"

#include <deque>

namespace mote {

/// A game's camera, target, depth buffer and lighting for one draw.
struct HostView {
    HostTarget target;
    View view;
    std::optional<HostDepth> depth;
    /// Whether scene colliders use this view's depth, and distances are measured from its camera.
    bool is_main = true;
    float thin_beyond = 0;
    std::uint32_t mask = ~0U;
    std::optional<PreviewScene> sky;
    std::vector<HostLight> lights;
    Fog fog;
};

/// Every effect that a game has loaded on one device. The C API is a thin wrapper of this.
class World {
public:
    explicit World(std::unique_ptr<gpu::Device> device);

    [[nodiscard]] gpu::Device& device() { return *device_; }
    [[nodiscard]] std::shared_ptr<const HostResources> host_resources() const {
        return host_resources_;
    }

    /// Returns the world's own programs, if they have to wait for a bundle to bring them.
    [[nodiscard]] const std::vector<gpu::SharedProgram>& deferred_programs() const {
        return deferred_programs_;
    }

    /// Returns the effect's handle.
    [[nodiscard]] std::uint64_t add(std::unique_ptr<LoadedEffect> effect);
    void unload(std::uint64_t effect) { effects_.erase(effect); }
    [[nodiscard]] std::vector<LoadedEffect*> effects() const;
    [[nodiscard]] LoadedEffect* find_effect(std::uint64_t effect);
    /// Both are null if there is no such instance.
    [[nodiscard]] std::pair<LoadedEffect*, HostInstance*> find_instance(std::uint64_t instance);
    [[nodiscard]] std::uint64_t new_handle() { return ++last_handle_; }

    Budget budget;
    std::uint64_t killed_instances = 0; ///< By the budget, since the world was created.
    void set_quality(Quality quality);
    void translate(const glm::vec3& offset);

    void update(double seconds);
    void draw(const HostView& host);
    void post_process(const gpu::Viewport& source, const gpu::Viewport& destination,
                      const PostProcessing& post);

    /// The event is valid until the next call.
    [[nodiscard]] const Event* next_event();
    /// Returns the lights, brightest first, each with its instance.
    [[nodiscard]] std::vector<std::pair<PointLight, std::uint64_t>> point_lights() const;

private:
    [[nodiscard]] gpu::Device& deferring_device();
    void receive_status(std::uint64_t instance, const Status& status);
    void receive_event(Event event);
    void receive_point_lights(std::uint64_t instance, std::vector<PointLight> lights);
    void copy_scene_depth(const View& view);

    std::unique_ptr<gpu::Device> device_;
    std::vector<gpu::SharedProgram> deferred_programs_;
    std::shared_ptr<HostResources> host_resources_;
    HostFrame frame_;
    FrameTargets targets_; ///< Views of all sizes share these.
    std::shared_ptr<SceneDepth> scene_;
    std::map<std::uint64_t, std::unique_ptr<LoadedEffect>> effects_;
    StatusReadback readback_;
    Quality quality_ = Quality::Ultra;
    std::optional<glm::vec3> camera_;
    std::deque<Event> events_;
    Event current_event_;
    std::uint64_t last_handle_;
};

} // namespace mote
