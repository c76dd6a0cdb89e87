// Colliders within a substep. `p` is the body's particle as the substep begins, for their values.
#include "lib/solve/result.glsl"
#include "lib/stages/constraint.glsl"

#if COLLIDER_COUNT > 0

Contact contact_on_the_way(Particle p, vec3 from, vec3 to, float size, float slack, out vec3 point, out vec3 normal) {
    p.position = from;
    Particle end = aged(p, 1.0 / float(substeps));
    end.position = to;
    Contact contact = first_contact(p, end, size, SUBSTEP_TIME, slack);
    Pose pose = pose_of(contact.collider, end);
    point = out_of(pose, contact.touch.point);
    normal = turned(pose.turn, contact.touch.normal);
    return contact;
}

// Lays a body's path along whatever it crosses, with friction.
void keep_out(inout Body me, Particle p) {
    const int MOST_SURFACES = 4;
    float slack = 0.0;
    for (int left = me.lightness > 0.0 ? MOST_SURFACES : 0; left > 0; --left) {
        vec3 point, normal;
        Contact contact = contact_on_the_way(p, start_of(me), me.place, me.size, slack, point, normal);
        if (contact.collider < 0) {
            break;
        }
        float depth = dot(point - me.place, normal);
        vec3 slide = travel_of(me) - contact.velocity * SUBSTEP_TIME;
        float closing = -dot(slide, normal);
        slide += normal * closing;
        me.place += normal * depth + slowed(slide, contact.rules.friction * max(depth, 0.0)) - slide;
        me.place = left > 1 ? me.place : point;
        // Being put out from where it already was gives it no speed.
        me.aim += normal * max(depth - max(closing, 0.0), 0.0);
        slack = 3e-7 * (1.0 + length(me.place));
    }
}

// Looks along a body's velocity for an impact, and acts on it. Gives whether `kept`, which is its
// particle as the step began, has changed.
bool strike(inout Body me, Particle p, float pull, inout Particle kept) {
    vec3 point, normal;
    Contact contact = contact_on_the_way(p, me.place, me.place + me.velocity * SUBSTEP_TIME, me.size, 0.0, point, normal);
    CollisionParameters rules = contact.rules;
    float approach = dot(contact.velocity - me.velocity, normal);
    bool stops = rules.on_hit != COLLISION_ON_HIT_BOUNCE;
    if (contact.collider < 0 || !(stops || approach > max(LEAST_IMPACT_SPEED, 2.0 * pull / emitter.step_rate))) {
        return false;
    }
    stain(kept, rules);
#ifdef PARTICLE_HAS_impact_count
    if (rules.raises_events && kept.impact_count == 0u) {
        kept.impact_count = 1u;
        kept.impact_moment = float(substep) / float(substeps);
        kept.impact_position = me.place - normal * (dot(me.place - point, normal) + contact.probe.radius);
        kept.impact_normal = normal;
        kept.impact_speed = max(approach, 0.0);
    }
#endif
#ifdef PARTICLE_HAS_stuck
    if (stops) {
        kept.stuck = rules.on_hit == COLLISION_ON_HIT_DIE ? STRUCK_DEAD : contact.salt;
        me.place -= normal * (dot(me.place - point, normal) + dot(contact.velocity, normal) * SUBSTEP_TIME);
        me.velocity = contact.velocity;
        me.lightness = 0.0;
        return true;
    }
#endif
#ifdef BOUNCES
    vec3 sliding = me.velocity - contact.velocity + normal * approach;
    me.velocity = contact.velocity + slowed(sliding, rules.friction * (1.0 + rules.bounce) * approach) + normal * rules.bounce * approach;
#endif
    return true;
}

#else

void keep_out(inout Body me, Particle p) {}

bool strike(inout Body me, Particle p, float pull, inout Particle kept) {
    return false;
}

#endif
