// No pass but motion and temperature needs shaders of its own. The others are differences between
// ordinary pictures under chosen light and fog, so they work for every renderer.
#include "export/baking/flipbook_passes.hpp"

#include "export/writers/image_operations.hpp"

#include <algorithm>

namespace mote {
namespace {

bool packs_any(const FlipbookExport& settings, PackedChannel first, PackedChannel last) {
    return std::ranges::any_of(settings.packed(),
                               [&](PackedChannel one) { return one >= first && one <= last; });
}

class FrameRenderer {
public:
    FrameRenderer(ExportPlayback& playback, const FlipbookView& view, glm::ivec2 size)
        : playback_(playback), view_(view), size_(size) {}

    [[nodiscard]] Image lit_by(const glm::dvec3& sun, double sunlight) const {
        SceneInputs inputs = playback_.inputs();
        inputs.scene.sun = sun;
        inputs.scene.sunlight = {sunlight, sunlight, sunlight, 1};
        inputs.scene.ambient = {0, 0, 0, 1};
        return playback_.linear(view_.camera, size_, inputs);
    }

    void add_lighting(FlipbookFrame& frame) const {
        const glm::dmat3 axes = axes_of(view_.camera);
        frame.positive = frame.negative = frame.albedo = blank_image(size_);
        for (int side = 0; side < 6; ++side) {
            const int axis = side % 3;
            const bool is_positive = side < 3;
            const Image lit = lit_by(axes[axis] * (is_positive == (axis < 2) ? 1.0 : -1.0), 1);
            Image& maps = is_positive ? frame.positive : frame.negative;
            for (std::size_t i = 0; i < lit.pixels.size(); ++i) {
                const glm::vec3 light = glm::max(lit.pixels[i] - frame.emission.pixels[i], 0.0F);
                maps.pixels[i][axis] = luminance(light);
                maps.pixels[i].a = frame.color.pixels[i].a;
                frame.albedo.pixels[i] += glm::vec4{light, frame.color.pixels[i].a} / 6.0F;
            }
        }
    }

    /// Fog that thickens evenly from front to back shows each surface's depth, weighted by how much
    /// of it is seen. What only glows has no alpha, but the fog dims it by its depth.
    [[nodiscard]] Image depth() const {
        constexpr float glow_weight = 0.05F;
        const auto fogged = [&](float color, double density) {
            SceneInputs inputs = playback_.inputs();
            inputs.fog = {glm::vec3{color}, static_cast<float>(view_.depths.min), {density, 0, 0}};
            return playback_.linear(view_.camera, size_, inputs);
        };
        const double density = 1 / (view_.depths.max - view_.depths.min);
        const Image clear = fogged(0, 0);
        const Image black = fogged(0, density);
        Image depth = fogged(1, density);
        for (std::size_t i = 0; i < depth.pixels.size(); ++i) {
            const float glow = luminance(clear.pixels[i]);
            const float dimming = glow > 0 ? 1 - luminance(black.pixels[i]) / glow : 0;
            const float weight = glow_weight * std::min(glow, 1.0F);
            depth.pixels[i] = {glm::vec3{depth.pixels[i].g - black.pixels[i].g + weight * dimming},
                               clear.pixels[i].a + weight};
        }
        return depth;
    }

    [[nodiscard]] Image auxiliary(AuxiliaryPass pass) const {
        SceneInputs inputs = playback_.inputs();
        inputs.auxiliary_pass = pass;
        return playback_.linear(view_.camera, size_, inputs);
    }

    [[nodiscard]] Image motion(double seconds) const {
        Image motion = auxiliary(AuxiliaryPass::MotionVectors);
        const glm::vec2 scale = static_cast<float>(seconds) / glm::vec2{size_};
        for (glm::vec4& pixel : motion.pixels) {
            pixel = {glm::vec2{pixel} * scale, 0, pixel.z};
        }
        return motion;
    }

private:
    ExportPlayback& playback_;
    const FlipbookView& view_;
    glm::ivec2 size_;
};

} // namespace

FlipbookPasses::FlipbookPasses(const FlipbookExport& settings)
    : motion(settings.motion_vectors ||
             packs_any(settings, PackedChannel::MotionX, PackedChannel::MotionY)),
      lighting(settings.six_way || settings.normals ||
               packs_any(settings, PackedChannel::NormalX, PackedChannel::NormalY) ||
               packs_any(settings, PackedChannel::Right, PackedChannel::Front)),
      emission(lighting || settings.emission ||
               packs_any(settings, PackedChannel::Emission, PackedChannel::Emission)),
      depth(settings.depth || packs_any(settings, PackedChannel::Depth, PackedChannel::Depth)),
      temperature(settings.temperature ||
                  packs_any(settings, PackedChannel::Temperature, PackedChannel::Temperature)) {}

FlipbookFrame render_frame(ExportPlayback& playback, const FlipbookExport& settings,
                           const FlipbookView& view, double seconds) {
    const FlipbookPasses passes{settings};
    const auto samples = static_cast<int>(settings.supersampling);
    const glm::ivec2 size = glm::ivec2{glm::round(settings.size)} * samples;
    const FrameRenderer renderer{playback, view, size};
    FlipbookFrame frame{.color = playback.image(view.camera, size, view.post_processed),
                        .seconds = seconds};
    if (!view.post_processed) {
        const glm::vec4 gain{glm::vec3{std::exp2(static_cast<float>(settings.exposure))}, 1};
        for (glm::vec4& pixel : frame.color.pixels) {
            pixel *= gain;
        }
    }
    frame.motion = passes.motion ? renderer.motion(seconds) : Image{};
    frame.emission = passes.emission ? renderer.lit_by({0, 1, 0}, 0) : Image{};
    if (passes.lighting) {
        renderer.add_lighting(frame);
    }
    frame.depth = passes.depth ? renderer.depth() : Image{};
    frame.temperature =
        passes.temperature ? renderer.auxiliary(AuxiliaryPass::Temperature) : Image{};
    for (Image* pass : frame.passes()) {
        *pass = downsampled(*pass, samples);
    }
    return frame;
}

} // namespace mote
