#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/senses.hpp"
#include "sim/solver.hpp"

#include <memory>

namespace mote {

/// A compiled emitter on the GPU: its pool, numbers and kernels.
class RunningEmitter {
public:
    /// An effect's emitters, parents before their children.
    using All = std::span<const RunningEmitter>;

    /// `previous` is the same emitter before an edit, if there was one. Its particles carry on, in
    /// the same pool where that still fits, and it is left unharmed. `step_ratio` is how many new
    /// steps make an old one.
    RunningEmitter(gl::Device& device, const CompiledEmitter& compiled, std::uint32_t instances,
                   const RunningEmitter* previous, float step_ratio);

    [[nodiscard]] const CompiledEmitter& compiled() const { return *compiled_; }
    [[nodiscard]] const Pool& pool() const { return *pool_; }
    [[nodiscard]] const Senses& senses() const { return senses_; }
    [[nodiscard]] std::uint32_t capacity() const { return capacity_; }
    /// Whether edits during play have left it more room than its file asks for.
    [[nodiscard]] bool grown() const;

    /// Grows the scratch buffers to what `step` needs.
    void reserve(gl::Device& device, All all, StepBuffers& buffers) const;
    /// One step of every instance that is due. The parent must have taken its step already.
    void step(All all, const StepBuffers& buffers) const;

    /// Queues what its event modules fire, once every emitter has taken its step. `fired` says
    /// which triggers other modules have already queued for in this step.
    void fire(const StepBuffers& buffers, std::vector<bool>& fired) const;

    /// Supplies what a pass needs to read this emitter's particles through lib/particle.glsl.
    /// `pages` stands in for the live list.
    gl::Pass& bind_for_reading(gl::Pass& pass, const StepBuffers& buffers,
                               const gl::Buffer* pages = nullptr) const;

    /// The same for changing them.
    gl::Pass& bind_for_stepping(gl::Pass& pass, All all, const StepBuffers& buffers) const;

private:
    [[nodiscard]] std::uint32_t pages_needed() const;
    gl::Pass& bind_values(gl::Pass& pass, const StepBuffers& buffers) const;
    [[nodiscard]] const RunningEmitter* parent_in(All all) const;
    void update(All all, const StepBuffers& buffers) const;
    void count_births(All all, const StepBuffers& buffers) const;
    void spawn(All all, const RunningEmitter* seen, const StepBuffers& buffers) const;

    const CompiledEmitter* compiled_;
    std::uint32_t capacity_;
    std::shared_ptr<const Pool> pool_;
    gl::Buffer values_;
    gl::Texture curves_;
    gl::SharedProgram update_;
    gl::SharedProgram count_;
    gl::SharedProgram admit_;
    gl::SharedProgram spawn_;
    Senses senses_;
    std::optional<Solver> solver_;
    // Only where it has event modules.
    gl::SharedProgram count_firings_;
    gl::SharedProgram enqueue_;
    gl::SharedProgram fire_;
};

} // namespace mote
