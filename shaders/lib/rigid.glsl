// A piece of a fractured mesh as a rigid body. Colliders are taken to be flat within its reach.
#include "lib/fly.glsl"
#include "lib/stages/shape.glsl"

const int MOST_PLANES = 3;

#if COLLIDER_COUNT > 0
struct Plane {
    vec3 point, normal, velocity;
    CollisionParameters rules;
    uint salt;
};

// Casts rays from its centre: along its path if it is fast, and then along the axes. Where the ground falls
// away from a plane already found, a second one would hold the piece up in the air.
int find_planes(Particle start, Particle end, float radius, float dt, out Plane planes[MOST_PLANES]) {
    int found = 0;
    vec3 travel = end.position - start.position;
    for (int ray = length(travel) > 0.1 * radius ? -1 : 0; ray < 6; ++ray) {
        vec3 way = ray < 0 ? direction_or_up(travel) : vec3(equal(ivec3(ray / 2), ivec3(1, 0, 2))) * float(ray % 2 * 2 - 1);
        end.position = start.position + way * 1.75 * (radius + length(travel));
        Contact contact = first_contact(start, end, 0.0, dt, 0.0);
        Pose pose = contact.pose;
        Plane plane = Plane(out_of(pose, contact.touch.point), turned(pose.turn, contact.touch.normal), contact.velocity, contact.rules, contact.salt);
        bool fresh = contact.collider >= 0;
        for (int i = 0; i < MOST_PLANES; ++i) {
            fresh = fresh && (i >= found || (dot(planes[i].normal, plane.normal) < 0.999 && dot(planes[i].normal, plane.point - planes[i].point) > 0.0));
            if (fresh && i == found) {
                planes[i] = plane;
            }
        }
        found += int(fresh && found < MOST_PLANES);
    }
    return found;
}

// Stops each tip that has reached a plane, by an impulse, and lifts the piece clear. Gives whether any had.
bool meet_plane(inout Particle p, Piece piece, Plane plane, float least_impact, float moment, inout Outcome outcome) {
    mat3 axes = mat3(turned(p.orientation, vec3(1.0, 0.0, 0.0)), turned(p.orientation, UP), turned(p.orientation, vec3(0.0, 0.0, 1.0)));
    mat3 yielding = axes * piece.yielding * transpose(axes) / (p.bulk.x * p.bulk.x);
    float skin = 0.01 * piece.radius * p.bulk.x;
    float height = dot(p.position - plane.point, plane.normal);
    float deepest = -1e30;
    for (int tip = 0; tip < piece.tips && height < 101.0 * skin; ++tip) {
        vec3 arm = axes * table_texel(FRACTURE.mesh, piece.first_tip + tip).xyz * p.bulk.x;
        float depth = -height - dot(arm, plane.normal);
        vec3 slip = p.velocity + cross(p.twirl, arm) - plane.velocity;
        float approach = -dot(slip, plane.normal);
        deepest = max(deepest, depth);
        if (depth > -skin && approach > 0.0) {
            bool hits = approach > least_impact;
            vec3 lever = cross(arm, plane.normal);
            float push = approach * (hits ? 1.0 + plane.rules.bounce : 1.0) / (1.0 + dot(lever, yielding * lever));
            p.velocity += plane.normal * push;
            p.twirl += yielding * lever * push;

            slip = p.velocity + cross(p.twirl, arm) - plane.velocity;
            slip -= plane.normal * dot(slip, plane.normal);
            vec3 way = slip / max(length(slip), 1e-12);
            lever = cross(arm, way);
            float drag = min(length(slip) / (1.0 + dot(lever, yielding * lever)), plane.rules.friction * push);
            p.velocity -= way * drag;
            p.twirl -= yielding * lever * drag;

            if (hits || plane.rules.on_hit != COLLISION_ON_HIT_BOUNCE) {
                stain(p, plane.rules);
                if (plane.rules.raises_events && outcome.impact.count == 0u) {
                    outcome.impact = Impact(1u, moment, p.position + arm + plane.normal * depth, plane.normal, approach);
                }
                outcome.death = plane.rules.on_hit == COLLISION_ON_HIT_DIE ? moment : outcome.death;
#ifdef PARTICLE_HAS_stuck
                p.stuck = plane.rules.on_hit == COLLISION_ON_HIT_STICK ? plane.salt : p.stuck;
#endif
            }
        }
    }
    p.position += plane.normal * max(deepest, 0.0);
    return deepest > -skin;
}

Outcome tumble(Particle start, inout Particle p, Force force, float moment, float dt) {
    const int SUBSTEPS = 8;
    const float STEPS_TO_SLEEP = 12.0;
    const float ROLLING_LOSS = 3.0; // A second.
    Piece piece = piece_of(FRACTURE, p.birth);
    float radius = piece.radius * p.bulk.x;
    Plane planes[MOST_PLANES];
    int count = find_planes(start, p, radius, dt, planes);

    Outcome outcome = UNTOUCHED;
    float gained = length(force.acceleration) / emitter.step_rate;
    float h = dt / float(SUBSTEPS);
    bool supported = false;
    p = start;
    for (int substep = 1; substep <= SUBSTEPS; ++substep) {
        p = drift(p, force, h);
        p.orientation = normalize(then(p.orientation, turn_by(p.twirl * h)));
        for (int i = 0; i < count; ++i) {
            Plane plane = planes[i];
            plane.point += plane.velocity * h * float(substep);
            if (meet_plane(p, piece, plane, max(3.0 * gained, LEAST_IMPACT_SPEED), mix(moment, 1.0, float(substep) / float(SUBSTEPS)), outcome)) {
                p.twirl *= exp(-ROLLING_LOSS * plane.rules.friction * h);
                supported = supported || plane.velocity == vec3(0.0);
            }
        }
    }

    // A sliver never stops rattling, but it stays where it is.
    bool is_calm = piece.share < 1e-5 ? distance(p.position, start.position) < gained * dt : supported && length(p.velocity) + length(p.twirl) * radius < 0.8 * gained;
    p.calm = is_calm && (supported || count > 0) ? p.calm + 1.0 : 0.0;
    if (p.calm > STEPS_TO_SLEEP) {
        p.position = start.position;
        p.orientation = start.orientation;
        p.velocity = p.twirl = vec3(0.0);
        outcome.settled = true;
    }
    return outcome;
}
#endif

Outcome move_piece(inout Particle p, float moment, float dt, vec3 ride) {
#ifdef PARTICLE_HAS_broken
    if (p.broken == 0u) {
        stand(p, dt, ride);
        return Outcome(NO_IMPACT, true, NEVER);
    }
#endif
    Particle start;
    Force force = fly(start, p, dt, ride);
#if COLLIDER_COUNT > 0
    return tumble(start, p, force, moment, dt);
#else
    p.orientation = normalize(then(p.orientation, turn_by(p.twirl * dt)));
    return UNTOUCHED;
#endif
}
