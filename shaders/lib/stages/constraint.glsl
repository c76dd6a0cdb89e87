// The constraint stage takes bodies through a step in substeps, by position based dynamics. An emitter has
// one module of contacts at most, which gives, for each iteration and then for the end of a substep:
//     float measure(Parameters self, Body me)       which its neighbours then see
//     vec3 correction(Parameters self, Body me)
//     Ending ending(Parameters self, Body me)
// The springs module says how the links of lib/weave.glsl behave.
#include "lib/bodies.glsl"
#include "lib/collide.glsl"
#include "lib/neighbours/search.glsl"
#include "lib/pool/live.glsl"
#include "lib/weave.glsl"

uniform uint substep;
uniform uint substeps;
uniform usamplerBuffer contacts; // Their count for each body, and then a plane for each.

#define SUBSTEP_TIME (1.0 / (emitter.step_rate * float(substeps)))

struct Body {
    uint number;
    vec3 place;
    float lightness;
    vec3 aim;
    vec3 velocity; // That which took it to its aim.
    float size;
    float measure;
};

// What a pass does not use of it is never fetched.
Body load_body(uint number) {
    vec4 aim = body_plane(BODY_AIM, number);
    vec4 motion = body_plane(BODY_MOTION, number);
#ifdef CORRECTING
    // The places themselves are being written.
    vec4 place = body_plane(BODY_SPARE, number);
    return Body(number, place.xyz, aim.w, aim.xyz, motion.xyz, motion.w, place.w);
#else
    vec4 place = body_plane(BODY_PLACE, number);
    return Body(number, place.xyz, place.w, aim.xyz, motion.xyz, motion.w, 0.0);
#endif
}

// How far it has come in this substep. A difference of two places would round most of that away.
vec3 travel_of(Body body) {
    return body.velocity * SUBSTEP_TIME + (body.place - body.aim);
}

vec3 start_of(Body body) {
    return body.aim - body.velocity * SUBSTEP_TIME;
}

uint contact_count(Body me) {
    return texelFetch(contacts, int(me.number)).x;
}

Body contact_of(Body me, uint n) {
    return load_body(texelFetch(contacts, int((n + 1u) * body_count + me.number)).x);
}

// The unit vector from another body to this, and their distance. Two at one point still part opposite ways.
vec4 away_from(Body me, Body other) {
    vec3 offset = me.place - other.place;
    float apart = length(offset);
    int ahead = int(me.number - other.number);
    vec3 tie = normalize(fract(float(abs(ahead) & 1023) * vec3(0.8191725, 0.6710436, 0.5497005)) - 0.5) * float(sign(ahead));
    return vec4(apart > 1e-9 ? offset / apart : tie, apart);
}

// The part of a change between two bodies that falls to the first, so that momentum is kept.
float share_of(Body me, Body other) {
    return me.lightness / max(me.lightness + other.lightness, 1e-30);
}

struct Ending {
    vec3 kick;
    bool sticks; // Whether it stays where the substep began.
    float density;
};

#include "generated/constraint"

#if defined(FIRST_LIQUID)
#define CONTACTS FIRST_LIQUID
#elif defined(FIRST_GRAINS)
#define CONTACTS FIRST_GRAINS
#endif
#if defined(FIRST_SPRINGS) && defined(WOVEN)
#define SPRINGS FIRST_SPRINGS
#endif
