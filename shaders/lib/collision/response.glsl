// Collision response: bounces, slides, sticks and kills particles at the surfaces that collider modules find.
#include "lib/collision/impact.glsl"
#include "lib/stages/appearance.glsl"
#include "lib/stages/collider.glsl"
#include "lib/stages/force.glsl"

const float NEVER = 2.0; // A moment beyond the end of the step.
const float CONTACT_TOLERANCE = 1e-4;
const float MIN_IMPACT_SPEED = 1e-3;
const float MAX_SLIDING_SINE = 0.35; // The sine of the sharpest bend that a sliding particle follows.
const int MAX_CONTACTS_PER_STEP = 6;

struct MoveResult {
    Impact impact;
    bool settled;   // Whether the particle ends the step at rest on a surface.
    float death;    // The moment at which a collider killed the particle, or NEVER.
    vec4 first_hit; // The position and moment of the first contact, or NO_FIRST_HIT.
};

const vec4 NO_FIRST_HIT = vec4(vec3(0.0), NEVER);
const MoveResult NO_COLLISION_RESULT = MoveResult(NO_IMPACT, false, NEVER, NO_FIRST_HIT);

vec3 reduce_speed(vec3 velocity, float loss) {
    float speed = length(velocity);
    return speed > loss ? velocity * (1.0 - loss / speed) : vec3(0.0);
}

#if COLLIDER_COUNT > 0

struct Contact {
    int collider; // Negative if there is no contact.
    uint salt;
    CollisionParameters material;
    Probe probe;
    Touch hit;
    Pose pose;     // The collider's pose at the start of the path.
    vec3 velocity; // The velocity of the surface.
};

// Returns when a gap that follows a parabola closes, as a fraction of the time in which it reaches `end_gap`.
float time_of_impact(float gap, float separating_speed, float end_gap, float dt) {
    if (gap <= (separating_speed > MIN_IMPACT_SPEED ? -CONTACT_TOLERANCE : CONTACT_TOLERANCE)) {
        return 0.0;
    }
    gap = max(gap, 0.0);
    float b = separating_speed * dt;
    float c = end_gap - gap - b;
    float root = sqrt(max(b * b - 4.0 * c * gap, 0.0));
    return clamp(b > 0.0 ? (b + root) / (-2.0 * c) : 2.0 * gap / (root - b), 0.0, 1.0);
}

// Stores `found` in `first` if it is earlier. A solid that is penetrated by less than `slack` is ignored.
void keep_earlier_contact(inout Contact first, Contact found, Pose end_pose, vec3 velocity, float dt, float slack) {
    Touch hit = found.hit;
    float end_gap = dot(found.probe.to - hit.point, hit.normal);
    if (hit.share > 1.0 || (!hit.thin && end_gap >= -slack)) {
        return;
    }
    found.velocity = pose_displacement(found.pose, end_pose, hit.point) / max(dt, 1e-9);
    if (!hit.thin) {
        float separating_speed = dot(velocity - found.velocity, rotate_by_quat(found.pose.turn, hit.normal));
        found.hit.share =
            time_of_impact(dot(found.probe.from - hit.point, hit.normal), separating_speed, end_gap, dt);
    }
    if (found.hit.share < first.hit.share) {
        first = found;
    }
}

float collision_radius(CollisionParameters material, float size) {
    return material.use_size ? 0.5 * size : 0.0;
}

Contact first_contact(Particle start, Particle end, float size, float dt, float slack) {
    Contact first = Contact(-1, 0u, NO_COLLISION_PARAMETERS, Probe(UP, UP, 0.0, true, 0u), NO_TOUCH,
                            Pose(UP, IDENTITY_ROTATION), UP);
    EvalContext before = context_of(start);
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose from = place(values(before));                                                                             \
        Pose to = place(values(context_of(end)));                                                                      \
        CollisionParameters material = values(before).collision;                                                       \
        Probe probe = Probe(to_pose_space(from, start.position), to_pose_space(to, end.position),                      \
                            collision_radius(material, size), true, end.instance);                                     \
        Contact found = Contact(index, values(before).random.module | 1u, material, probe,                             \
                                apply(values(before), probe), from, vec3(0.0));                                        \
        keep_earlier_contact(first, found, to, start.velocity, dt, slack);                                             \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return first;
}

Pose pose_of(int collider, Particle p) {
    Pose pose = Pose(vec3(0.0), IDENTITY_ROTATION);
#define RUN(values, index)                                                                                             \
    if (collider == index) {                                                                                           \
        pose = place(values(context_of(p)));                                                                           \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return pose;
}

// Pushes a particle out of every solid, and then again out of the static ones, so that a moving collider cannot press
// it into those.
void depenetrate(inout Particle p, EvalContext before, float size) {
    EvalContext context = context_of(p);
    for (int pass = 0; pass < min(COLLIDER_COUNT, 2); ++pass) {
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose pose = place(values(context));                                                                            \
        vec3 at = to_pose_space(pose, p.position);                                                                     \
        float radius = collision_radius(values(context).collision, size);                                              \
        Touch hit = apply(values(context), Probe(at, at, radius, false, p.instance));                                  \
        if (hit.share <= 1.0 && (pass == 0 || pose == place(values(before)))) {                                     \
            float gap = dot(at - hit.point, hit.normal);                                                               \
            p.position -= rotate_by_quat(pose.turn, hit.normal) * min(gap, 0.0);                                   \
        }                                                                                                              \
    }
        FOR_EACH_COLLIDER(RUN)
#undef RUN
    }
}

// Solids push particles without sweeping them, which could take one through a mesh. This sweeps the whole move again.
void prevent_tunnelling(inout Particle p, EvalContext before){
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose pose = place(values(context_of(p)));                                                                      \
        Probe probe = Probe(to_pose_space(place(values(before)), before.position), to_pose_space(pose, p.position),    \
                            0.0, true, p.instance);                                                                    \
        Touch hit = apply(values(before), probe);                                                                      \
        if (hit.thin && hit.share <= 1.0) {                                                                     \
            p.position = from_pose_space(pose, hit.point);                                                             \
        }                                                                                                              \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
}

// Moves a particle along its path to a contact, and returns the surface normal there.
vec3 advance_to_contact(inout Particle p, Contact contact, Force force, float dt) {
    vec3 from = p.position;
    p = advance_under_force(p, force, contact.hit.share * dt);
    Pose pose = pose_of(contact.collider, p);
    vec3 normal = rotate_by_quat(pose.turn, contact.hit.normal);
    if (contact.hit.thin) {
        // Only the chord is known to be clear of the other triangles.
        p.position = from + pose_displacement(contact.pose, pose, contact.hit.point) +
                     rotate_by_quat(contact.pose.turn, contact.hit.point - contact.probe.from);
    } else {
        p.position -= normal * dot(to_pose_space(pose, p.position) - contact.hit.point, contact.hit.normal);
    }
    return normal;
}

// Bounces a particle off a static surface. Returns whether the particle rests on the surface, in which case `force`
// gains the support and friction for the remaining `dt`. `resting_normal` is the normal of a surface that the particle
// already rests on, or zero.
bool resolve_contact(inout Particle p, CollisionParameters material, vec3 normal, vec3 resting_normal,
                     inout Force force, float dt) {
    float normal_speed = dot(p.velocity, normal);
    float approach = max(-normal_speed, 0.0);
    float pressing = max(-dot(force.acceleration, normal), 0.0);

    // A bounce that lasts under two steps would only jitter.
    float separating_speed = max(material.bounce * approach, normal_speed);
    bool rests = separating_speed <= pressing / emitter.step_rate;
    separating_speed = rests ? 0.0 : separating_speed;

    vec3 sliding = p.velocity - normal * normal_speed;
    p.velocity = reduce_speed(sliding, material.friction * max(separating_speed - normal_speed, 0.0)) +
                 normal * separating_speed;

    float acting_time = dt * damped_weights(force.damping * dt).x;
    if (rests && acting_time > 0.0) {
        force.acceleration += normal * pressing;
        vec3 crease = cross(normal, resting_normal);
        if (dot(crease, crease) > 1e-6 && dot(advance_under_force(p, force, dt).velocity, resting_normal) < 0.0) {
            crease = normalize(crease);
            p.velocity = crease * dot(p.velocity, crease);
            force.acceleration = crease * dot(force.acceleration, crease);
        }
        vec3 frictionless = advance_under_force(p, force, dt).velocity;
        vec3 with_friction = reduce_speed(frictionless, material.friction * pressing * acting_time);
        force.acceleration += (with_friction - frictionless) / acting_time;
    }
    return rests;
}

void apply_hit_color(inout Particle p, CollisionParameters material) {
#ifdef PARTICLE_HAS_stain
    if (material.has_hit_color) {
        p.stain = material.hit_color;
        p.stain_left = 1.0;
        p.stain_decay = material.has_hit_fade ? 1.0 / material.hit_fade : 0.0;
    }
#endif
}

// Moves a particle rigidly with a collider.
void move_with_collider(int collider, inout Particle p, float dt) {
    Pose from = pose_of(collider, p);
    p = aged(p, dt * emitter.step_rate);
    vec3 moved = pose_displacement(from, pose_of(collider, p), to_pose_space(from, p.position));
    p.position = dithered_add(p.position, moved, p.steps);
    p.velocity = moved / max(dt, 1e-9);
}

// Applies collisions to the free path from `start` to `end`, which began at `moment` and took `dt` under `force`.
MoveResult collide(Particle start, inout Particle end, Force force, float moment, float dt) {
    MoveResult result = NO_COLLISION_RESULT;
    float size = with_appearance(end).size;
    vec3 resting_on = vec3(0.0);
    int held_by = -1;
    EvalContext before = context_of(start);
    uint rested_on = start.resting;
    start.resting = end.resting = 0u;
    bool may_tunnel = false;
    for (int contacts = 1; contacts <= MAX_CONTACTS_PER_STEP; ++contacts) {
        // A path that was just projected onto a surface crosses it only by rounding error.
        Contact contact = first_contact(start, end, size, dt, resting_on != vec3(0.0) ? CONTACT_TOLERANCE : 0.0);
        if (contact.collider < 0) {
            break;
        }
        CollisionParameters material = contact.material;
        vec3 normal = advance_to_contact(start, contact, force, dt);
        moment = min(moment + contact.hit.share * dt * emitter.step_rate, 1.0);
        dt -= contact.hit.share * dt;
        result.first_hit = contacts == 1 ? vec4(start.position, moment) : result.first_hit;

        // Speed from one step's force is not an impact, and nor is the curvature of a surface under a sliding particle.
        float approach = dot(contact.velocity - start.velocity, normal);
        float pressing = -dot(force.acceleration - force.damping * start.velocity, normal);
        bool slides =
            contact.salt == rested_on && approach < MAX_SLIDING_SINE * distance(contact.velocity, start.velocity);
        bool stops = material.on_hit != COLLISION_ON_HIT_BOUNCE;
        material.bounce = slides ? 0.0 : material.bounce;
        may_tunnel = may_tunnel || !contact.hit.thin || contacts == MAX_CONTACTS_PER_STEP;
        if (stops || (!slides && approach > max(MIN_IMPACT_SPEED, 0.999 * pressing / emitter.step_rate))) {
            apply_hit_color(start, material);
            if (material.raises_events && result.impact.count++ == 0u) {
                result.impact =
                    Impact(1u, moment, start.position - normal * contact.probe.radius, normal, max(approach, 0.0));
            }
        }
        if (stops || contacts == MAX_CONTACTS_PER_STEP) {
            held_by = contact.collider;
            result.death = material.on_hit == COLLISION_ON_HIT_DIE ? moment : NEVER;
#ifdef PARTICLE_HAS_stuck
            start.stuck = material.on_hit == COLLISION_ON_HIT_STICK ? contact.salt : 0u;
#endif
            result.settled = stops;
            break;
        }

        start.velocity -= contact.velocity;
        force.acceleration -= force.damping * contact.velocity;
        bool rests = resolve_contact(start, material, normal, resting_on, force, dt);
        start.velocity += contact.velocity;
        force.acceleration += force.damping * contact.velocity;

        resting_on = rests ? normal : vec3(0.0);
        start.resting = rests ? contact.salt : 0u;
        end = advance_under_force(start, force, dt);
        result.settled = rests && distance(end.velocity, contact.velocity) < MIN_IMPACT_SPEED;
    }

    if (held_by >= 0) {
        // A particle that has run out of contacts waits here for the next step, and keeps its speed.
        end = start;
        if (result.death == NEVER) {
            move_with_collider(held_by, end, dt);
            end.velocity = result.settled ? end.velocity : start.velocity;
        }
    }
    vec3 unpushed = end.position;
    depenetrate(end, before, size);
    if (COLLIDER_COUNT > 1 && (may_tunnel || end.position != unpushed)) {
        prevent_tunnelling(end, before);
    }
    return result;
}

#ifdef PARTICLE_HAS_stuck
// Moves a stuck particle with its collider. Returns false, and frees the particle, if an edit removed that collider.
bool move_if_stuck(inout Particle p, float dt) {
    int holder = -1;
#define RUN(values, index)                                                                                             \
    if ((values(context_of(p)).random.module | 1u) == p.stuck &&                                                       \
        values(context_of(p)).collision.on_hit == COLLISION_ON_HIT_STICK) {                                            \
        holder = index;                                                                                                \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    if (holder < 0) {
        p.stuck = 0u;
        return false;
    }
    move_with_collider(holder, p, dt);
    return true;
}
#endif

#endif
