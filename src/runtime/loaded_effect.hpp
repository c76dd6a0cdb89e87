#pragma once

#include "runtime/effect_files.hpp"
#include "runtime/host_instance.hpp"
#include "runtime/instance_culler.hpp"

namespace mote {

/// One effect that a game has loaded, and all of its instances.
class LoadedEffect {
public:
    /// `effect` is what `files` has read.
    [[nodiscard]] static Result<std::unique_ptr<LoadedEffect>>
    create(gpu::Device& device, std::unique_ptr<EffectFiles> files, Effect effect,
           const std::shared_ptr<const HostResources>& host);
    LoadedEffect(std::unique_ptr<EffectFiles> files, Effect effect, std::unique_ptr<Player> player);

    /// Reloads the effect if its files have changed, and returns whether they had. A version that
    /// fails is tried only once.
    [[nodiscard]] Result<bool> refresh();
    /// Reads every file again, for a source that cannot tell whether they have changed.
    [[nodiscard]] Result<> reload();

    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] const EffectFiles& files() const { return *files_; }
    [[nodiscard]] EffectRenderer& renderer() { return player_->renderer(); }
    [[nodiscard]] Simulation& simulation() { return player_->simulation(); }
    [[nodiscard]] const Instance& state_of(const HostInstance& host_instance) const {
        return player_->simulation().instance(host_instance.id);
    }
    /// Returns the most particles that an instance can have at the current quality level.
    [[nodiscard]] std::uint64_t peak_particles() const {
        return peak_particles_.at(static_cast<std::size_t>(player_->simulation().quality()));
    }

    HostInstance& add(std::uint64_t handle, std::optional<std::uint32_t> seed,
                      const glm::mat4& transform);
    void remove(const HostInstance& host_instance);
    [[nodiscard]] HostInstance* find(std::uint64_t handle);
    /// By handle, and so from the oldest.
    [[nodiscard]] std::map<std::uint64_t, HostInstance>& instances() { return instances_; }
    void reserve(std::size_t count);

    void move(HostInstance& host_instance, const glm::mat4& transform);
    void teleport(HostInstance& host_instance, const glm::mat4& transform);
    void fire_trigger(HostInstance& host_instance, HostTrigger firing);
    void set_state(HostInstance& host_instance, const std::string& name);
    /// The character reaches the pose at the end of the next update, unless it `teleports` there.
    /// Without a pose, it plays the effect's own clip.
    void set_pose(HostInstance& host_instance, std::optional<CharacterPose> pose, bool teleports);
    void seek(HostInstance& host_instance, double seconds);
    void translate(const glm::vec3& offset);

    /// Returns whether the particles have changed since the last call, so that they need measuring.
    /// Instances that the GPU has no room for are killed, and it then throws gpu::DeviceError.
    bool advance(double seconds);
    /// Returns a buffer that will hold the StatusWords of each instance, by slot.
    [[nodiscard]] const gpu::Buffer& measure_statuses();
    /// Records a status, and returns whether the instance has now finished.
    bool apply_status(HostInstance& host_instance, const Status& status);
    /// Returns the instances that a view draws, or that give light to it.
    [[nodiscard]] std::vector<InstanceView> cull(const CullingView& view) {
        return culler_.cull(*this, view);
    }

private:
    [[nodiscard]] Result<> read_and_apply();
    void adopt(Effect effect);
    /// Takes an instance to the transform and the pose that the game has given it.
    void set_paths(HostInstance& host_instance, Range playheads);

    std::unique_ptr<EffectFiles> files_;
    Effect effect_;
    std::unique_ptr<Player> player_;
    std::array<std::uint64_t, 4> peak_particles_{}; ///< By quality level.
    std::map<std::uint64_t, HostInstance> instances_;
    InstanceCuller culler_;
    /// Each effect has its own, because passes that add to one buffer may have to run in turn.
    gpu::Buffer statuses_;
    bool changed_ = false;
};

} // namespace mote
