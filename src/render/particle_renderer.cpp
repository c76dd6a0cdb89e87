#include "render/particle_renderer.hpp"

#include "compiler/constants.hpp"

#include <array>

namespace mote {

Result<ParticleRenderer> ParticleRenderer::prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const {
    constexpr std::array splat_flags{"", "SPLAT_NONE", "SPLAT_ANY_SIZE"};
    ParticleRenderer next{*device_, path_};
    next.scratch_ = scratch_;
    next.gather_ = &device_->program(assemble({"draw/gather.comp"}));

    for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
        for (const CompiledRenderer& renderer : effect.emitters[emitter].renderers) {
            Batch batch{.emitter = emitter,
                        .splat = &device_->program(
                            assemble({"draw/splat.comp"}, renderer.chunks,
                                     splat_flags.at(static_cast<std::size_t>(path_)))),
                        .billboard = &device_->program(assemble(
                            {"draw/billboard.vert", "draw/billboard.geom", "draw/billboard.frag"},
                            renderer.chunks))};
            if (renderer.texture) {
                const auto image = assets.image(*renderer.texture);
                if (!image) {
                    return fail(image.error());
                }
                batch.texture = find_texture(**image);
                batch.texture = batch.texture ? batch.texture : next.find_texture(**image);
                batch.texture = batch.texture ? batch.texture : upload(*image);
            } else if (path_ == DrawPath::Auto) {
                batch.splat_one_hue =
                    &device_->program(assemble({"draw/splat.comp"}, renderer.chunks, "ONE_HUE"));
            }
            next.batches_.push_back(std::move(batch));
        }
    }
    return next;
}

std::shared_ptr<const ParticleRenderer::SpriteTexture>
ParticleRenderer::find_texture(const Image& image) const {
    for (const Batch& batch : batches_) {
        if (batch.texture && batch.texture->image.get() == &image) {
            return batch.texture;
        }
    }
    return nullptr;
}

std::shared_ptr<const ParticleRenderer::SpriteTexture>
ParticleRenderer::upload(std::shared_ptr<const Image> image) const {
    gl::Texture texture{*device_, gl::Pixel::Half, image->size, gl::Texture::Mipmaps::All};
    texture.write(image->pixels);
    glm::dvec3 sum{0};
    for (const glm::vec4& pixel : image->pixels) {
        sum += glm::dvec3{pixel};
    }
    const glm::vec3 mean{sum / static_cast<double>(image->pixels.size())};
    return std::make_shared<const SpriteTexture>(
        SpriteTexture{std::move(image), std::move(texture), mean});
}

void ParticleRenderer::draw(const Simulation& simulation, const View& view, const Canvas& canvas) {
    std::vector<const Batch*> in_colour;
    for (const Batch& batch : batches_) {
        // A batch of one hue needs a resolve of its own, which only a crowd repays.
        constexpr std::size_t pixels_worth_a_particle = 8;
        const RunningEmitter& emitter = simulation.emitters()[batch.emitter];
        const bool crowd = emitter.pool().page_count() * page_size * pixels_worth_a_particle >
                           canvas.splat_sums().count();
        if (const auto& hue = emitter.compiled().single_hue; hue && crowd && batch.splat_one_hue) {
            draw(batch, *batch.splat_one_hue, simulation, view, canvas);
            canvas.resolve_splats(hue);
        } else {
            in_colour.push_back(&batch);
        }
    }
    for (const Batch* batch : in_colour) {
        draw(*batch, *batch->splat, simulation, view, canvas);
    }
    if (path_ != DrawPath::Billboard && !in_colour.empty()) {
        canvas.resolve_splats({});
    }
}

void ParticleRenderer::draw(const Batch& batch, const gl::Program& splatting,
                            const Simulation& simulation, const View& view, const Canvas& canvas) {
    const RunningEmitter& emitter = simulation.emitters()[batch.emitter];
    const Pool& pool = emitter.pool();
    auto& [marks, page_totals, command] = *scratch_;
    constexpr std::size_t bits_per_word = 32;
    gl::reserve(marks, *device_, gl::Texel::Uint, pool.page_count() * page_size / bits_per_word);
    gl::reserve(page_totals, *device_, gl::Texel::Uint, pool.page_count());
    gl::reserve(command, *device_, gl::Texel::Uvec4, 1);

    const auto with_sprites = [&](gl::Pass& pass) -> gl::Pass& {
        if (batch.texture) {
            pass.reads("sprite_texture", batch.texture->texture)
                .set("texture_mean", batch.texture->mean);
        }
        return emitter.bind_for_reading(pass, simulation.buffers())
            .set("view_projection", view.world_to_clip)
            .set("pixels_per_metre", view.pixels_per_metre)
            .set("screen_size", glm::vec2{canvas.size()});
    };

    gl::Pass splat{splatting};
    with_sprites(splat)
        .set("hue", emitter.compiled().single_hue.value_or(glm::vec3{1}))
        .writes("Sums", canvas.splat_sums())
        .writes("Marks", marks)
        .writes("PageTotals", page_totals)
        .dispatch(pool.live_list());

    gl::Pass{*gather_}
        .reads("live_list", pool.live_list())
        .writes("PageTotals", page_totals)
        .writes("Command", command)
        .dispatch(1);

    gl::Pass billboard{*batch.billboard};
    with_sprites(billboard)
        .reads("marks", marks)
        .reads("page_totals", page_totals)
        .draw_points(canvas.light(), gl::Blend::Add, command);
}

} // namespace mote
