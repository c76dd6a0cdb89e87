// Where an emitter is on its source, and what its particles take from that.
//     Placement apply(Parameters self)   for the placement module
//     Heritage apply(Parameters self)    for the inherit module
#include "lib/source.glsl"

struct Placement {
    Pose pose;
    vec3 scale;
};

struct Heritage {
    float position, velocity, color, size, orientation, shape_by_size, births_by_size;
};

#include "generated/inherit"
#include "generated/placement"

#define RUN(values, index) return apply(values(draw));
Placement placement_of(Draw draw) {
    FOR_EACH_PLACEMENT(RUN)
}

Heritage heritage_of(Draw draw) {
    FOR_EACH_INHERIT(RUN)
}
#undef RUN

// What the emitter's placement is relative to.
Pose base_of(Source source, float moment, Heritage heritage) {
#ifdef PARENT_HAS_orientation
    vec4 turn = part_of_turn(source.orientation, heritage.orientation);
#elif defined(HAS_PARENT)
    vec4 turn = NO_TURN;
#else
    vec4 turn = source.instance.previous.turn;
    turn = turn == NO_TURN ? turn : normalize(mix(turn, NO_TURN, moment));
#endif
    return Pose(subject_at(source, moment).position * heritage.position, turn);
}

// The velocity that the placement alone gives a point of the emitter. A jump in it, or the schedule's
// starting again, has none.
vec3 placement_velocity(Source source, float moment, vec3 point) {
    const float STEPS = 0.25;
    Draw now = draw_at(source, moment);
    vec3 places[3];
    for (int i = 0; i < 3; ++i) {
        float steps = STEPS * float(i - 1);
        Draw draw = now;
        draw.phase += steps / source.span;
        draw.schedule += steps / source.instance.period;
        draw.time += steps / emitter.step_rate;
        draw.subject.age += steps / emitter.step_rate;
        places[i] = out_of(placement_of(draw).pose, point);
    }
    vec3 behind = places[1] - places[0];
    vec3 ahead = places[2] - places[1];
    vec3 slower = dot(behind, behind) < dot(ahead, ahead) ? behind : ahead;
    vec3 move = distance(behind, ahead) < 0.05 * length(slower) ? 0.5 * (behind + ahead) : slower;
    move = now.phase * source.span < STEPS ? ahead : (1.0 - now.phase) * source.span < STEPS ? behind : move;
    return move * emitter.step_rate / STEPS;
}

// Whether the placement covers `chord` between two moments by a jump rather than by moving.
bool is_jump(Source source, float from, float to, vec3 chord) {
    float fastest = 0.0;
    for (float along = 0.0; along <= 1.0; along += 0.5) {
        fastest = max(fastest, length(placement_velocity(source, mix(from, to, along), vec3(0.0))));
    }
    return length(chord) > 2.0 * fastest * (to - from) / emitter.step_rate + 1e-4;
}

// How far the emitter moves in this step.
float distance_travelled(Source source) {
    Pose from = placement_of(draw_at(source, source.from)).pose;
    vec3 own = placement_of(draw_at(source, source.to)).pose.position - from.position;
    if (is_jump(source, source.from, source.to, own)) {
        own = placement_velocity(source, 0.5 * (source.from + source.to), vec3(0.0)) * (source.to - source.from) / emitter.step_rate;
    }
    Heritage heritage = heritage_of(draw_at(source, source.from));
    Pose base = base_of(source, source.from, heritage);
    return length(base_of(source, source.to, heritage).position - base.position + turned(base.turn, own));
}
