// Initializes a newly spawned particle from its emitter's placement, shape, initial values and parent.
#include "generated/stepping"
#include "lib/pool/particle.glsl"
#include "lib/stages/motion.glsl"
#include "lib/stages/placement.glsl"
#include "lib/stages/shape.glsl"
#include "lib/stages/turn.glsl"
#include "lib/effect/triggers.glsl"
#include "generated/senses"

struct SpawnOrigin {
    Source source;
    float moment;
    Firing firing; // If it has fired, its position replaces that of the source.
};

Particle blank_particle(uint birth) {
    Particle p;
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        p.streams[stream] = uvec4(0u);
    }
    UNPACK_PARTICLE(p, p.streams)
    p.birth = birth;
    return p;
}

// Samples the shape, which is scaled by `scale` and then put at `frame`. With SPAWN_QUERIES_DENSITY, it returns the
// least dense of several samples.
Outlet sample_outlet(EvalContext context, Pose frame, vec3 scale) {
#ifdef SPAWN_QUERIES_DENSITY
    Outlet best;
    vec3 best_velocity;
    float min_density = FIRST_DENSITY(context).births_below;
    for (int tries = 0; tries < int(FIRST_DENSITY(context).tries); ++tries) {
        Outlet candidate = outlet_of(context);
        NeighbourQuery query =
            neighbour_query_at(from_pose_space(frame, candidate.position * scale), context.instance, NO_BODY);
        float density = density_around(FIRST_DENSITY(context), query);
        if (tries == 0 || density < min_density) {
            best = candidate;
            best_velocity = outlet_velocity;
            best.exists = candidate.exists && density < min_density;
        }
        min_density = min(min_density, density);
        context.birth += 0x9E3779B9u; // SPIRV-Cross fails on this in the loop's header.
    }
    outlet_velocity = best_velocity;
    return best;
#else
    return outlet_of(context);
#endif
}

#ifdef IS_TREE
void initialize_tree_part(inout Particle p, EvalContext context, Pose frame, float scale) {
    context.birth = context.resample_index = p.birth / emitter.birth_group_size;
    TreePart part = tree_part_of(shape_values_0(context), p.birth % emitter.birth_group_size);
    scale = max(abs(scale), 1e-9);
    p.root = vec4(rotate_by_quat(frame.turn, part.position), part.crown.top) * scale;
    p.limb = vec4(rotate_by_quat(frame.turn, part.limb.xyz), part.limb.w) * scale;
    p.crown =
        vec3(part.crown.is_cone ? -part.crown.radius : part.crown.radius, part.crown.bottom, part.end_width) * scale;
    p.position = frame.position + p.root.xyz;
}
#endif

// The caller must discard the particle if `exists` is false.
Particle make_particle(uint birth, SpawnOrigin origin, out bool exists) {
    Source source = origin.source;
    EvalContext context = context_at(source, origin.moment);
    if (origin.firing.fired) {
        context.particle.position = origin.firing.position;
        context.particle.velocity = source.after.velocity;
    }
    Placement placement = placement_of(context);
    context.birth = context.resample_index = birth;
    ParticleSnapshot parent = context.particle;

    Inheritance inheritance = inheritance_of(context);
    Pose base = origin.firing.fired ? Pose(parent.position * inheritance.position, rotation_from_up_to(origin.firing.up))
                                  : base_pose_of(source, origin.moment, inheritance);
    Pose frame = from_pose_space(base, placement.pose);
    float parent_scale = 1.0 + (parent.size - 1.0) * inheritance.shape_by_size;
#ifdef IS_FRACTURE
    placement.scale = vec3(max(abs(placement.scale.x), 1e-9)); // A rigid body cannot be stretched.
#endif
    vec3 scale = placement.scale * parent_scale;
    Outlet outlet = sample_outlet(context, frame, scale);
    exists = outlet.exists;

    Particle p = blank_particle(birth);
    vec3 point = outlet.position * placement.scale * parent_scale;
    p.position = from_pose_space(frame, point);
    context.position = p.position;
    outlet.normal = placement.scales_normals ? scaled_shape_normal(outlet.normal, abs(placement.scale)) : outlet.normal;
    InitialState initial = initial_state_of(context, outlet.normal);
    vec3 mirror = mix(vec3(1.0), vec3(-1.0), lessThan(placement.scale, vec3(0.0)));
    outlet.normal *= mirror;
    p.velocity = rotate_by_quat(frame.turn, initial.velocity * mirror);
#ifdef INHERITS_VELOCITY
    p.velocity += inheritance.velocity *
                  (parent.velocity + rotate_by_quat(base.turn, placement_velocity(source, origin.moment, point)));
#ifdef SHAPE_MOVES
    p.velocity += inheritance.velocity * rotate_by_quat(frame.turn, outlet_velocity * scale);
#endif
#endif

#ifdef PARTICLE_HAS_birth_phase
    p.birth_phase = context.phase;
#endif
#ifdef PARTICLE_HAS_kept_traits
    p.kept_traits =
        vec3(initial.lifetime, initial.size + (parent.size - initial.size) * inheritance.size, initial.mass);
    p.kept_traits.y = p.kept_traits.y < 0.0 ? 0.0 : p.kept_traits.y;
    p.kept_color = mix(initial.color * vec4(outlet.tint, 1.0), parent.color, inheritance.color);
#endif
#ifdef PARTICLE_HAS_parent_birth
    p.parent_birth = parent.birth;
#endif
#ifdef PARTICLE_HAS_anchor
    p.anchor =
        vec4(frame.position, length(parent.velocity) + length(placement_velocity(source, origin.moment, vec3(0.0))));
#endif
    set_emitter_pose(p, frame);
#ifdef PARTICLE_HAS_orientation
    p.orientation = concat_rotations(rotation_from_up_to(outlet.normal), frame.turn);
#endif
#ifdef PARTICLE_HAS_heading
    p.heading = rotate_by_quat(frame.turn, outlet.normal);
#endif
#if defined(TRACES_STRANDS)
    p.rest = point;
    p.facing = outlet.normal;
#elif defined(IS_SPRING_MESH)
    p.rest = point;
    p.facing = rotate_by_quat(frame.turn, outlet.normal);
#endif
#ifdef IS_FRACTURE
    p.bulk = vec2(fit_transform(FRACTURE_VALUES.mesh, FRACTURE_VALUES.has_fit, FRACTURE_VALUES.fit).w * scale.x,
                  piece_of(FRACTURE_VALUES, birth).volume_fraction);
#endif
#ifdef IS_TREE
    initialize_tree_part(p, context, frame, scale.y);
#endif
    p.born_at_step_start = origin.moment == 0.0;
    derive_attributes(p, source.instance);

    advance_clock(p, origin.moment);
    run_motion_stage(p, p, 0.0);
    run_turn_stage(p, 0.0);
    set_clock(p, source.instance.clock);
    p.schedule_steps = source.instance.from;
    return p;
}
