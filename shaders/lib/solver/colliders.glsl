// Collisions with collider modules within a solver substep. `p` is the body's particle at the start of the substep, and
// is used to evaluate the colliders' parameters.
#include "lib/solver/result.glsl"
#include "lib/stages/constraint.glsl"

#if COLLIDER_COUNT > 0

Contact substep_contact(Particle p, vec3 from, vec3 to, float size, float slack, out vec3 point, out vec3 normal) {
    p.position = from;
    Particle end = aged(p, 1.0 / float(substeps));
    end.position = to;
    Contact contact = first_contact(p, end, size, SUBSTEP_TIME, slack);
    Pose pose = pose_of(contact.collider, end);
    point = from_pose_space(pose, contact.hit.point);
    normal = rotate_by_quat(pose.turn, contact.hit.normal);
    return contact;
}

// Projects a body's path onto the surfaces that it crosses, with friction.
void project_out_of_colliders(inout Body body, Particle p) {
    const int MAX_SURFACES = 4;
    float slack = 0.0;
    for (int remaining = body.inverse_mass > 0.0 ? MAX_SURFACES : 0; remaining > 0; --remaining) {
        vec3 point, normal;
        Contact contact = substep_contact(p, substep_start_of(body), body.position, body.size, slack, point, normal);
        if (contact.collider < 0) {
            break;
        }
        float depth = dot(point - body.position, normal);
        vec3 slide = travel_of(body) - contact.velocity * SUBSTEP_TIME;
        float closing = -dot(slide, normal);
        slide += normal * closing;
        body.position += normal * depth + reduce_speed(slide, contact.material.friction * max(depth, 0.0)) - slide;
        body.position = remaining > 1 ? body.position : point;
        // Resolving a penetration that existed before the substep must add no velocity.
        body.predicted += normal * max(depth - max(closing, 0.0), 0.0);
        slack = 3e-7 * (1.0 + length(body.position));
    }
}

// Looks along a body's velocity for an impact, and responds to it. Returns whether it changed `stored`, which is the
// body's particle as it was at the start of the step.
bool resolve_impact(inout Body body, Particle p, float acceleration, inout Particle stored) {
    vec3 point, normal;
    Contact contact =
        substep_contact(p, body.position, body.position + body.velocity * SUBSTEP_TIME, body.size, 0.0, point, normal);
    CollisionParameters material = contact.material;
    float approach = dot(contact.velocity - body.velocity, normal);
    bool stops = material.on_hit != COLLISION_ON_HIT_BOUNCE;
    if (contact.collider < 0 || !(stops || approach > max(MIN_IMPACT_SPEED, 2.0 * acceleration / emitter.step_rate))) {
        return false;
    }
    apply_hit_color(stored, material);
#ifdef PARTICLE_HAS_impact_count
    if (material.raises_events && stored.impact_count == 0u) {
        stored.impact_count = 1u;
        stored.impact_moment = float(substep) / float(substeps);
        stored.impact_position = body.position - normal * (dot(body.position - point, normal) + contact.probe.radius);
        stored.impact_normal = normal;
        stored.impact_speed = max(approach, 0.0);
    }
#endif
#ifdef PARTICLE_HAS_stuck
    if (stops) {
        stored.stuck = material.on_hit == COLLISION_ON_HIT_DIE ? KILLED_BY_COLLIDER : contact.salt;
        body.position -= normal * (dot(body.position - point, normal) + dot(contact.velocity, normal) * SUBSTEP_TIME);
        body.velocity = contact.velocity;
        body.inverse_mass = 0.0;
        return true;
    }
#endif
#ifdef BOUNCES
    vec3 sliding = body.velocity - contact.velocity + normal * approach;
    body.velocity = contact.velocity + reduce_speed(sliding, material.friction * (1.0 + material.bounce) * approach) +
                    normal * material.bounce * approach;
#endif
    return true;
}

#else

void project_out_of_colliders(inout Body body, Particle p) {}

bool resolve_impact(inout Body body, Particle p, float acceleration, inout Particle stored) {
    return false;
}

#endif
