#include "effect/catalogue/attributes.hpp"

#include <array>

namespace mote {

std::span<const Attribute> attributes() {
    static constexpr auto all = std::to_array<Attribute>({
        // Users' module headers may ask for any of these by name, so the names cannot change.
        // Every particle has the first four.
        {"position", 3},
        {"steps"}, // The age, in simulation steps.
        {"velocity", 3},
        {"birth", 1, true}, // The birth number, or spawn index.
        // Initial values that cannot be sampled again from the birth number.
        {"birth_phase"},           // The source's normalized age at the spawn.
        {"kept_traits", 3},        // The initial lifetime, size and mass.
        {"kept_color", 4},         // The initial colour.
        {"parent_birth", 1, true}, // The parent's birth number.
        // The state of modules.
        {"carried", 3},       // The part of the velocity from flows and the emitter's frame.
        {"heading", 3},       // The direction of travel, which outlasts a stop.
        {"last_velocity", 3}, // The velocity when the particle last moved.
        {"angle"},            // The sprite's rotation, in degrees.
        {"spin"},             // The rate of `angle`, in degrees per second.
        {"orientation", 4},   // A quaternion.
        {"tumbling", 3},      // The angular velocity by which rendering extrapolates `orientation`.
        {"anchor", 4},        // The emitter's position and speed at the spawn.
        {"emitter_origin", 3},   // The emitter's position at the spawn, or now in local space.
        {"emitter_rotation", 4}, // The emitter's rotation, likewise.
        {"stuck", 1, true},      // The id hash of the collider that the particle is stuck to, or 0.
        {"resting", 1, true},    // The id hash of the collider that the particle rests on, or 0.
        {"stain", 4},            // The hit colour from a collider.
        {"stain_left"},          // The weight of the hit colour.
        {"stain_decay"},         // How fast that weight falls, per second.
        {"custom", 4},           // For users' modules.
        // The state of particles that interact.
        {"steering", 3},     // The acceleration that sense modules have requested.
        {"effort"},          // The sum of the lengths of those requests.
        {"density"},         // In kg/m³.
        {"roll"},            // The bank angle, in radians.
        {"rest", 3},         // The rest position in the shape.
        {"facing", 3},       // The normal of a spring mesh, or of the shape at a strand's root.
        {"torn", 1, true},   // A bit for each constraint batch whose spring has torn.
        {"tip", 3},          // The end of a strand, if its children need it.
        {"gas_velocity", 3}, // The velocity of the gas that the particle follows.
        // The parts of a tree.
        {"root", 4},  // The offset from the tree's base, and the tree's height.
        {"limb", 4},  // The offset to the limb's end, and the limb's width.
        {"crown", 3}, // The crown's radius (negative for a cone) and bottom; the limb's end width.
        // The pieces of a fractured mesh.
        {"bulk", 2},         // The mesh's scale, and the piece's fraction of the volume.
        {"twirl", 3},        // The rigid body's angular velocity.
        {"calm"},            // How many steps it has been at rest.
        {"broken", 1, true}, // 0 while intact, 1 in the step in which it breaks, and then 2.
        // The particle's last step, for its children and its events.
        {"from_position", 3}, // The position at the start of the step.
        {"from_steps"},       // The age at the start of the step.
        {"from_moment"},      // The fraction of the step at which the particle's part of it began.
        {"to_moment"},        // The fraction of the step at which that part ended.
        {"end_steps"},        // The lifetime, in steps.
        {"events", 1, true},  // The bits WAS_BORN, DIED and KILLED.
        {"from_velocity", 3}, // The velocity at the start of the step.
        {"shown_size"},       // The size after the appearance modules.
        {"shown_color", 4},   // The colour after the appearance modules.
        // The first collision in that step, and how many there were.
        {"impact_position", 3},
        {"impact_moment"},
        {"impact_normal", 3},
        {"impact_speed"},
        {"impact_count", 1, true},
    });
    return all;
}

} // namespace mote
