// The state of an instance, and the schedules of its states' sections. passes/sim/advance_states.comp writes a record
// of SCHEDULE_TEXELS texels for each instance: a StateHeader, and then a SectionSchedule for each section of each state.
// Times are ticks. This file is included after the Instance struct.
const uint NOT_BEGUN = 0u, RUNNING = 1u, STOPPED = 2u;

struct StateHeader {
    uint status;
    uint state;
    uint entered;
    uint ends_over; // When every end section that has begun is over.
};

struct SectionSchedule {
    uint begins;
    uint steps; // Its length. It is zero until the section first plays.
    bool is_open; // Leaving a state closes its start and its loop.
    uint entered; // When its state was entered.
};

const uint SECTION_START = 0u, SECTION_LOOP = 1u, SECTION_END = 2u;

uint schedule_of(uint state, uint section) {
    return 1u + 3u * state + section;
}

StateHeader to_state_header(uvec4 texel) {
    return StateHeader(texel.x, texel.y, texel.z, texel.w);
}

SectionSchedule to_section_schedule(uvec4 texel) {
    return SectionSchedule(texel.x, texel.y, texel.z != 0u, texel.w);
}

// `texel` is the one at index `schedule`. The effect's own schedule, which is 0, stops when its states do.
void follow_schedule(inout Instance instance, StateHeader header, uint schedule, uvec4 texel) {
    instance.state = header.status == RUNNING ? int(header.state) : -1;
    if (schedule == 0u) {
        instance.stopped = instance.stopped || header.status == STOPPED;
        instance.state_steps = instance.tick - header.entered;
        return;
    }
    SectionSchedule section = to_section_schedule(texel);
    uint period = max(section.steps, 1u);
    uint elapsed = max(instance.tick, section.begins) - section.begins;
    instance.in_state = true;
    instance.state_steps = instance.tick - section.entered;
    instance.schedule_steps = elapsed;
    instance.stopped = !section.is_open || section.steps == 0u || instance.tick < section.begins;
    instance.looping = (schedule - 1u) % 3u == SECTION_LOOP;
    instance.period = float(period);
    instance.loops = instance.looping ? elapsed / period : 0u;
    instance.from = float(instance.looping ? elapsed % period : elapsed);
    instance.to = float(instance.looping ? (elapsed + 1u) % period : elapsed + 1u);
}
