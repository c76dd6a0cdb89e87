#include "effect/attributes.hpp"

#include <array>

namespace mote {

std::span<const Attribute> attributes() {
    static constexpr auto all = std::to_array<Attribute>({
        // Every particle's.
        {"position", 3},
        {"steps"},
        {"velocity", 3},
        {"birth", 1, true},
        // How it began, where that cannot be drawn again from the birth number.
        {"birth_phase"},
        {"kept_traits", 3},
        {"kept_color", 4},
        {"parent_birth", 1, true},
        // For modules.
        {"carried", 3},
        {"heading", 3},
        {"angle"},
        {"spin"},
        {"orientation", 4},
        {"tumbling", 3},
        {"anchor", 4},
        {"stuck", 1, true},
        {"resting", 1, true},
        {"stain", 4},
        {"stain_left"},
        {"stain_decay"},
        {"custom", 4},
        // For particles that see each other.
        {"steering", 3},
        {"effort"},
        {"density"},
        {"roll"},
        {"rest", 3},
        {"facing", 3},
        {"torn", 1, true},
        // Of a strand whose children need it.
        {"tip", 3},
        // Of a part of a tree: from its foot, and its height; to the limb's end, and its width; and
        // the crown's radius,
        // which is negative for a cone, the crown's bottom, and the limb's width at its end.
        {"root", 4},
        {"limb", 4},
        {"crown", 3},
        // Of a piece: its mesh's scale and its share of the whole, its spin, and how long it has
        // lain still.
        {"bulk", 2},
        {"twirl", 3},
        {"calm"},
        {"broken", 1, true},
        // Its last step, for its children and its events.
        {"from_position", 3},
        {"from_steps"},
        {"from_moment"},
        {"to_moment"},
        {"end_steps"},
        {"events", 1, true},
        {"from_velocity", 3},
        {"shown_size"},
        {"shown_color", 4},
        {"impact_position", 3},
        {"impact_moment"},
        {"impact_normal", 3},
        {"impact_speed"},
        {"impact_count", 1, true},
    });
    return all;
}

} // namespace mote
