#include "editor/library/thumbnail_image.hpp"

#include "assets/import/file_assets.hpp"
#include "core/paths.hpp"
#include "editor/document/trust.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/composition/link_resolver.hpp"
#include "effect/io/effect_file.hpp"
#include "export/writers/image_operations.hpp"
#include "runtime/player.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numeric>

namespace mote::editor {
namespace {

/// Fits the texture in the middle, over a dark chequer that shows its alpha.
Image texture_picture(Image texture) {
    while (texture.size.x > 2 * thumbnail_size.x || texture.size.y > 2 * thumbnail_size.y) {
        texture = downsampled(texture, 2);
    }
    const glm::vec2 ratios = glm::vec2{texture.size} / glm::vec2{thumbnail_size};
    Image picture = blank_image(thumbnail_size);
    for (int y = 0; y < thumbnail_size.y; ++y) {
        for (int x = 0; x < thumbnail_size.x; ++x) {
            const glm::ivec2 at =
                glm::floor((glm::vec2{x, y} + 0.5F - glm::vec2{thumbnail_size} / 2.0F) *
                               std::max(ratios.x, ratios.y) +
                           glm::vec2{texture.size} / 2.0F);
            if (at == glm::clamp(at, glm::ivec2{0}, texture.size - 1)) {
                const float behind = (x / 11 + y / 11) % 2 == 0 ? 0.006F : 0.02F;
                picture[{x, y}] = texture[at] + (1 - texture[at].a) * behind;
            }
        }
    }
    return picture;
}

Effect effect_showing_mesh(const std::string& name) {
    Emitter emitter{.spawn = {Module{module_ids::burst}}, .renderers = {Module{module_ids::mesh}}};
    emitter.spawn.front()[keys::burst::count] = emitter.initial[keys::initial::size] =
        Quantity::constant(1);
    emitter.initial[keys::initial::color] = Quantity::constant({0.6, 0.6, 0.6, 1});
    emitter.renderers.front()[keys::mesh::mesh] = name;
    Effect effect{.duration = 0.1,
                  .loop = false,
                  .camera = {.position = {1.3, 0.9, 1.7}, .target = {0, 0, 0}, .fov = 35},
                  .emitters = {std::move(emitter)}};
    effect.scene.sky = Sky::Day;
    effect.scene.floor = false;
    assign_missing_ids(effect);
    return effect;
}

/// Plays the effect, and returns the moment at which it differs most from its empty scene. A hit
/// spark is over in a tenth of a second, and fireworks take three.
std::optional<Image> effect_picture(Effect effect, FileAssets& assets, gpu::Device& device,
                                    const std::stop_token& stop) {
    constexpr double latest = 3.2;
    effect.prewarm = std::min(effect.prewarm, latest);
    effect.scene.grid = false;
    const bool is_trusted = TrustedModules::of_user().covers(effect);
    const auto player = Player::create(device, effect, assets, DrawPath::Auto,
                                       is_trusted ? ModuleFiles::Run : ModuleFiles::Refuse);
    if (!player) {
        return {};
    }
    const FrameTargets targets{device, thumbnail_size};
    const auto picture = [&] {
        (*player)->draw({effect.camera, thumbnail_size}, targets, {effect.scene});
        return targets.read_post_processed(effect.post);
    };
    const Image empty = picture();
    Simulation& simulation = (*player)->simulation();
    const InstanceId instance = simulation.add_instance();
    Image best = empty;
    float most = 0;
    double step = 0;
    for (double seconds = 0.05; seconds <= std::clamp(preview_duration(effect), 0.05, latest);
         seconds *= 2) {
        while (step < simulation.effect().prewarm + seconds * effect.step_rate) {
            if (stop.stop_requested()) {
                return {};
            }
            simulation.play_to(instance, ++step);
            device.finish();
        }
        Image image = picture();
        const float difference = std::transform_reduce(
            image.pixels.begin(), image.pixels.end(), empty.pixels.begin(), 0.0F, std::plus{},
            [](const glm::vec4& a, const glm::vec4& b) { return glm::distance(a, b); });
        if (difference > most) {
            most = difference;
            best = std::move(image);
        }
    }
    return best;
}

} // namespace

std::optional<Image> render_thumbnail(const std::filesystem::path& file, FileKind kind,
                                      gpu::Device& device, const std::stop_token& stop) {
    FileAssets assets{file.parent_path()};
    const std::string name = to_utf8(file.filename());
    if (kind == FileKind::Texture) {
        const auto frames = assets.frames(name, Alpha::Straight).value_or(nullptr);
        return frames != nullptr && !frames->front().pixels.empty()
                   ? std::optional{texture_picture(frames->front())}
                   : std::nullopt;
    }
    const Result<Effect> effect =
        kind == FileKind::Mesh ? effect_showing_mesh(name) : load_effect(file);
    try {
        return effect ? effect_picture(resolve_links(*effect, file.parent_path(), file).effect,
                                       assets, device, stop)
                      : std::nullopt;
    } catch (const gpu::DeviceError&) {
        return {}; // Opening the effect gives the reason.
    }
}

} // namespace mote::editor
