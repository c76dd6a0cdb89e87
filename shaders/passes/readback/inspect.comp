// Writes out a run of live pages with appearance applied, for the CPU to read back. One work group per page.
#include "lib/pool/live_pages.glsl"
#include "lib/math/pose.glsl"
#include "lib/stages/appearance.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in sim/inspection.hpp. The age is negative where a slot has no live particle.
struct Record {
    vec3 position;
    float age;
    vec3 velocity;
    uint birth;
    vec4 color;
    float size;
    float lifetime;
    float mass;
    float angle;
    vec4 orientation;
};

layout(std430) writeonly buffer Records {
    Record records[];
};

uniform uint first_list_index;

void main() {
    LivePage page = live_page(first_list_index + gl_WorkGroupID.x);
    Instance instance = load_instance(page.instance);
    for (uint slot = gl_LocalInvocationIndex; slot < PAGE_SIZE; slot += GROUP_SIZE) {
        Particle p = load_particle(page.page, slot, instance);
        Death death = decode_death(p.steps);
        p.steps = is_dying(p.steps) && death.visible_at_end ? death.steps : p.steps;
        p = with_appearance(p);
        float age = slot < page.filled ? p.steps / emitter.step_rate : EMPTY;
        Record record = Record(p.position, age, p.velocity, p.birth, p.color, p.size, lifetime_of(p), p.mass, 0.0,
                               IDENTITY_ROTATION);
#ifdef PARTICLE_HAS_angle
        record.angle = p.angle;
#endif
#ifdef PARTICLE_HAS_orientation
        record.orientation = normalized_rotation(p.orientation);
#endif
        records[gl_WorkGroupID.x * PAGE_SIZE + slot] = record;
    }
}
