// Writes the ledger: how many births each source owes. One work group a page of sources.
#include "lib/scan.glsl"
#include "lib/stages/spawn.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(r32ui) uniform restrict uimageBuffer ledger;

layout(std430) writeonly buffer PageTotals {
    uint page_totals[];
};

uint whole_births(Source source, LivePage page, uint slot, uint spawner) {
    float amount = clamp(emission_of(source, spawner).amount, 0.0, 1e9);
    float fraction = load_remainder(page, slot, spawner) + fract(amount);
    float extra = clamp(floor(fraction + source.head_start), 0.0, 1.0);
    store_remainder(page, slot, spawner, fraction - extra);
    return min(uint(amount) + uint(extra), 0x7FFFFFFFu / emitter.brood) * emitter.brood;
}

void main() {
    uint position = LIST_POSITION;
    LivePage page = source_page(position);
    Instance instance = load_instance(page.instance);
    uvec2 share = thread_share(page.filled);

    uint sum = 0u;
    for (uint slot = share.x; slot < share.y; ++slot) {
        Source source = load_source(page, slot, instance);
        for (uint spawner = 0u; spawner < SPAWNERS; ++spawner) {
            if ((source.present || SOURCES_PER_PAGE == 1u) && instance.stepping) {
                sum = add_capped(sum, whole_births(source, page, slot, spawner));
            }
            imageStore(ledger, int(ledger_entry(position, slot) + spawner), uvec4(sum));
        }
    }

    uint total;
    uint before = group_scan(sum, total);
    for (uint i = ledger_entry(position, share.x); i < ledger_entry(position, share.y); ++i) {
        imageStore(ledger, int(i), uvec4(add_capped(imageLoad(ledger, int(i)).x, before)));
    }
    if (gl_LocalInvocationIndex == 0u && position < source_page_count()) {
        page_totals[position] = total;
    }
}
