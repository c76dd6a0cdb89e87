#include "render/page_selection.hpp"

namespace mote {

PageSelection::PageSelection(gpu::Device& device)
    : select_(device.program(assemble({"draw_list/select_pages.comp"}))) {}

const gpu::Buffer& PageSelection::pages_of(const Pool& pool, const DrawContext& context,
                                           Ranks ranks) {
    return ranks.count == context.instances.drawn_count() && !context.inputs.warms_up
               ? pool.live_list()
               : only_pages_of(pool, context, ranks);
}

const gpu::Buffer& PageSelection::only_pages_of(const Pool& pool, const DrawContext& context,
                                                Ranks ranks) {
    gpu::reserve(selected_, select_.device(), gpu::Texel::Uvec4, pool.list_texels());
    gpu::Pass pass{select_};
    context.instances.bind(pass)
        .reads("live_list", pool.live_list())
        .reads("slices", pool.slices())
        .set("first_rank", ranks.first)
        .set("rank_count", ranks.count)
        .writes("Selected", selected_)
        .dispatch(1);
    return selected_;
}

} // namespace mote
