// A particle at the time shown, which lies up to a step before its state.
#include "lib/draw/thinning.glsl"
#include "lib/draw/view.glsl"
#include "lib/pool/live.glsl"
#include "lib/pose.glsl"
#include "lib/stages/appearance.glsl"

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
#ifdef WOVEN
    vec3 facing;
    uint torn;
#endif
};

Shown show(Particle p, Instance instance) {
    Shown s;
    s.alive = p.steps >= 0.0;
    float lag = instance.lag / emitter.step_rate;
    p = aged(p, -instance.lag);
    p.position -= p.velocity * lag;
    p = with_appearance(p);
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
