#include "sim/pool.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"

#include <cassert>

namespace mote {
namespace {

using gl::Texel;

static_assert(sizeof(Slice) == slice_words * sizeof(std::uint32_t));

std::uint32_t divide_up(std::uint32_t count, std::uint32_t size) {
    return (count + size - 1) / size;
}

} // namespace

std::uint32_t Pool::pages_for(std::uint32_t slots) {
    // The held particles and the births can each end in a part-filled page, as can each window.
    const std::uint32_t packed = divide_up(slots, page_size) + 2;
    return packed + packed / (window_pages - 1);
}

Pool::Pool(gl::Device& device, Layout layout, std::uint32_t instances,
           std::uint32_t pages_per_instance)
    : device_(device), layout_(std::move(layout)), instances_(instances),
      pages_per_instance_(pages_per_instance),
      particles_(device, Texel::Uvec4, slot_count() * layout_.streams()),
      slices_(device, Texel::Uint, std::vector<Slice>(instances)),
      pages_(device, Texel::Uvec2, page_count()), order_(device, Texel::Uint, page_count()),
      next_order_(device, Texel::Uint, page_count()),
      live_list_(device, Texel::Uvec4, page_count() + 1),
      birth_list_(device, Texel::Uvec4, page_count() + 1), windows_(device, Texel::Uvec4, 1),
      compact_(device.program(assemble({"sim/compact.comp"}))),
      allocate_(device.program(assemble({"sim/allocate.comp"}))),
      list_(device.program(assemble({"sim/list.comp"}))),
      migrate_(device.program(assemble({"sim/migrate.comp"}))) {
    std::vector<std::uint32_t> order(page_count());
    for (std::size_t i = 0; i < order.size(); ++i) {
        order[i] = static_cast<std::uint32_t>(i % pages_per_instance);
    }
    order_.write(order);
}

gl::Pass& Pool::bind_records(gl::Pass& pass) const {
    return pass.writes("Slices", slices_)
        .writes("Pages", pages_)
        .writes("Order", order_)
        .set("pages_per_instance", pages_per_instance_);
}

void Pool::copy_from(const Pool& old, float step_ratio) const {
    assert(old.instances_ <= instances_ && old.pages_per_instance_ <= pages_per_instance_);
    const gl::Buffer old_words{device_, Texel::Ivec4, layout_.words_in(old.layout_)};
    slices_.copy_from(old.slices_, 0, 0, old.slices_.bytes());

    gl::Pass pass{migrate_};
    bind_records(pass)
        .reads("old_list", old.live_list_)
        .reads("old_particles", old.particles_)
        .reads("old_pages", old.pages_)
        .reads("old_words", old_words)
        .set("old_streams", old.layout_.streams())
        .writes("particles", particles_)
        .set("streams", layout_.streams())
        .set("step_ratio", step_ratio)
        .dispatch(old.live_list_);
    relist();
}

void Pool::empty(InstanceId instance) const {
    // The order of the free pages can stay as it is: no result depends on where a page lies.
    slices_.write(std::vector<Slice>(1), static_cast<std::size_t>(instance));
    relist();
}

void Pool::make_room() const {
    gl::Pass compact{compact_};
    bind_records(compact)
        .writes("particles", particles_)
        .set("streams", layout_.streams())
        .dispatch(windows_);

    gl::Pass allocate{allocate_};
    bind_records(allocate).writes("NextOrder", next_order_).dispatch(instances_);
    relist();
}

void Pool::relist() const {
    gl::Pass pass{list_};
    bind_records(pass)
        .writes("LiveList", live_list_)
        .writes("BirthList", birth_list_)
        .writes("Windows", windows_)
        .dispatch(instances_);
}

} // namespace mote
