#include "render/draw_queue.hpp"

#include "gpu/gpu_timer.hpp"
#include "sim/emitter_errors.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace mote {

DrawQueue::Kind DrawQueue::kind_of(const Renderer& renderer) {
    const auto blend = renderer.blend_mode();
    return blend == BlendMode::Cutout     ? Kind::Opaque
           : blend == BlendMode::Additive ? Kind::Additive
           : blend == BlendMode::Distort  ? Kind::Distortion
                                          : Kind::Blended;
}

void DrawQueue::add(std::span<Renderer* const> renderers, const DrawContext& context) {
    const std::size_t first = items_.size();
    for (Renderer* renderer : renderers) {
        const Kind kind = context.inputs.auxiliary_pass ? Kind::Additive : kind_of(*renderer);
        const Phase phase = kind == Kind::Opaque                   ? Phase::Opaque
                            : renderer->module().has(Trait::Decal) ? Phase::Decals
                                                                   : Phase::Transparent;
        const int layer = renderer->layer();
        const glm::vec4 position{renderer->emitter(context.simulation).compiled().position, 1};
        for (std::uint32_t rank = 0; rank < context.instances.drawn_count(); ++rank) {
            const InstanceView& instance = context.instances.ranked()[rank];
            const float distance = glm::distance(
                context.view.camera_to_world[3],
                context.simulation.instance(instance.id).drawn_transform() * position);
            // A gas comes first in its layer, because the particles in and behind it dim
            // themselves.
            const float depth =
                renderer->module().has(Trait::DrawsGas) ? distance + 1e6F : distance;
            items_.push_back({renderer,
                              &context,
                              kind,
                              rank,
                              instance.region,
                              {phase, -instance.distance, first + rank, layer, -depth}});
        }
    }
}

bool DrawQueue::Batch::must_precede(const Item& item) const {
    return (first.kind != item.kind || item.kind == Kind::Blended) &&
           region.overlaps(item.region) && std::ranges::any_of(regions, [&](const gpu::Rect& one) {
               return one.overlaps(item.region);
           });
}

std::vector<DrawQueue::Batch> DrawQueue::batches() {
    std::ranges::stable_sort(items_, {}, &Item::order);
    std::vector<Batch> batches;
    std::map<const Renderer*, std::size_t> latest;
    for (const Item& item : items_) {
        // An item joins its renderer's latest batch if it can be drawn before all that came since.
        const auto [index, is_new] = latest.try_emplace(item.renderer, batches.size());
        if (is_new ||
            std::ranges::any_of(std::span{batches}.subspan(index->second + 1),
                                [&](const Batch& later) { return later.must_precede(item); })) {
            index->second = batches.size();
            batches.push_back({item, 0, item.region, {}});
        }
        Batch& batch = batches[index->second];
        ++batch.rank_count;
        batch.region = batch.region.united_with(item.region);
        batch.regions.push_back(item.region);
    }
    return batches;
}

void DrawQueue::draw(const Batch& batch) {
    const DrawContext& context = *batch.first.context;
    Renderer& renderer = *batch.first.renderer;
    const Ranks ranks{batch.first.rank, batch.rank_count};
    const CompiledEmitter& emitter = renderer.emitter(context.simulation).compiled();
    const gpu::GpuTimerScope timer{context.simulation.device(), emitter.owner};
    on_behalf_of(emitter, [&] {
        if (const auto& auxiliary = context.inputs.auxiliary_pass) {
            renderer.draw_auxiliary(*auxiliary, context, ranks);
        } else {
            renderer.draw(context, ranks);
        }
    });
}

void DrawQueue::submit() {
    if (empty()) {
        return;
    }
    const FrameTargets& targets = items_.front().context->targets;
    const std::vector<Batch> all = batches();
    gpu::Rect splatted; // It is empty while no splats are waiting.
    for (auto batch = all.begin(); batch != all.end();) {
        // Consecutive distortions add up, and are applied together.
        const bool distorts = batch->first.kind == Kind::Distortion;
        const auto end =
            distorts
                ? std::find_if(batch, all.end(),
                               [](const Batch& one) { return one.first.kind != Kind::Distortion; })
                : batch + 1;
        gpu::Rect region = batch->region;
        std::for_each(batch, end,
                      [&](const Batch& one) { region = region.united_with(one.region); });

        // Splats are additive, so they can wait to be resolved until something covers them.
        if (batch->first.kind != Kind::Additive && splatted.overlaps(region)) {
            targets.flush_splats();
        }
        if (distorts) {
            targets.begin_distortion(region);
        }
        std::for_each(batch, end, draw);
        if (distorts) {
            targets.apply_distortion(region, batch->first.context->view);
        }
        if (!targets.has_pending_splats()) {
            splatted = {};
        } else if (batch->first.kind == Kind::Additive) {
            splatted = splatted == gpu::Rect{} ? region : region.united_with(splatted);
        }
        batch = end;
    }
    targets.flush_splats();
}

} // namespace mote
