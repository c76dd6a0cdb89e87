// A collider module describes the surface nearest to a particle. Bouncing and sliding are done here.
//     Surface apply(Parameters self, Particle p)
#include "lib/impact.glsl"
#include "lib/stages/appearance.glsl"
#include "lib/stages/force.glsl"

struct Surface {
    float gap; // Negative inside the solid.
    vec3 normal;
    float bounce;
    float friction;
};

#include "generated/collider"

const float TOUCHING_GAP = 1e-4;
const float LEAST_IMPACT_SPEED = 1e-3;
const int MOST_CONTACTS_A_STEP = 4;

struct Contact {
    int collider; // Negative if there is none.
    float share;  // Of the time that was left.
    Surface surface;
};

// Keeps in `first` the earlier of it and this collider's contact on the way from `start` to `end`.
void find_contact(int collider, Surface start, float end_gap, vec3 velocity, float dt,
                  inout Contact first) {
    float leaving = dot(velocity, start.normal);
    float share = 0.0;
    if (start.gap > (leaving > LEAST_IMPACT_SPEED ? -TOUCHING_GAP : TOUCHING_GAP)) {
        // The gap is taken to follow a parabola: gap + b × share + c × share².
        float gap = max(start.gap, 0.0);
        float b = leaving * dt;
        float c = end_gap - gap - b;
        float root = sqrt(max(b * b - 4.0 * c * gap, 0.0));
        share = clamp(b > 0.0 ? (b + root) / (-2.0 * c) : 2.0 * gap / (root - b), 0.0, 1.0);
    }
    if (end_gap < 0.0 && share < first.share) {
        first = Contact(collider, share, start);
    }
}

// `resting_on` is skipped: the path was just laid along it, and only rounding can cross it.
Contact first_contact(Particle start, Particle end, float dt, int resting_on) {
    Contact first = Contact(-1, 2.0, Surface(0.0, UP, 0.0, 0.0));
    start = with_appearance(start);
    end = with_appearance(end);
#define RUN(values, index)                                                                         \
    if (index != resting_on) {                                                                     \
        find_contact(index, apply(values(draw_of(start)), start),                                  \
                     apply(values(draw_of(end)), end).gap, start.velocity, dt, first);             \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return first;
}

vec3 pushed_out(Particle p) {
    p = with_appearance(p);
    Surface surface;
#define RUN(values, index)                                                                         \
    surface = apply(values(draw_of(p)), p);                                                        \
    p.position -= surface.normal * min(surface.gap, 0.0);
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    return p.position;
}

vec3 slowed(vec3 velocity, float loss) {
    float speed = length(velocity);
    return speed > loss ? velocity * (1.0 - loss / speed) : vec3(0.0);
}

// Turns a particle back at a surface. Gives whether it stays on it, in which case `force` gains
// the surface's support and friction for the `dt` that is left.
bool rebound(inout Particle p, Surface surface, inout Force force, float dt) {
    float normal_speed = dot(p.velocity, surface.normal);
    float approach = max(-normal_speed, 0.0);
    float pressing = max(-dot(force.acceleration, surface.normal), 0.0);

    // A hop of under two steps would only shiver.
    float leaving = surface.bounce * approach;
    bool rests = leaving <= pressing / emitter.step_rate;
    leaving = rests ? 0.0 : leaving;

    vec3 sliding = p.velocity - surface.normal * normal_speed;
    p.velocity = slowed(sliding, surface.friction * (approach + leaving)) + surface.normal * leaving;

    float acting_time = dt * damped_weights(force.damping * dt).x;
    if (rests && acting_time > 0.0) {
        force.acceleration += surface.normal * pressing;
        vec3 unhindered = drift(p, force, dt).velocity;
        vec3 hindered = slowed(unhindered, surface.friction * pressing * acting_time);
        force.acceleration += (hindered - unhindered) / acting_time;
    }
    return rests;
}

// Bends the free path from `start` to `end`, which took `dt` under `force` and began at `moment`.
Impact collide(Particle start, inout Particle end, Force force, float moment, float dt) {
    Impact impact = NO_IMPACT;
    int resting_on = -1;
    for (int contacts = 0; contacts < MOST_CONTACTS_A_STEP; ++contacts) {
        Contact contact = first_contact(start, end, dt, resting_on);
        if (contact.collider < 0) {
            break;
        }
        Surface surface = contact.surface;
        vec3 from = start.position;
        start = drift(start, force, contact.share * dt);
        start.position -= surface.normal * (surface.gap + dot(start.position - from, surface.normal));
        moment += contact.share * dt * emitter.step_rate;
        dt -= contact.share * dt;

        if (dot(start.velocity, surface.normal) < -LEAST_IMPACT_SPEED && impact.count++ == 0u) {
            impact = Impact(1u, min(moment, 1.0), start.position, surface.normal);
        }
        resting_on = rebound(start, surface, force, dt) ? contact.collider : -1;
        end = drift(start, force, dt);
    }
    end.position = pushed_out(end);
    return impact;
}
