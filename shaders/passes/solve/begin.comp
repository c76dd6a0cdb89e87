// Makes the bodies for a step. Forces are worked out once, here, and hold for all of it. One thread a slot.
#define WRITES_PARTICLES
#define WRITES_BODIES
#include "lib/carry.glsl"
#include "lib/fly.glsl"
#include "lib/stages/constraint.glsl"
#include "lib/stages/shape.glsl"

layout(local_size_x = PAGE_SIZE) in;

// Whether a particle is pinned and, if so, where its emitter will have taken the pin by the end of the step.
bool find_pin(Particle p, Instance instance, out vec3 place) {
    place = p.position;
#ifdef SPRINGS
    Source source;
    Draw own = draw_of(aged(p, 1.0));
    own.position = p.rest;
    if (is_pinned(WEAVE, point_of(p.birth)) && SPRINGS(own).hold >= 0.5 && find_source(p.parent_birth, instance, source)) {
        Draw draw = draw_at(source, 1.0);
        Pose frame = out_of(base_of(source, 1.0, heritage_of(draw)), placement_of(draw).pose);
        place = out_of(frame, p.rest + SPRINGS(own).pin_offset);
        return true;
    }
#endif
    return false;
}

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    LivePage page = page_of_slot(OWN_SLOT);
    Instance instance = load_instance(page.instance);
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, instance);
    if (gl_LocalInvocationIndex >= page.filled || !instance.stepping || p.steps < 0.0) {
        store_plane(BODY_PLACE, OWN_SLOT, vec4(ABSENT));
        return;
    }

    float dt = 1.0 / emitter.step_rate;
    float size = with_appearance(p).size;
    vec3 riding = carry_over(p, instance);
    Particle start;
    Particle end = p;
    Force force = fly(start, end, dt, riding);
#ifdef PARTICLE_HAS_carried
    p.carried = end.carried;
#endif
#ifdef PARTICLE_HAS_impact_count
    p.impact_count = 0u;
#endif

    vec3 pin;
    bool held = find_pin(p, instance, pin);
#if COLLIDER_COUNT > 0
#ifdef PARTICLE_HAS_stuck
    end = p;
    if (!held && p.stuck != 0u && stay_stuck(end, dt)) {
        held = true;
        pin = end.position;
    }
    p.stuck = end.stuck;
#endif
    if (!held) {
        push_out(p, draw_of(p), size);
    }
#endif
    vec3 velocity = held ? (pin - p.position) / dt : start.velocity;

    bool sound = is_finite(dot(p.position + velocity + force.acceleration, vec3(1.0)) + force.damping + size + p.mass);
    store_plane(BODY_PLACE, OWN_SLOT, vec4(p.position, !sound ? ABSENT : held ? 0.0 : 1.0 / p.mass));
    store_plane(BODY_MOTION, OWN_SLOT, vec4(velocity, size));
    store_plane(BODY_PULL, OWN_SLOT, vec4(force.acceleration, force.damping));
#ifdef SPRINGS
    store_plane(BODY_SPARE, OWN_SLOT, vec4(p.rest, 0.0));
#endif
    store_particle(page.page, gl_LocalInvocationIndex, p);
}
