#include "sim/pool.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"
#include "core/divide_up.hpp"

#include <cassert>

namespace mote {
namespace {

using gpu::Texel;

static_assert(sizeof(PoolSlice) == slice_words * sizeof(std::uint32_t));

} // namespace

std::uint32_t Pool::pages_for(std::uint32_t slots) {
    // The existing particles, the new ones and each compaction window can all end in a partly
    // filled page.
    const std::uint32_t packed = divide_up(slots, page_size) + 2;
    return packed + packed / (window_pages - 1);
}

Pool::Pool(gpu::Device& device, ParticleLayout layout, std::uint32_t instances,
           std::uint32_t pages_per_instance)
    : device_(device), layout_(std::move(layout)), instances_(instances),
      pages_per_instance_(pages_per_instance),
      particles_(device, Texel::Uvec4, std::uint64_t{page_count()} * page_size * layout_.streams()),
      bookkeeping_(device, Texel::Uint, first_page_word() + page_count() * page_words),
      live_list_(device, Texel::Uvec4, list_texels()),
      compact_(device.program(assemble({"pool/compact.comp"}))),
      allocate_(device.program(assemble({"pool/allocate.comp"}))),
      list_(device.program(assemble({"pool/list_pages.comp"}))),
      migrate_(device.program(assemble({"pool/migrate.comp"}))) {
    std::vector<glm::uvec4> pages(page_count(), glm::uvec4{0});
    for (std::size_t i = 0; i < pages.size(); ++i) {
        pages[i].z = static_cast<std::uint32_t>(i % pages_per_instance);
    }
    bookkeeping_.write_bytes(std::as_bytes(std::span{pages}),
                             first_page_word() * sizeof(std::uint32_t));
}

gpu::Pass& Pool::bind_bookkeeping(gpu::Pass& pass) const {
    return pass.writes("Bookkeeping", bookkeeping_)
        .set("pages_per_instance", pages_per_instance_)
        .set("first_page_word", first_page_word());
}

gpu::Pass& Pool::bind_list(gpu::Pass& pass) const {
    return pass.writes("LiveList", live_list_);
}

gpu::Pass& Pool::bind_as_parent(gpu::Pass& pass) const {
    return pass.writes("parents", particles_)
        .reads("parent_list", live_list_)
        .reads("parent_bookkeeping", bookkeeping_)
        .set("parent_pages_per_instance", pages_per_instance_)
        .set("parent_first_page_word", first_page_word());
}

void Pool::copy_from(const Pool& old, const InstanceMap& map, float step_ratio) const {
    assert(old.pages_per_instance_ <= pages_per_instance_);
    std::vector<glm::ivec4> new_instances(old.instances_, glm::ivec4{-1});
    for (std::size_t slot = 0; slot < map.size(); ++slot) {
        if (map[slot]) {
            new_instances.at(slot).x = static_cast<int>(*map[slot]);
            bookkeeping_.copy_from(old.bookkeeping_, slot * sizeof(PoolSlice),
                                   static_cast<std::size_t>(*map[slot]) * sizeof(PoolSlice),
                                   sizeof(PoolSlice));
        }
    }
    const gpu::UploadedBuffer instance_map{device_, new_instances};
    const gpu::UploadedBuffer old_words{device_, layout_.words_in(old.layout_)};

    gpu::Pass pass{migrate_};
    bind_bookkeeping(pass)
        .reads("old_list", old.live_list_)
        .reads("old_particles", old.particles_)
        .reads("old_bookkeeping", old.bookkeeping_)
        .set("old_first_page_word", old.first_page_word())
        .reads("old_words", old_words)
        .reads("new_instances", instance_map)
        .set("old_streams", old.layout_.streams())
        .writes("particles", particles_)
        .set("streams", layout_.streams())
        .set("step_ratio", step_ratio)
        .dispatch(old.live_list_);
}

void Pool::list_pages(const InstanceBuffers& instances) const {
    gpu::Pass pass{list_};
    instances.bind(bind_list(bind_bookkeeping(pass))).dispatch(instances.resident_count());
}

void Pool::allocate_spawns(const InstanceBuffers& instances, const BirthBuffer& births) const {
    gpu::Pass compact{compact_};
    instances.bind(bind_bookkeeping(compact))
        .writes("particles", particles_)
        .set("streams", layout_.streams())
        .dispatch(divide_up(pages_per_instance_, window_pages), instances.resident_count());

    gpu::Pass allocate{allocate_};
    instances.bind(births.bind_for_writing(bind_list(bind_bookkeeping(allocate))))
        .dispatch(instances.resident_count());
}

} // namespace mote
