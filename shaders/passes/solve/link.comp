// Finds the far end of each link for the coming step, tears those that are stretched too far, and
// notes which way the surface faces. One thread a slot.
#define WRITES_PARTICLES
#define WRITES_BODIES
#include "lib/pool/find.glsl"
#include "lib/stages/constraint.glsl"
#include "lib/stages/shape.glsl"

layout(local_size_x = PAGE_SIZE) in;

uniform uint rounds;

struct Mate {
    uint body; // The thread's own, if the point is gone.
    vec3 offset;
    float rest;
    float lightness;
};

Mate mate_of(Particle p, int point) {
    uint ahead = point == NO_POINT ? 0u : uint(point) - point_of(p.birth);
    uint body = find_slot(p.instance, p.birth + ahead, OWN_SLOT + ahead);
    body = body != NO_SLOT && body_plane(BODY_PLACE, min(body, slot_count() - 1u)).w != ABSENT ? body : OWN_SLOT;
    vec4 place = body_plane(BODY_PLACE, body);
    return Mate(body, place.xyz - p.position, distance(body_plane(BODY_SPARE, body).xyz, p.rest), place.w);
}

vec3 facing_of(Particle p) {
    ivec4 points = cross_of(WEAVE, point_of(p.birth));
    mat2x3 sides = mat2x3(0.0);
    for (int i = 0; i < 4; ++i) {
        Mate mate = mate_of(p, points[i]);
        // One that has been torn away is no part of the surface here.
        vec3 side = mate.offset * float(length(mate.offset) < 3.0 * mate.rest) * float(1 - 2 * (i & 1));
        sides += mat2x3(side * float(i < 2), side * float(i >= 2));
    }
    vec3 area = cross(sides[0], sides[1]);
    return dot(area, area) > 1e-24 ? normalize(area) : vec3(0.0);
}

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    LivePage page = page_of_slot(OWN_SLOT);
    bool present = body_plane(BODY_PLACE, OWN_SLOT).w != ABSENT;
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, load_instance(page.instance));
    Draw draw = draw_of(p);
    draw.position = p.rest;

    for (uint round = 0u; round < rounds; ++round) {
        uvec4 words = uvec4(OWN_SLOT);
        if (present) {
            Link link = link_of(WEAVE, point_of(p.birth), round);
            Mate mate = mate_of(p, link.other);
            p.torn |= uint(link.kind != TETHER && tears(SPRINGS(draw), length(mate.offset), mate.rest)) << round;
            bool holds = link.kind == TETHER ? mate.lightness == 0.0 && is_tethered(SPRINGS(draw)) : (p.torn >> round & 1u) == 0u;
            float give = compliance_of(SPRINGS(draw), link.kind) / (SUBSTEP_TIME * SUBSTEP_TIME);
            words = uvec4(holds ? mate.body : OWN_SLOT, floatBitsToUint(vec2(mate.rest, give)), link.kind == TETHER);
        }
        store_words(BODY_LINKS + round, OWN_SLOT, words);
    }
    if (present) {
        // Other threads are reading its birth number meanwhile, which this writes back as it was.
        p.facing = facing_of(p);
        store_particle(page.page, gl_LocalInvocationIndex, p);
    }
}
