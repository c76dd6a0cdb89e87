// Moves each instance from state to state, and reports its state changes and sound cues. It runs before any emitter
// steps, with one thread for each resident instance. The states are on the GPU because a particle's trigger must move
// them on at an exact step. effect/analysis/schedules.cpp follows the same rules for the editor's timeline.
#include "lib/effect/events.glsl"
#include "lib/effect/residents.glsl"
#include "lib/effect/schedules.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITABLE_BUFFER(restrict, uvec4, schedules);
UPLOADED_BUFFER(state_table); // Filled by compiler/state_table.cpp.
UPLOADED_BUFFER(requested_states); // By the host, for each resident instance.

uniform uint resident_count;
uniform uint state_count;
uniform uint cue_count;
uniform uint reports_events;

const uint NONE = ~0u;

Instance instance;
StateHeader header;

uvec4 load_schedule(uint schedule) {
    return BUFFER_LOAD(schedules, instance.index * SCHEDULE_TEXELS + schedule);
}

void store_schedule(uint schedule, uvec4 texel) {
    BUFFER_STORE(schedules, instance.index * SCHEDULE_TEXELS + schedule, texel);
}

void report(uint kind, uint index, Firing firing, uint firings) {
    if (reports_events != 0u && instance.reports_events) {
        uint place = atomicAdd(event_count, 1u);
        if (place < uint(events.length())) {
            events[place] = event_record(instance, kind, index, firing, firings);
        }
    }
}

// Stores a SectionSchedule.
void set_section(uint section, bool is_open) {
    uvec3 lengths = UPLOADED_FETCH(state_table, 2u * header.state).xyz;
    uint begins = section == SECTION_END ? instance.tick : header.entered + (section == SECTION_LOOP ? lengths.x : 0u);
    store_schedule(schedule_of(header.state, section), uvec4(begins, lengths[section], is_open, header.entered));
    header.ends_over = section == SECTION_END ? max(header.ends_over, begins + lengths.z) : header.ends_over;
}

// Leaves the current state, and enters another or, given NONE, stops.
void change_state(uint state) {
    if (header.status == RUNNING) {
        set_section(SECTION_START, false);
        set_section(SECTION_LOOP, false);
        set_section(SECTION_END, true);
    }
    header.status = state == NONE ? STOPPED : RUNNING;
    if (state != NONE) {
        header.state = state;
        header.entered = instance.tick;
        set_section(SECTION_START, true);
        set_section(SECTION_LOOP, true);
    }
    report(STATE_EVENT, state, NO_FIRING, 1u);
}

// There is at most one change in a step, after the first state has been entered.
void advance_state(uint requested) {
    if (requested != NONE) {
        change_state(requested);
        return;
    }
    if (header.status == NOT_BEGUN && !instance.stopped) {
        change_state(0u);
    }
    if (header.status == RUNNING) {
        uvec4 exit = UPLOADED_FETCH(state_table, 2u * header.state + 1u);
        bool is_due = exit.x != NONE && instance.tick - header.entered >= exit.x;
        bool is_fired = exit.y != NONE && times_fired(instance.index, Trigger(int(exit.y))) > 0u;
        if (instance.stopped || is_due || is_fired) {
            change_state(instance.stopped ? NONE : exit.z);
        }
    }
}

// Reports either the cues that wait for a trigger, or those that have a time.
void report_cues(bool triggered) {
    for (uint index = 0u; index < cue_count; ++index) {
        uvec4 cue = UPLOADED_FETCH(state_table, 2u * state_count + index);
        Instance scheduled = instance;
        follow_schedule(scheduled, header, cue.x, load_schedule(cue.x));
        bool plays = !scheduled.stopped && (scheduled.looping || scheduled.from < scheduled.period);
        if (triggered && cue.z != NONE && (plays || !scheduled.in_state)) {
            uint firings = times_fired(instance.index, Trigger(int(cue.z)));
            for (uint n = 0u; n < min(firings, MAX_CUE_FIRINGS); ++n) {
                Firing firing = nth_firing(instance.index, Trigger(int(cue.z)), n);
                firing.position = from_previous_space(instance, vec4(firing.position, 1.0));
                firing.up = from_previous_direction(instance, firing.up);
                report(SOUND_EVENT, index, firing, firings);
            }
        }
        float wait = float(cue.y) - scheduled.from;
        wait += wait < 0.0 && scheduled.looping ? scheduled.period : 0.0;
        if (!triggered && cue.z == NONE && plays && float(cue.y) < scheduled.period && wait >= 0.0 && wait < 1.0) {
            report(SOUND_EVENT, index, NO_FIRING, 1u);
        }
    }
}

void main() {
    uint n = gl_GlobalInvocationID.x;
    if (n >= resident_count) {
        return;
    }
    instance = load_instance(resident_instance(n));
    if (!instance.stepping) {
        return;
    }
    header = to_state_header(load_schedule(0u));
    // An edit may have removed the current state.
    if (instance.needs_reset || header.state >= state_count) {
        header = StateHeader(NOT_BEGUN, 0u, 0u, 0u);
        for (uint schedule = 1u; schedule <= 3u * state_count; ++schedule) {
            store_schedule(schedule, uvec4(0u));
        }
    }
    // A trigger that ends a state still plays that state's cues.
    report_cues(true);
    if (state_count > 0u) {
        advance_state(UPLOADED_FETCH(requested_states, n).x);
    }
    report_cues(false);
    store_schedule(0u, uvec4(header.status, header.state, header.entered, header.ends_over));
}
