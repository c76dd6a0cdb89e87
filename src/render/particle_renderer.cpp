#include "render/particle_renderer.hpp"

#include "gl/stopwatch.hpp"
#include "render/forests.hpp"
#include "render/stage.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <tuple>

namespace mote {
namespace {

/// From the camera to an emitter, in the nearest instance that is drawn.
float distance_to(const CompiledEmitter& emitter, const Shot& shot) {
    float nearest = std::numeric_limits<float>::max();
    for (const std::optional<Instance>& instance : shot.simulation.instances()) {
        if (instance && instance->share > 0) {
            nearest =
                std::min(nearest, glm::distance(shot.view.camera_to_world[3],
                                                instance->transform * glm::vec4{emitter.place, 1}));
        }
    }
    return nearest;
}

const gl::Program& measuring(const Batch& batch) {
    return batch.program({"draw/reach.comp"});
}

} // namespace

void paint(std::vector<Stroke> strokes, const Canvas& canvas) {
    std::ranges::stable_sort(strokes, {}, &Stroke::order);
    for (const Stroke& stroke : strokes) {
        stroke.draw();
    }
    canvas.flush_splats();
}

Result<ParticleRenderer> ParticleRenderer::prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const {
    ParticleRenderer next = *this;
    next.batches_.clear();
    bool occluded = among_solids || effect.scenery.floor || effect.scenery.figure;
    bool has_liquid = false;
    for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        for (const CompiledRenderer& renderer : effect.emitters[emitter].renderers) {
            Batch batch{tools_->device, emitter, renderer};
            batch.single_hue = effect.emitters[emitter].single_hue;
            if (const Result<> loaded = next.load_assets(batch, assets, *this); !loaded) {
                return fail(loaded.error());
            }
            occluded |= batch.blends("cutout");
            has_liquid |= batch.drawing() == Drawing::Liquid;
            if (batch.drawing() == Drawing::Trees) {
                batch.forest = std::make_shared<Forest>(batch);
            }
            next.batches_.push_back(std::move(batch));
        }
    }
    const bool has_lamps = std::ranges::count(next.batches_, Drawing::Light, &Batch::drawing) > 0;
    const bool has_shadows = std::ranges::any_of(next.batches_, &Batch::casts_shadow);
    for (Batch& batch : next.batches_) {
        batch.lighting_flags =
            std::string{has_lamps ? "" : " NO_LAMPS"} + (has_shadows ? "" : " NO_SHADOWS");
        prepare(batch, occluded || has_liquid);
        if (among_solids || !occluded) {
            prepare(batch, false);
        }
    }
    return next;
}

Result<> ParticleRenderer::load_assets(Batch& batch, AssetProvider& assets,
                                       const ParticleRenderer& previous) const {
    const Module& module = batch.module();
    const auto load = [&](std::string_view key, Alpha alpha, glm::ivec2 sheet, bool repeats,
                          std::shared_ptr<const SpriteTexture>& texture) {
        return assets.frames(std::get<std::string>(module[key]), alpha)
            .map([&](const std::shared_ptr<const Frames>& frames) {
                texture = previous.find_texture(*frames, sheet, repeats);
                texture = texture ? texture : find_texture(*frames, sheet, repeats);
                texture = texture ? texture
                                  : std::make_shared<const SpriteTexture>(tools_->device, frames,
                                                                          sheet, repeats);
            });
    };

    Result<> loaded;
    if (batch.drawing() > Drawing::Meshes) {
        return loaded;
    }
    if (module.sets("texture")) {
        const auto* sheet = std::get_if<Quantity>(&module["sheet"]);
        loaded = load(
            "texture",
            module["texture_alpha"] == Value{std::string{"premultiplied"}} ? Alpha::Premultiplied
                                                                           : Alpha::Straight,
            sheet != nullptr ? glm::ivec2{glm::max(glm::round(sheet->first), 1.0)} : glm::ivec2{1},
            module.sets("tiling") || module.sets("scroll"), batch.texture);
    }
    if (loaded && module.sets("dissolve")) {
        loaded =
            load("dissolve_texture", Alpha::Straight, glm::ivec2{1}, true, batch.dissolve_texture);
    }
    if (const auto& use = batch.pieces(); loaded && use) {
        loaded = assets.pieces(use->name, *use->recipe).map([&](const auto& table) {
            batch.mesh_vertices = static_cast<std::uint32_t>(table->front().y);
        });
    }
    if (loaded && module.is("mesh")) {
        loaded = assets.table(std::get<std::string>(module["mesh"]), AssetUse::Vertices)
                     .map([&](const auto& table) {
                         batch.mesh_vertices = static_cast<std::uint32_t>(table->front().x);
                     });
    }
    return loaded;
}

std::shared_ptr<const SpriteTexture>
ParticleRenderer::find_texture(const Frames& frames, glm::ivec2 sheet, bool repeats) const {
    for (const Batch& batch : batches_) {
        for (const auto& texture : {batch.texture, batch.dissolve_texture}) {
            if (texture && texture->source.get() == &frames && texture->sheet == sheet &&
                texture->repeats == repeats) {
                return texture;
            }
        }
    }
    return nullptr;
}

void ParticleRenderer::prepare(const Batch& batch, bool occluded) const {
    Tools& tools = *tools_;
    tools.lighting.prepare(batch);
    if (batch.is_plain()) {
        tools.splatter.prepare(batch, occluded);
    } else if (batch.drawing() == Drawing::Volume) {
        Volumes::prepare(batch);
        if (!tools.volumes) {
            tools.volumes.emplace(tools.device);
        }
    } else if (batch.drawing() != Drawing::Light) {
        const bool liquid = batch.drawing() == Drawing::Liquid;
        liquid ? Liquids::prepare(batch) : Surfaces::prepare(batch);
        if (!tools.surfaces) {
            tools.surfaces.emplace(tools.device);
        }
        if (liquid && !tools.liquids) {
            tools.liquids.emplace(tools.device);
        }
    }
}

std::vector<Stroke> ParticleRenderer::strokes(const Shot& shot, const Staging& staging) {
    // Any upload must come before a pass begins to declare what it uses.
    static_cast<void>(shot.simulation.buffers());
    std::vector<const Batch*> shown;
    std::vector<Stroke> all;
    for (const Batch& batch : batches_) {
        const CompiledEmitter& emitter = batch.emitter(shot).compiled();
        if (!staging.hidden.contains(emitter.owner)) {
            shown.push_back(&batch);
            if (batch.forest) {
                batch.forest->find_trunks(batch, shot);
            }
            all.push_back(
                {{!batch.blends("cutout"), batch.setting("layer"), -distance_to(emitter, shot)},
                 [this, &batch, &shot, figure = staging.chart] {
                     figure ? chart(*figure, batch, shot) : draw(batch, shot);
                 }});
        }
    }
    tools_->lighting.update(shown, shot, staging.scenery);
    return all;
}

void ParticleRenderer::draw(const Shot& shot, const Staging& staging) {
    shot.canvas.clear(staging.backdrop);
    std::vector<Stroke> particles = strokes(shot, staging);
    if (staging.shown && !staging.chart) {
        draw_stage(staging.scenery, shot, tools_->lighting);
    }
    paint(std::move(particles), shot.canvas);
    if (staging.colliders && !staging.chart) {
        draw_colliders(shot);
    }
}

void ParticleRenderer::draw(const Batch& batch, const Shot& shot) {
    Tools& tools = *tools_;
    const gl::Lap lap{tools.device, batch.emitter(shot).compiled().owner};
    if (batch.is_plain()) {
        tools.splatter.draw(batch, shot);
    } else if (batch.drawing() != Drawing::Light) {
        if (!batch.blends("additive")) {
            shot.canvas.flush_splats();
        }
        switch (batch.drawing()) {
        case Drawing::Volume: return tools.volumes->draw(batch, shot, tools.lighting);
        case Drawing::Liquid:
            return tools.liquids->draw(batch, shot, tools.lighting, *tools.surfaces);
        default: return tools.surfaces->draw(batch, shot, tools.lighting);
        }
    }
}

void ParticleRenderer::chart(Chart figure, const Batch& batch, const Shot& shot) {
    Tools& tools = *tools_;
    if (!tools.surfaces) {
        tools.surfaces.emplace(tools.device);
    }
    if (batch.drawing() <= Drawing::Meshes) {
        tools.surfaces->chart(figure, batch, shot, tools.lighting);
    }
}

void ParticleRenderer::prepare_measuring() const {
    for (const Batch& batch : batches_) {
        static_cast<void>(measuring(batch));
    }
}

void ParticleRenderer::measure(const Simulation& simulation, const gl::Buffer& statuses,
                               const std::set<std::string>& hidden) const {
    for (const Batch& batch : batches_) {
        const RunningEmitter& emitter = simulation.emitters()[batch.emitter_index()];
        if (hidden.contains(emitter.compiled().owner)) {
            continue;
        }
        const StepBuffers& buffers = simulation.buffers();
        gl::Pass pass{measuring(batch)};
        emitter.bind_for_reading(pass, buffers)
            .writes("Statuses", statuses)
            .dispatch(emitter.pool().live_list());
    }
}

} // namespace mote
