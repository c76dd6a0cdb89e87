// Bounces, slides, sticks and stops particles at the surfaces that collider modules find.
#include "lib/impact.glsl"
#include "lib/stages/appearance.glsl"
#include "lib/stages/collider.glsl"
#include "lib/stages/force.glsl"

const float NEVER = 2.0;
const float TOUCHING_GAP = 1e-4;
const float LEAST_IMPACT_SPEED = 1e-3;
const float SLIDING_SINE = 0.35; // Of the sharpest bend that a sliding particle follows.
const int MOST_CONTACTS_A_STEP = 6;

struct Outcome {
    Impact impact;
    bool settled; // Whether it ends the step at rest on a surface.
    float death;  // The moment at which a collider killed it, or NEVER.
};

const Outcome UNTOUCHED = Outcome(NO_IMPACT, false, NEVER);

vec3 slowed(vec3 velocity, float loss) {
    float speed = length(velocity);
    return speed > loss ? velocity * (1.0 - loss / speed) : vec3(0.0);
}

#if COLLIDER_COUNT > 0

struct Contact {
    int collider; // Negative if there is none.
    uint salt;
    CollisionParameters rules;
    Probe probe;
    Touch touch;
    Pose pose;     // The collider's, where the path begins.
    vec3 velocity; // The surface's.
};

// When a gap that follows a parabola closes, as a share of the time in which it reaches `end_gap`.
float closing_share(float gap, float leaving, float end_gap, float dt) {
    if (gap <= (leaving > LEAST_IMPACT_SPEED ? -TOUCHING_GAP : TOUCHING_GAP)) {
        return 0.0;
    }
    gap = max(gap, 0.0);
    float b = leaving * dt;
    float c = end_gap - gap - b;
    float root = sqrt(max(b * b - 4.0 * c * gap, 0.0));
    return clamp(b > 0.0 ? (b + root) / (-2.0 * c) : 2.0 * gap / (root - b), 0.0, 1.0);
}

// Keeps in `first` the earlier of it and `found`. A solid that is entered by less than `slack` is
// passed over.
void keep_earlier(inout Contact first, Contact found, Pose end_pose, vec3 velocity, float dt, float slack) {
    Touch touch = found.touch;
    float end_gap = dot(found.probe.to - touch.point, touch.normal);
    if (touch.share > 1.0 || (!touch.thin && end_gap >= -slack)) {
        return;
    }
    found.velocity = carried_by(found.pose, end_pose, touch.point) / max(dt, 1e-9);
    if (!touch.thin) {
        float leaving = dot(velocity - found.velocity, turned(found.pose.turn, touch.normal));
        found.touch.share = closing_share(dot(found.probe.from - touch.point, touch.normal), leaving, end_gap, dt);
    }
    if (found.touch.share < first.touch.share) {
        first = found;
    }
}

float radius_for(CollisionParameters rules, float size) {
    return rules.use_size ? 0.5 * size : 0.0;
}

Contact first_contact(Particle start, Particle end, float size, float dt, float slack) {
    Contact first = Contact(-1, 0u, NO_COLLISION_PARAMETERS, Probe(UP, UP, 0.0, true, 0u), NO_TOUCH, Pose(UP, NO_TURN), UP);
    Draw before = draw_of(start);
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose from = place(values(before));                                                         \
        Pose to = place(values(draw_of(end)));                                                     \
        CollisionParameters rules = values(before).collision;                                      \
        Probe probe = Probe(into(from, start.position), into(to, end.position),                    \
                            radius_for(rules, size), true, end.instance);                          \
        Contact found = Contact(index, values(before).random.module | 1u, rules, probe,            \
                                apply(values(before), probe), from, vec3(0.0));                    \
        keep_earlier(first, found, to, start.velocity, dt, slack);                                 \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return first;
}

Pose pose_of(int collider, Particle p) {
    Pose pose = Pose(vec3(0.0), NO_TURN);
#define RUN(values, index)                                                                         \
    if (collider == index) {                                                                       \
        pose = place(values(draw_of(p)));                                                          \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return pose;
}

// Out of every solid, and then again out of those that stand still, which a moving one must not
// press a particle into.
void push_out(inout Particle p, Draw before, float size) {
    Draw draw = draw_of(p);
    for (int pass = 0; pass < min(COLLIDER_COUNT, 2); ++pass) {
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose pose = place(values(draw));                                                           \
        vec3 at = into(pose, p.position);                                                          \
        float radius = radius_for(values(draw).collision, size);                                   \
        Touch touch = apply(values(draw), Probe(at, at, radius, false, p.instance));               \
        if (touch.share <= 1.0 && (pass == 0 || pose == place(values(before)))) {                  \
            float gap = dot(at - touch.point, touch.normal);                                       \
            p.position -= turned(pose.turn, touch.normal) * min(gap, 0.0);                         \
        }                                                                                          \
    }
        FOR_EACH_COLLIDER(RUN)
#undef RUN
    }
}

// A solid moves particles without sweeping them, which could take one through a mesh.
void keep_from_crossing(inout Particle p, Draw before) {
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose pose = place(values(draw_of(p)));                                                     \
        Probe probe = Probe(into(place(values(before)), before.position), into(pose, p.position), 0.0, true, p.instance); \
        Touch touch = apply(values(before), probe);                                                \
        if (touch.thin && touch.share <= 1.0) {                                                    \
            p.position = out_of(pose, touch.point);                                                \
        }                                                                                          \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
}

// Takes a particle along its path to a contact, and gives the surface's normal there.
vec3 reach(inout Particle p, Contact contact, Force force, float dt) {
    vec3 from = p.position;
    p = drift(p, force, contact.touch.share * dt);
    Pose pose = pose_of(contact.collider, p);
    vec3 normal = turned(pose.turn, contact.touch.normal);
    if (contact.touch.thin) {
        // Only the chord is known to be clear of the other triangles.
        p.position = from + carried_by(contact.pose, pose, contact.touch.point) +
                     turned(contact.pose.turn, contact.touch.point - contact.probe.from);
    } else {
        p.position -= normal * dot(into(pose, p.position) - contact.touch.point, contact.touch.normal);
    }
    return normal;
}

// Turns a particle back at a still surface. Gives whether it stays on it, in which case `force`
// gains the surface's support and friction for the `dt` that is left. `beside` is the normal of a
// surface that it already rests on, or zero.
bool rebound(inout Particle p, CollisionParameters rules, vec3 normal, vec3 beside, inout Force force, float dt) {
    float normal_speed = dot(p.velocity, normal);
    float approach = max(-normal_speed, 0.0);
    float pressing = max(-dot(force.acceleration, normal), 0.0);

    // A hop of under two steps would only shiver.
    float leaving = max(rules.bounce * approach, normal_speed);
    bool rests = leaving <= pressing / emitter.step_rate;
    leaving = rests ? 0.0 : leaving;

    vec3 sliding = p.velocity - normal * normal_speed;
    p.velocity = slowed(sliding, rules.friction * max(leaving - normal_speed, 0.0)) + normal * leaving;

    float acting_time = dt * damped_weights(force.damping * dt).x;
    if (rests && acting_time > 0.0) {
        force.acceleration += normal * pressing;
        vec3 crease = cross(normal, beside);
        if (dot(crease, crease) > 1e-6 && dot(drift(p, force, dt).velocity, beside) < 0.0) {
            crease = normalize(crease);
            p.velocity = crease * dot(p.velocity, crease);
            force.acceleration = crease * dot(force.acceleration, crease);
        }
        vec3 unhindered = drift(p, force, dt).velocity;
        vec3 hindered = slowed(unhindered, rules.friction * pressing * acting_time);
        force.acceleration += (hindered - unhindered) / acting_time;
    }
    return rests;
}

void stain(inout Particle p, CollisionParameters rules) {
#ifdef PARTICLE_HAS_stain
    if (rules.has_hit_color) {
        p.stain = rules.hit_color;
        p.stain_left = 1.0;
        p.stain_decay = rules.has_hit_fade ? 1.0 / rules.hit_fade : 0.0;
    }
#endif
}

// Moves a particle as one with a collider.
void ride_with(int collider, inout Particle p, float dt) {
    Pose from = pose_of(collider, p);
    p = aged(p, dt * emitter.step_rate);
    vec3 moved = carried_by(from, pose_of(collider, p), into(from, p.position));
    p.position += moved;
    p.velocity = moved / max(dt, 1e-9);
}

// Bends the free path from `start` to `end`, which took `dt` under `force` and began at `moment`.
Outcome collide(Particle start, inout Particle end, Force force, float moment, float dt) {
    Outcome outcome = UNTOUCHED;
    float size = with_appearance(end).size;
    vec3 resting_on = vec3(0.0);
    int held_by = -1;
    Draw before = draw_of(start);
    uint rested_on = start.resting;
    start.resting = end.resting = 0u;
    bool shoved = false;
    for (int contacts = 1; contacts <= MOST_CONTACTS_A_STEP; ++contacts) {
        // A path that was just laid along a surface crosses it only by rounding.
        Contact contact = first_contact(start, end, size, dt, resting_on != vec3(0.0) ? TOUCHING_GAP : 0.0);
        if (contact.collider < 0) {
            break;
        }
        CollisionParameters rules = contact.rules;
        vec3 normal = reach(start, contact, force, dt);
        moment = min(moment + contact.touch.share * dt * emitter.step_rate, 1.0);
        dt -= contact.touch.share * dt;

        // Neither what one step's force could add nor the bend of a surface under a slide is an impact.
        float approach = dot(contact.velocity - start.velocity, normal);
        float pressing = -dot(force.acceleration - force.damping * start.velocity, normal);
        bool slides = contact.salt == rested_on && approach < SLIDING_SINE * distance(contact.velocity, start.velocity);
        bool stops = rules.on_hit != COLLISION_ON_HIT_BOUNCE;
        rules.bounce = slides ? 0.0 : rules.bounce;
        shoved = shoved || !contact.touch.thin || contacts == MOST_CONTACTS_A_STEP;
        if (stops || (!slides && approach > max(LEAST_IMPACT_SPEED, 0.999 * pressing / emitter.step_rate))) {
            stain(start, rules);
            if (rules.raises_events && outcome.impact.count++ == 0u) {
                outcome.impact = Impact(1u, moment, start.position - normal * contact.probe.radius, normal, max(approach, 0.0));
            }
        }
        if (stops || contacts == MOST_CONTACTS_A_STEP) {
            held_by = contact.collider;
            outcome.death = rules.on_hit == COLLISION_ON_HIT_DIE ? moment : NEVER;
#ifdef PARTICLE_HAS_stuck
            start.stuck = rules.on_hit == COLLISION_ON_HIT_STICK ? contact.salt : 0u;
#endif
            outcome.settled = stops;
            break;
        }

        start.velocity -= contact.velocity;
        force.acceleration -= force.damping * contact.velocity;
        bool rests = rebound(start, rules, normal, resting_on, force, dt);
        start.velocity += contact.velocity;
        force.acceleration += force.damping * contact.velocity;

        resting_on = rests ? normal : vec3(0.0);
        start.resting = rests ? contact.salt : 0u;
        end = drift(start, force, dt);
        outcome.settled = rests && distance(end.velocity, contact.velocity) < LEAST_IMPACT_SPEED;
    }

    if (held_by >= 0) {
        // One that has run out of contacts waits here for the next step, and keeps its speed.
        end = start;
        if (outcome.death == NEVER) {
            ride_with(held_by, end, dt);
            end.velocity = outcome.settled ? end.velocity : start.velocity;
        }
    }
    vec3 unpushed = end.position;
    push_out(end, before, size);
    if (COLLIDER_COUNT > 1 && (shoved || end.position != unpushed)) {
        keep_from_crossing(end, before);
    }
    return outcome;
}

#ifdef PARTICLE_HAS_stuck
// Gives false, and frees the particle, if an edit has taken away what it stuck to.
bool stay_stuck(inout Particle p, float dt) {
    int holder = -1;
#define RUN(values, index)                                                                         \
    if ((values(draw_of(p)).random.module | 1u) == p.stuck &&                                      \
        values(draw_of(p)).collision.on_hit == COLLISION_ON_HIT_STICK) {                           \
        holder = index;                                                                            \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    if (holder < 0) {
        p.stuck = 0u;
        return false;
    }
    ride_with(holder, p, dt);
    return true;
}
#endif

#endif
