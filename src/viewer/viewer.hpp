#pragma once

#include "render/host_frame.hpp"
#include "runtime/effect_files.hpp"
#include "sim/timeline.hpp"

#include <set>

namespace mote {

/// Shows a bundle as the editor previews it, with its scene, its preview track and exact scrubbing,
/// on a host's backend. An exported page runs this. Times are seconds from the end of the prewarm.
class Viewer {
public:
    /// Throws gpu::DeviceError if the device fails.
    [[nodiscard]] static Result<std::unique_ptr<Viewer>> create(std::unique_ptr<gpu::Device> device,
                                                                EffectSource source);
    Viewer(std::unique_ptr<gpu::Device> device, std::unique_ptr<EffectFiles> files, Effect effect,
           std::unique_ptr<Player> player);

    [[nodiscard]] gpu::Device& device() { return *device_; }
    [[nodiscard]] const Effect& effect() const { return effect_; }

    /// Goes to the particles that playing from the start would give.
    void seek(double seconds) { timeline_.seek(steps_at(seconds)); }
    /// Goes on from the live particles, with what the user has done to them.
    void play_to(double seconds) { timeline_.play_to(steps_at(seconds)); }
    /// Takes at most `max_steps` toward that time, and returns whether it has arrived.
    bool step(std::uint64_t max_steps);

    void set_parameter(const std::string& name, const glm::dvec4& value);
    void fire_trigger(const std::string& name);
    void set_state(const std::string& name);

    /// Draws the sRGB picture. The first row of `target` is its top.
    void draw(const Camera& camera, const gpu::Viewport& target);

private:
    [[nodiscard]] double steps_at(double seconds) const;

    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<EffectFiles> files_;
    Effect effect_;
    std::unique_ptr<Player> player_;
    InstanceId instance_;
    Timeline timeline_;
    FrameTargets targets_;
    HostFrame frame_;
};

/// Returns every program that a Viewer of the effect uses. It needs no GPU.
[[nodiscard]] Result<std::set<ProgramSource>> list_viewer_programs(const EffectSource& source);

} // namespace mote
