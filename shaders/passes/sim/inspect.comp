// Writes out a run of live pages as they would be shown, for reading back. One work group a page.
#include "lib/pool/lists.glsl"
#include "lib/pose.glsl"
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

uniform usamplerBuffer live_list;
uniform uint first_position;

void main() {
    LivePage page = live_page(live_list, first_position + gl_WorkGroupID.x);
    Instance instance = load_instance(page.instance);
    for (uint slot = gl_LocalInvocationIndex; slot < PAGE_SIZE; slot += GROUP_SIZE) {
        Particle p = with_appearance(load_particle(page.page, slot, instance));
        float age = slot < page.filled ? p.steps / emitter.step_rate : EMPTY;
        Record record = Record(p.position, age, p.velocity, p.birth, p.color, p.size, lifetime_of(p), p.mass, 0.0, NO_TURN);
#ifdef PARTICLE_HAS_angle
        record.angle = p.angle;
#endif
#ifdef PARTICLE_HAS_orientation
        record.orientation = turn_or_none(p.orientation);
#endif
        records[gl_WorkGroupID.x * PAGE_SIZE + slot] = record;
    }
}
