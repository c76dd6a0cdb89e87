#pragma once

#include "sim/instance_table.hpp"
#include "sim/outbox.hpp"
#include "sim/running_emitter.hpp"

#include <memory>
#include <span>
#include <vector>

namespace mote {

/// A simulation as it was between two steps.
struct Checkpoint {
    InstanceTable instances;
    std::vector<gl::Buffer> buffers;
};

/// Plays every instance of one effect, in fixed steps on the GPU. It never reads anything back.
///
/// Whatever allocates throws gl::DeviceError if the GPU cannot, and then changes nothing.
class Simulation {
public:
    /// Begins with no instances.
    Simulation(gl::Device& device, std::shared_ptr<const CompiledEffect> effect,
               const Tables::Sources& tables);

    /// Carries on with an edited effect. Emitters keep their live particles, matched by id.
    void adopt(std::shared_ptr<const CompiledEffect> effect, const Tables::Sources& tables);

    InstanceId add_instance(std::optional<std::uint32_t> seed = {},
                            const glm::mat4& transform = glm::mat4{1});
    void remove_instance(InstanceId id);
    /// Makes room for that many, which otherwise doubles as they are added.
    void reserve_instances(std::size_t count);

    // Inputs of one instance, which hold from its next step.
    /// Particles in world space stay behind as it moves.
    void set_route(InstanceId id, Route route);
    /// Ends its route, and leaves nothing along the way. Local particles go with it.
    void teleport(InstanceId id, const glm::mat4& transform);
    void call(InstanceId id, Call firing);
    /// Ends the births of its schedule. Children and triggers carry on.
    void stop(InstanceId id);
    /// Stops it, and clears it at once.
    void kill(InstanceId id);
    void set_heard(InstanceId id, bool heard);
    /// This changes only what is drawn.
    void set_share(InstanceId id, float share);
    void set_seed(InstanceId id, std::optional<std::uint32_t> seed);
    /// The value is held within the parameter's range. A name that the effect lacks does nothing.
    void set_parameter(InstanceId id, const std::string& name, const glm::dvec4& value);

    /// What every instance's scene colliders meet, from the next step.
    void set_scene(std::shared_ptr<const SceneDepth> scene) { buffers_.scene = std::move(scene); }
    /// From then on, steps gather what event modules fire.
    void open_outbox() { outbox_.emplace(device_); }
    [[nodiscard]] const Outbox& outbox() const { return *outbox_; }

    /// Moves every instance's playhead on, and takes the steps that fall due. An instance that is
    /// still prewarming takes `prewarm_slice` steps of that instead, however little time has
    /// passed.
    void advance(double seconds);
    double prewarm_slice = 8;

    /// Moves one playhead on to a time in steps, prewarm included, which must not be before it.
    void play_to(InstanceId id, double steps);
    /// Back to time zero with no particles.
    void restart(InstanceId id);

    [[nodiscard]] Checkpoint save() const;
    [[nodiscard]] std::size_t checkpoint_bytes() const;
    /// It must have been saved since the last edit that changed how particles move or are stored.
    void restore(const Checkpoint& checkpoint);

    [[nodiscard]] const Instance& instance(InstanceId id) const;
    [[nodiscard]] const InstanceTable& instances() const { return table_; }
    [[nodiscard]] const std::shared_ptr<const CompiledEffect>& shared_effect() const {
        return effect_;
    }
    [[nodiscard]] const CompiledEffect& effect() const { return *effect_; }
    /// In the order of the compiled effect's.
    [[nodiscard]] std::span<const RunningEmitter> emitters() const { return emitters_; }
    [[nodiscard]] const StepBuffers& buffers() const;
    [[nodiscard]] gl::Device& device() const { return device_; }

private:
    enum class Particles { Keep, Discard };

    void rebuild(std::shared_ptr<const CompiledEffect> effect, std::size_t instances,
                 Particles particles);
    [[nodiscard]] std::vector<const gl::Buffer*> state() const;
    void catch_up();
    void empty(InstanceId id) const;
    /// For changing it.
    [[nodiscard]] Instance& at(InstanceId id);

    gl::Device& device_;
    std::shared_ptr<const CompiledEffect> effect_;
    std::vector<RunningEmitter> emitters_;
    InstanceTable table_;
    // The table is uploaded only when the GPU next needs it, so that changing many instances is
    // cheap.
    mutable StepBuffers buffers_;
    mutable bool table_changed_ = true;
    std::optional<Outbox> outbox_;
    std::uint32_t instances_made_ = 0;
};

} // namespace mote
