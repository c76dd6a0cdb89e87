// A top-level emitter has one source for each instance: its spawn schedule.
#include "lib/pool/records.glsl"

const uint SOURCES_PER_PAGE = 1u;

uint source_page_count() {
    return gl_NumWorkGroups.x;
}

LivePage source_page(uint position) {
    return LivePage(position, 1u, position, 0u);
}

Source load_source(LivePage page, uint slot, Instance instance) {
    return Source(instance.running > 0.0, 0.0, instance.running, instance.from, instance.to,
                  instance.period, instance.to <= instance.from, vec3(0.0), vec3(0.0), false, false,
                  NO_IMPACT, Draw(instance.loops, instance.tick, instance.seed, 0.0), 0.5);
}

float load_remainder(LivePage page, uint slot, uint spawner) {
    return slices[page.instance].remainders[spawner];
}

void store_remainder(LivePage page, uint slot, uint spawner, float remainder) {
    slices[page.instance].remainders[spawner] = remainder;
}
