// Makes one particle.
#include "generated/stepping"
#include "lib/particle.glsl"
#include "lib/stages/motion.glsl"
#include "lib/stages/placement.glsl"
#include "lib/stages/shape.glsl"
#include "lib/stages/turn.glsl"
#include "lib/triggers.glsl"
#include "generated/senses"

struct Origin {
    Source source;
    float moment;
    Firing site; // If it has fired, it stands in for the source's own place.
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

// Chooses a place in the shape, which is first stretched by `scale` and then put at `frame`.
Outlet choose_outlet(Draw draw, Pose frame, vec3 scale) {
#ifdef BIRTHS_SEE
    Outlet best;
    float least = FIRST_DENSITY(draw).births_below;
    for (int tries = 0; tries < int(FIRST_DENSITY(draw).tries); ++tries, draw.birth += 0x9E3779B9u) {
        Outlet tried = outlet_of(draw);
        Search search = search_about(out_of(frame, tried.position * scale), draw.instance, NO_BODY);
        float density = density_around(FIRST_DENSITY(draw), search);
        if (tries == 0 || density < least) {
            best = tried;
            best.exists = tried.exists && density < least;
        }
        least = min(least, density);
    }
    return best;
#else
    return outlet_of(draw);
#endif
}

#ifdef GROWN
void grow(inout Particle p, Draw draw, Pose frame, float scale) {
    draw.birth = draw.redrawn_birth = p.birth / emitter.brood;
    Part part = part_of(shape_values_0(draw), p.birth % emitter.brood);
    scale = max(abs(scale), 1e-9);
    p.root = vec4(turned(frame.turn, part.place), part.crown.top) * scale;
    p.limb = vec4(turned(frame.turn, part.limb.xyz), part.limb.w) * scale;
    p.crown = vec3(part.crown.is_cone ? -part.crown.radius : part.crown.radius, part.crown.bottom, part.end_width) * scale;
    p.position = frame.position + p.root.xyz;
}
#endif

// One that does not exist is to be thrown away.
Particle make_particle(uint birth, Origin origin, out bool exists) {
    Source source = origin.source;
    Draw draw = draw_at(source, origin.moment);
    if (origin.site.fired) {
        draw.subject.position = origin.site.position;
        draw.subject.velocity = source.after.velocity;
    }
    Placement placement = placement_of(draw);
    draw.birth = draw.redrawn_birth = birth;
    Subject parent = draw.subject;

    Heritage heritage = heritage_of(draw);
    Pose base = origin.site.fired ? Pose(parent.position * heritage.position, turn_toward(origin.site.up))
                                  : base_of(source, origin.moment, heritage);
    Pose frame = out_of(base, placement.pose);
    float by_parent = 1.0 + (parent.size - 1.0) * heritage.shape_by_size;
#ifdef FRACTURED
    placement.scale = vec3(max(abs(placement.scale.x), 1e-9)); // A rigid body cannot be stretched.
#endif
    vec3 scale = placement.scale * by_parent;
    Outlet outlet = choose_outlet(draw, frame, scale);
    exists = outlet.exists;

    Particle p = blank_particle(birth);
    vec3 point = outlet.position * placement.scale * by_parent;
    p.position = out_of(frame, point);
    draw.position = p.position;
    Start start = start_of(draw, outlet.normal);
    p.velocity = turned(frame.turn, start.velocity);
#ifdef INHERITS_VELOCITY
    p.velocity += heritage.velocity * (parent.velocity + turned(base.turn, placement_velocity(source, origin.moment, point)));
#endif

#ifdef PARTICLE_HAS_birth_phase
    p.birth_phase = draw.phase;
#endif
#ifdef PARTICLE_HAS_kept_traits
    p.kept_traits = vec3(start.lifetime, start.size + (parent.size - start.size) * heritage.size, start.mass);
    p.kept_traits.y = p.kept_traits.y < 0.0 ? 0.0 : p.kept_traits.y;
    p.kept_color = mix(start.color * vec4(outlet.tint, 1.0), parent.color, heritage.color);
#endif
#ifdef PARTICLE_HAS_parent_birth
    p.parent_birth = parent.birth;
#endif
#ifdef PARTICLE_HAS_anchor
    p.anchor = vec4(frame.position, length(parent.velocity) + length(placement_velocity(source, origin.moment, vec3(0.0))));
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = then(turn_toward(outlet.normal), frame.turn);
#endif
#ifdef PARTICLE_HAS_heading
    p.heading = turned(frame.turn, outlet.normal);
#endif
#if defined(STRANDS)
    p.rest = point;
    p.facing = outlet.normal;
#elif defined(WOVEN)
    p.rest = point;
    p.facing = turned(frame.turn, outlet.normal);
#endif
#ifdef FRACTURED
    p.bulk = vec2(fitting(FRACTURE.mesh, FRACTURE.has_fit, FRACTURE.fit).w * scale.x, piece_of(FRACTURE, birth).share);
#endif
#ifdef GROWN
    grow(p, draw, frame, scale.y);
#endif
    derive_traits(p, source.instance);

    pass_time(p, origin.moment);
    steer(p, p, 0.0);
    turn(p, 0.0);
    p.time = source.instance.time;
    p.schedule_steps = source.instance.from;
    return p;
}
