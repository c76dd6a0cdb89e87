// A particle at the time shown, which lies up to a step before its state.
#include "lib/draw/thinning.glsl"
#include "lib/draw/view.glsl"
#include "lib/pool/live.glsl"
#include "lib/pose.glsl"
#include "lib/stages/appearance.glsl"
#include "generated/sway"

// Places, directions and lengths are the world's.
struct Shown {
    bool alive; // It may still be too young to see: its age is then negative.
    Draw draw;
    vec3 position;
    vec3 velocity;
    float size;
    vec4 color;
    float angle;      // In turns.
    mat3 axes;        // Its own.
    mat3 effect_axes;
    float scale;      // The effect's.
    float weight;     // How many particles it stands for, if its renderer can be thinned.
    bool culled;
    uvec2 strand;     // Its instance and parent, which a ribbon's points share.
    vec4 anchor;      // Where its emitter was at its birth, and how fast that moved.
    uint slot;        // Its number, once it has been drawn by that.
    bool bare;        // A renderer sets these to leave out the texture,
    float glow;       // and that share of the lighting.
#ifdef WOVEN
    vec3 facing;
    uint torn;
#endif
#ifdef FRACTURED
    float mesh_scale;
    bool whole;
#endif
#ifdef GROWN
    vec3 foot;
    vec4 limb;
    vec4 root; // This and the crown are as its attributes have them.
    vec3 crown;
#endif
};

Shown show(Particle p, Instance instance) {
    Shown s;
    s.alive = p.steps >= 0.0;
    float lag = instance.lag / emitter.step_rate;
    p = aged(p, -instance.lag);
#if !defined(ROOTED)
    p.position -= p.velocity * lag;
#elif defined(PARTICLE_HAS_carried)
    p.position -= p.carried * lag;
#endif
#ifdef STRANDS
    p.steps = min(p.steps, 0.0); // Its root is its youth.
#endif
#ifdef GROWN
    s.foot = vec4(p.position - p.root.xyz, 1.0) * instance.transform;
    s.root = p.root;
    s.crown = p.crown;
    vec3 sway = sway_of(p, vec3(0.0));
    s.limb = vec4(vec4(p.limb.xyz + (p.limb.w > 0.0 ? sway_of(p, p.limb.xyz) - sway : vec3(0.0)), 0.0) * instance.transform, p.limb.w * instance.scale);
    p.position += sway;
#endif
    float born_size = p.size;
    p = with_appearance(p);
#ifdef FRACTURED
    s.mesh_scale = p.bulk.x * instance.scale * (born_size > 0.0 ? p.size / born_size : 1.0);
    s.whole = false;
#ifdef PARTICLE_HAS_broken
    s.whole = p.broken == 0u;
#endif
#endif
#ifdef CHECKS_APPEARANCE
    s.alive = s.alive && is_finite(dot(p.color, vec4(1.0)) + p.size);
#endif

    s.draw = draw_of(p);
    s.position = vec4(p.position, 1.0) * instance.transform;
    s.velocity = vec4(p.velocity, 0.0) * instance.transform;
    s.scale = instance.scale;
    s.weight = thinned_weight(instance, p.birth);
    s.culled = instance.share == 0.0;
    s.size = p.size * s.scale;
    s.color = p.color;
    s.angle = 0.0;
    s.axes = s.effect_axes = transpose(mat3(instance.transform)) / s.scale;
    s.strand = uvec2(instance.index, 0u);
    s.anchor = vec4(0.0);
#ifdef PARTICLE_HAS_angle
    s.angle = fract((p.angle - p.spin * lag) / 360.0);
#endif
#ifdef PARTICLE_HAS_orientation
    vec4 turn = turn_or_none(p.orientation);
#ifdef PARTICLE_HAS_tumbling
    turn = then(turn, turn_by(-p.tumbling * lag));
#endif
    s.axes *= mat3(turned(turn, vec3(1.0, 0.0, 0.0)), turned(turn, UP), turned(turn, vec3(0.0, 0.0, 1.0)));
#endif
#ifdef PARTICLE_HAS_anchor
    s.strand.y = p.parent_birth;
    s.anchor = p.anchor;
#endif
    s.slot = 0u;
    s.bare = false;
    s.glow = 0.0;
#ifdef WOVEN
    s.facing = s.effect_axes * p.facing;
    s.torn = p.torn;
#endif
    return s;
}

bool is_visible(Shown s) {
    return s.alive && s.draw.subject.age >= 0.0;
}

Shown show_slot(LivePage page, uint slot) {
    Instance instance = load_instance(page.instance);
    Shown s = show(load_particle(page.page, slot, instance), instance);
    s.alive = s.alive && slot < page.filled;
    return s;
}

Shown show_slot(uint number) {
    Shown s = show_slot(page_of_slot(number), number % PAGE_SIZE);
    s.slot = number;
    return s;
}

uniform usamplerBuffer draw_order; // Keys, and the numbers of slots.

Shown show_nth(int n) {
    return show_slot(texelFetch(draw_order, n).y);
}

// What the soft profile covers, in square metres.
float area_of(Shown s) {
    return PI / 12.0 * s.size * s.size;
}
