// Loads a particle for rendering: extrapolated back from its simulated state to the frame's time, which is up to one
// step earlier, with its appearance modules applied.
#include "lib/render/lod.glsl"
#include "lib/render/view.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/math/pose.glsl"
#include "lib/stages/appearance.glsl"
#include "generated/sway"

// Positions, directions and lengths are in world space.
struct RenderParticle {
    bool alive; // A live particle may not have been spawned yet at the frame's time. Its age is then negative.
    EvalContext context;
    vec3 position;
    vec3 velocity;
    vec3 heading; // The velocity or, if the particle has stopped and stores `last_velocity`, that.
    float size;
    vec4 color;
    float angle; // In turns.
    mat3 axes;   // The particle's own axes.
    mat3 emitter_axes; // The emitter's axes, if the particle stores `emitter_rotation`.
    // A point q of the effect is at position + effect_axes * (q - context.particle.position) * scale in the world.
    mat3 effect_axes;
    float scale;  // The instance's scale.
    float weight; // How many particles this one represents, if its renderer supports LOD.
    bool culled;
    uvec2 strip_id;  // The instance and the parent's birth number, which all points of a ribbon share.
    vec4 anchor;     // The emitter's position and speed when the particle was spawned.
    uint slot;       // The global slot, if the particle was loaded by that.
    bool untextured; // A renderer module sets this to leave out the texture.
    float emissive;  // A renderer module sets this to leave out a fraction of the lighting.
#ifdef IS_SPRING_MESH
    vec3 facing;
    uint torn;
#endif
#ifdef IS_FRACTURE
    float mesh_scale;
    bool intact;
#endif
#ifdef IS_TREE
    vec3 base;
    vec4 limb;
    vec4 root; // `root` and `crown` are copies of the attributes.
    vec3 crown;
#endif
};

// Returns whether the frame's time is before a death in the last step.
bool is_before_death(Death death, Instance instance) {
    bool had_first_frame = instance.shown_at_start && death.steps == float(instance.tick);
    return death.visible_at_end && !had_first_frame || instance.lag >= death.lag + 1.0 / 256.0;
}

RenderParticle to_render_particle(Particle p, Instance instance) {
    RenderParticle s;
    bool dying = is_dying(p.steps);
    Death death = decode_death(p.steps);
    s.alive = dying ? is_before_death(death, instance) : p.steps >= 0.0;
    // A dead particle's state is that of the moment of its death.
    float lag_steps = dying ? instance.lag - death.lag : instance.lag;
    float lag = lag_steps / emitter.step_rate;
    p.steps = (dying ? death.steps : p.steps) - lag_steps;
    // A life of one step is visible only at its very end, when anything that fades has gone, so its midpoint is used.
    p.steps = dying && p.life_steps == 1.0 && p.steps >= 1.0 ? 0.5 : p.steps;
    advance_clock(p, -instance.lag);
#ifdef TRAIL_POINTS
    p.life_steps -= 1.0; // See effect/analysis/trails.cpp.
#endif
#if !defined(STATIC_PARTICLES)
    p.position -= p.velocity * lag;
#elif defined(PARTICLE_HAS_carried)
    p.position -= p.carried * lag;
#endif
#ifdef TRACES_STRANDS
    p.steps = min(p.steps, 0.0); // A strand's root shows the particle at age zero.
#endif
#ifdef IS_TREE
    s.base = vec4(p.position - p.root.xyz, 1.0) * instance.transform;
    s.root = p.root;
    s.crown = p.crown;
    vec3 sway = sway_of(p, vec3(0.0));
    s.limb =
        vec4(vec4(p.limb.xyz + (p.limb.w > 0.0 ? sway_of(p, p.limb.xyz) - sway : vec3(0.0)), 0.0) * instance.transform,
             p.limb.w * instance.scale);
    p.position += sway;
#endif
    float born_size = p.size;
    p = with_appearance(p);
#ifdef IS_FRACTURE
    s.mesh_scale = p.bulk.x * instance.scale * (born_size > 0.0 ? p.size / born_size : 1.0);
    s.intact = false;
#ifdef PARTICLE_HAS_broken
    s.intact = p.broken == 0u;
#endif
#endif
#ifdef CHECKS_APPEARANCE
    s.alive = s.alive && is_finite(dot(p.color, vec4(1.0)) + p.size);
#endif

    s.context = context_of(p);
    s.position = vec4(p.position, 1.0) * instance.transform;
    s.velocity = vec4(p.velocity, 0.0) * instance.transform;
    s.heading = s.velocity;
#ifdef PARTICLE_HAS_last_velocity
    if (!has_heading(p.velocity) && has_heading(p.last_velocity)) {
        s.heading = vec4(p.last_velocity, 0.0) * instance.transform;
    }
#endif
    s.scale = instance.scale;
    s.weight = lod_weight(instance, p.birth);
    s.culled = view_of(instance.index).lod_fraction == 0.0;
    s.size = p.size * s.scale;
    s.color = p.color * view_of(instance.index).tint;
    s.angle = 0.0;
    s.axes = s.effect_axes = transpose(mat3(instance.transform)) / s.scale;
    s.strip_id = uvec2(instance.index, 0u);
    s.anchor = vec4(0.0);
#ifdef PARTICLE_HAS_angle
    s.angle = fract((p.angle - p.spin * lag) / 360.0);
#endif
#ifdef PARTICLE_HAS_orientation
    vec4 rotation = normalized_rotation(p.orientation);
#ifdef PARTICLE_HAS_tumbling
    rotation = concat_rotations(rotation, rotation_from_vector(-p.tumbling * lag));
#endif
    s.axes *= axes_of_rotation(rotation);
#endif
    s.emitter_axes = s.effect_axes * axes_of_rotation(emitter_pose_of(p).turn);
#ifdef PARTICLE_HAS_anchor
    s.strip_id.y = p.parent_birth;
    s.anchor = p.anchor;
#endif
    s.slot = 0u;
    s.untextured = false;
    s.emissive = 0.0;
#ifdef IS_SPRING_MESH
    s.facing = s.effect_axes * p.facing;
    s.torn = p.torn;
#endif
    return s;
}

bool is_visible(RenderParticle s) {
    return s.alive && s.context.particle.age >= 0.0;
}

RenderParticle load_render_particle(LivePage page, uint slot) {
    Instance instance = load_instance(page.instance);
    RenderParticle s = to_render_particle(load_particle(page.page, slot, instance), instance);
    s.alive = s.alive && slot < page.filled;
    return s;
}

RenderParticle load_render_particle(uint global_slot) {
    RenderParticle s = load_render_particle(page_of_slot(global_slot), global_slot % PAGE_SIZE);
    s.slot = global_slot;
    return s;
}

READ_BUFFER(uvec2, draw_order); // Sorted pairs of a key and a global slot.

RenderParticle load_sorted_particle(int n) {
    return load_render_particle(BUFFER_FETCH(draw_order, n).y);
}

#ifdef MOTION_VECTORS
// After this call, particles are loaded as they are one MOTION_INTERVAL later.
void advance_to_motion_sample() {
    steps_later = MOTION_INTERVAL * emitter.step_rate;
}
#endif

// Returns the area that the soft profile covers, in square metres.
float area_of(RenderParticle s) {
    return PI / 12.0 * s.size * s.size;
}
