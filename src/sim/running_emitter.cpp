#include "sim/running_emitter.hpp"

#include "compiler/constants.hpp"

#include <algorithm>

namespace mote {
namespace {

/// Lowering a rate lowers an automatic capacity while the old crowd still lives, which would stop
/// births. So during play it only grows.
std::uint32_t capacity_of(const CompiledEmitter& compiled, const RunningEmitter* previous) {
    return previous != nullptr && compiled.automatic_capacity && !compiled.rooted
               ? std::max(compiled.room.capacity, previous->capacity())
               : compiled.room.capacity;
}

std::shared_ptr<const Pool> pool_for(gl::Device& device, const CompiledEmitter& compiled,
                                     std::uint32_t pages, std::uint32_t instances,
                                     const std::shared_ptr<const Pool>& old, float step_ratio) {
    if (old) {
        // Grow with room to spare, so that dragging a rate upward does not copy on every frame.
        const std::uint32_t had = old->pages_per_instance();
        pages = pages <= had ? had : std::max(pages, had + had / 4);
        if (pages == had && old->instances() == instances && old->layout() == compiled.layout &&
            step_ratio == 1) {
            return old;
        }
    }
    auto pool = std::make_shared<const Pool>(device, compiled.layout, instances, pages);
    if (old) {
        pool->copy_from(*old, step_ratio);
    }
    return pool;
}

gl::Texture upload_curves(gl::Device& device, const std::vector<glm::vec4>& texels) {
    const int rows = static_cast<int>(texels.size()) / curve_samples;
    gl::Texture texture{device, gl::Pixel::Float, {curve_samples, std::max(rows, 1)}};
    if (rows > 0) {
        texture.write(texels);
    }
    return texture;
}

} // namespace

RunningEmitter::RunningEmitter(gl::Device& device, const CompiledEmitter& compiled,
                               std::uint32_t instances, const RunningEmitter* previous,
                               float step_ratio)
    : compiled_(&compiled), capacity_(capacity_of(compiled, previous)),
      pool_(pool_for(device, compiled, pages_needed(), instances,
                     previous != nullptr ? previous->pool_ : nullptr, step_ratio)),
      values_(device, gl::Texel::Uvec4, compiled.parameters.block()),
      curves_(upload_curves(device, compiled.parameters.curves())),
      update_(device.shared_program(assemble({"sim/update.comp"}, compiled.chunks))),
      count_(device.shared_program(assemble({"sim/count.comp"}, compiled.chunks))),
      admit_(device.shared_program(
          assemble({"sim/admit.comp"}, {}, compiled.parent ? "HAS_PARENT" : ""))),
      spawn_(device.shared_program(assemble({"sim/spawn.comp"}, compiled.chunks))),
      senses_(device, compiled) {
    if (compiled.interactions.solving) {
        solver_.emplace(device, compiled);
    }
    if (!compiled.fires.empty()) {
        count_firings_ =
            device.shared_program(assemble({"sim/fire.comp"}, compiled.chunks, "COUNTING"));
        enqueue_ = device.shared_program(assemble({"sim/enqueue.comp"}));
        fire_ = device.shared_program(assemble({"sim/fire.comp"}, compiled.chunks));
    }
}

std::uint32_t RunningEmitter::pages_needed() const {
    // A parent holds its slot through the step in which it dies, while its successor needs one.
    return Pool::pages_for(
        capacity_ + (compiled_->layout.keeps_the_dying() ? compiled_->room.births_a_step : 0));
}

bool RunningEmitter::grown() const {
    return capacity_ != compiled_->room.capacity || pool_->pages_per_instance() != pages_needed();
}

const RunningEmitter* RunningEmitter::parent_in(All all) const {
    return compiled_->parent ? &all[*compiled_->parent] : nullptr;
}

void RunningEmitter::reserve(gl::Device& device, All all, StepBuffers& buffers) const {
    Senses::reserve(device, *this, buffers);
    if (solver_) {
        solver_->reserve(device, *pool_, buffers);
    }
    const RunningEmitter* parent = parent_in(all);
    const std::size_t pages = parent != nullptr ? parent->pool_->page_count() : pool_->instances();
    const std::size_t sources = pages * (parent != nullptr ? page_size : 1);
    gl::reserve(buffers.page_totals, device, gl::Texel::Uint,
                std::max(pages, fire_ != nullptr ? pool_->page_count() : 0));
    gl::reserve(buffers.ledger, device, gl::Texel::Uint,
                sources * std::max(compiled_->spawners, 1U));
}

gl::Pass& RunningEmitter::bind_values(gl::Pass& pass, const StepBuffers& buffers) const {
    if (compiled_->hits_scene) {
        buffers.scene->bind(pass);
    }
    return pass.reads("Emitter", values_)
        .reads("curves", curves_)
        .reads("instances", buffers.instances)
        .reads("tables", buffers.tables->buffer);
}

gl::Pass& RunningEmitter::bind_for_reading(gl::Pass& pass, const StepBuffers& buffers,
                                           const gl::Buffer* pages) const {
    return bind_values(pass, buffers)
        .reads("particles", pool_->particles())
        .reads("slices", pool_->slices())
        .reads("live_list", pages != nullptr ? *pages : pool_->live_list());
}

gl::Pass& RunningEmitter::bind_for_stepping(gl::Pass& pass, All all,
                                            const StepBuffers& buffers) const {
    if (const RunningEmitter* parent = parent_in(all)) {
        pass.writes("parents", parent->pool_->particles())
            .reads("parent_list", parent->pool_->live_list());
    }
    return bind_values(buffers.triggers->bind_for_reading(pool_->bind_records(pass)), buffers)
        .writes("particles", pool_->particles());
}

void RunningEmitter::step(All all, const StepBuffers& buffers) const {
    update(all, buffers);
    count_births(all, buffers);
    // Before slots are found for the births, which would hold nothing yet.
    const std::optional<Sight>& sight = compiled_->interactions.birth_sight;
    const RunningEmitter* seen = sight ? &Senses::look(*sight, all, buffers) : nullptr;
    pool_->make_room();
    spawn(all, seen, buffers);
}

void RunningEmitter::update(All all, const StepBuffers& buffers) const {
    if (solver_) {
        solver_->run(*this, all, buffers);
    }
    gl::Pass pass{*update_};
    bind_for_stepping(pass, all, buffers)
        .reads("live_list", pool_->live_list())
        .reads("seen_bodies", buffers.bodies)
        .set("body_count", static_cast<GLuint>(pool_->slot_count()))
        .dispatch(pool_->live_list());
}

void RunningEmitter::count_births(All all, const StepBuffers& buffers) const {
    const RunningEmitter* parent = parent_in(all);
    gl::Pass count{*count_};
    bind_for_stepping(count, all, buffers)
        .writes("ledger", buffers.ledger)
        .writes("PageTotals", buffers.page_totals);
    if (parent != nullptr) {
        count.dispatch(parent->pool_->live_list());
    } else {
        count.dispatch(pool_->instances());
    }

    gl::Pass admit{*admit_};
    if (parent != nullptr) {
        admit.reads("ParentSlices", parent->pool_->slices());
    }
    pool_->bind_records(admit)
        .writes("PageTotals", buffers.page_totals)
        .set("capacity", capacity_)
        .set("brood", compiled_->brood)
        .set("stays_full", compiled_->rooted && compiled_->automatic_capacity ? 1U : 0U)
        .dispatch(pool_->instances());
}

void RunningEmitter::spawn(All all, const RunningEmitter* seen, const StepBuffers& buffers) const {
    gl::Pass pass{*spawn_};
    if (seen != nullptr) {
        Senses::bind(pass, *seen, buffers);
    }
    bind_for_stepping(pass, all, buffers)
        .reads("birth_list", pool_->birth_list())
        .reads("ledger", buffers.ledger)
        .reads("page_totals", buffers.page_totals)
        .dispatch(pool_->birth_list());
}

void RunningEmitter::fire(const StepBuffers& buffers, std::vector<bool>& fired) const {
    for (GLuint event = 0; event < compiled_->fires.size(); ++event) {
        const std::uint32_t trigger = compiled_->fires[event];
        const auto bind = [&](const gl::SharedProgram& program) {
            gl::Pass pass{*program};
            bind_for_reading(buffers.triggers->bind_for_writing(pool_->bind_records(pass)), buffers)
                .writes("PageTotals", buffers.page_totals)
                .set("event", event)
                .set("trigger", trigger)
                .set("appends", fired[trigger] ? 1U : 0U);
            return pass;
        };
        bind(count_firings_).dispatch(pool_->live_list());
        bind(enqueue_).dispatch(pool_->instances());
        bind(fire_).dispatch(pool_->live_list());
        fired[trigger] = true;
    }
}

} // namespace mote
