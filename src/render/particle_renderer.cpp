#include "render/particle_renderer.hpp"

#include "gl/stopwatch.hpp"
#include "render/stage.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <tuple>

namespace mote {
namespace {

std::vector<const Batch*> in_drawing_order(std::vector<const Batch*> batches, const Shot& shot) {
    const glm::vec3 eye = shot.simulation.into_effect(shot.view.camera_to_world[3]);
    std::ranges::stable_sort(batches, {}, [&](const Batch* batch) {
        return std::tuple{!batch->blends("cutout"), batch->setting("layer"),
                          -glm::distance(eye, batch->emitter(shot).compiled().place)};
    });
    return batches;
}

} // namespace

Result<ParticleRenderer> ParticleRenderer::prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const {
    ParticleRenderer next = *this;
    next.batches_.clear();
    bool occluded = effect.scenery.floor || effect.scenery.figure;
    for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        for (const CompiledRenderer& renderer : effect.emitters[emitter].renderers) {
            Batch batch{tools_->device, emitter, renderer};
            if (const Result<> loaded = next.load_assets(batch, assets, *this); !loaded) {
                return fail(loaded.error());
            }
            occluded |= batch.blends("cutout");
            next.batches_.push_back(std::move(batch));
        }
    }
    for (const Batch& batch : next.batches_) {
        prepare(batch, occluded);
    }
    return next;
}

Result<> ParticleRenderer::load_assets(Batch& batch, AssetProvider& assets,
                                       const ParticleRenderer& previous) const {
    const Module& module = batch.module();
    const auto load = [&](std::string_view key, Alpha alpha, glm::ivec2 sheet,
                          std::shared_ptr<const SpriteTexture>& texture) {
        return assets.frames(std::get<std::string>(module[key]), alpha)
            .map([&](const std::shared_ptr<const Frames>& frames) {
                texture = previous.find_texture(*frames, sheet);
                texture = texture ? texture : find_texture(*frames, sheet);
                texture =
                    texture ? texture
                            : std::make_shared<const SpriteTexture>(tools_->device, frames, sheet);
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
            batch.texture);
    }
    if (loaded && module.sets("dissolve")) {
        loaded = load("dissolve_texture", Alpha::Straight, glm::ivec2{1}, batch.dissolve_texture);
    }
    if (loaded && batch.drawing() == Drawing::Meshes) {
        loaded = assets.table(std::get<std::string>(module["mesh"]), AssetUse::Vertices)
                     .map([&](const auto& table) {
                         batch.mesh_vertices = static_cast<std::uint32_t>(table->front().x);
                     });
    }
    return loaded;
}

std::shared_ptr<const SpriteTexture> ParticleRenderer::find_texture(const Frames& frames,
                                                                    glm::ivec2 sheet) const {
    for (const Batch& batch : batches_) {
        for (const auto& texture : {batch.texture, batch.dissolve_texture}) {
            if (texture && texture->source.get() == &frames && texture->sheet == sheet) {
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
        Surfaces::prepare(batch);
        if (!tools.surfaces) {
            tools.surfaces.emplace(tools.device);
        }
    }
}

void ParticleRenderer::draw(const Shot& shot, const Staging& staging) {
    std::vector<const Batch*> shown;
    for (const Batch& batch : batches_) {
        if (!staging.hidden.contains(batch.emitter(shot).compiled().owner)) {
            shown.push_back(&batch);
        }
    }
    Tools& tools = *tools_;
    shot.canvas.clear();
    tools.lighting.update(shown, shot, staging.scenery);
    if (staging.overdraw) {
        count_layers(shown, shot);
        return;
    }
    if (staging.shown) {
        draw_stage(staging.scenery, shot, tools.lighting);
    }
    for (const Batch* batch : in_drawing_order(std::move(shown), shot)) {
        draw(*batch, shot);
    }
    tools.splatter.flush(shot.canvas);
    if (staging.colliders) {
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
            tools.splatter.flush(shot.canvas);
        }
        batch.drawing() == Drawing::Volume ? tools.volumes->draw(batch, shot, tools.lighting)
                                           : tools.surfaces->draw(batch, shot, tools.lighting);
    }
}

void ParticleRenderer::count_layers(std::span<const Batch* const> batches, const Shot& shot) {
    Tools& tools = *tools_;
    if (!tools.surfaces) {
        tools.surfaces.emplace(tools.device);
    }
    for (const Batch* batch : batches) {
        if (batch->drawing() <= Drawing::Meshes) {
            tools.surfaces->count_layers(*batch, shot, tools.lighting);
        }
    }
}

} // namespace mote
