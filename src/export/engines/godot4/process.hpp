#pragma once

#include "export/engines/godot4/births.hpp"
#include "export/engines/godot4/shader_writer.hpp"

namespace mote::godot4 {

/// An emitter on its way to Godot.
struct ExportedEmitter {
    ExportedEmitter(const Effect& effect, const Emitter& emitter, const ExportedEmitter* of)
        : reader(effect, emitter), parent(of) {}

    PortableEmitterReader reader;
    const ExportedEmitter* parent;
    int sub_emitter_depth = 0;      ///< How many generations of sub-emitters it has.
    bool moves_differently = false; ///< Whether it or an ancestor lacks a module that decides that.
    BirthTable table;
    std::string births_texture; ///< The table as a resource of the scene, once a node needs it.
    std::optional<EmitterPath> path; ///< Set if its particles follow it as it moves.
    std::uint32_t amount = 1;        ///< Godot's number of particles.
    /// Set if Godot's own emission, which is even and endless, can time the births.
    std::optional<double> steady_rate;
};

/// Returns whether a particle shader can run the module.
[[nodiscard]] bool can_run(const Module& module);

/// Writes the particle shader of one GPUParticles3D, and returns its material. `renderer` is what
/// the node draws and `child` is what it spawns, and either may be null.
[[nodiscard]] std::string write_process_material(ExportJob& job, TscnWriter& scene,
                                                 const Effect& effect, ExportedEmitter& exported,
                                                 const Module* renderer, ExportedEmitter* child,
                                                 const std::string& file);

} // namespace mote::godot4
