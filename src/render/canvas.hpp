#pragma once

#include "effect/scenery.hpp"
#include "gl/pass.hpp"
#include "render/bloom.hpp"

#include <glm/mat4x4.hpp>

#include <optional>

namespace mote {

/// Where a frame's light gathers, and how it becomes a picture. Its contents are not part of its
/// C++ constness. Whatever allocates throws gl::DeviceError if the GPU cannot.
class Canvas {
public:
    Canvas(gl::Device& device, glm::ivec2 size);

    [[nodiscard]] glm::ivec2 size() const { return light_.size(); }

    /// Forgets the last frame's solids and distortion.
    void begin() const { has_solids_ = distorted_ = false; }
    /// And its light. The clearing waits, because a resolve that comes first can do it in passing.
    void clear(const glm::vec4& color = {0, 0, 0, 1}) const;

    /// Linear light. Full floats, because half floats stop adding under a thick glow.
    [[nodiscard]] const gl::Target& light() const;
    /// The same, for drawing something solid into.
    [[nodiscard]] const gl::Target& light_with_depth() const;
    [[nodiscard]] bool has_solids() const { return has_solids_; }
    /// Of the nearest solid thing, as shaders/lib/draw/view.glsl has it.
    [[nodiscard]] const gl::Texture& depth() const { return has_solids_ ? light_.depth() : white_; }
    /// How far each pixel looks aside, in widths and heights of the picture.
    [[nodiscard]] const gl::Target& distortion() const;
    [[nodiscard]] const gl::Target& distorted_light() const;

    /// The fixed-point sums that particles are splatted into.
    [[nodiscard]] const gl::Buffer& splat_sums() const { return splat_sums_; }
    /// Like them, for the taps of particles that lie thick. It is all zeros between uses.
    [[nodiscard]] const gl::Buffer& splat_taps() const;
    /// Says that they hold colours, which `flush_splats` is to resolve.
    void note_splats() const { splats_waiting_ = true; }
    void flush_splats() const;
    /// Moves what has been splatted into `light`. With a `hue`, the sums are of brightness alone.
    void resolve_splats(const std::optional<glm::vec3>& hue) const;

    /// The light with distortion, bloom and tone mapping, in sRGB.
    const gl::Target& develop(const Post& post) const;
    /// The same, read back and made linear again. This waits for the GPU.
    [[nodiscard]] Image developed_light(const Post& post) const;
    /// For a canvas that holds counts of layers: a colour for each count.
    const gl::Target& develop_overdraw() const;
    /// In sRGB, the colours of 1, 4, 16 and 64 layers. White is 256 or more.
    static inline const glm::mat4 overdraw_scale{
        {0.1, 0.14, 0.42, 1}, {0.05, 0.55, 0.55, 1}, {0.95, 0.8, 0.15, 1}, {0.9, 0.15, 0.1, 1}};

private:
    gl::Target light_;
    gl::Buffer splat_sums_;
    Bloom bloom_;
    gl::Target picture_;
    gl::Texture white_; ///< One pixel, which stands in for depth or bloom where there is none.
    const gl::Program& resolve_;
    const gl::Program& resolve_one_hue_;
    const gl::Program& tone_map_;
    const gl::Program& distort_;

    // Depth, taps and distortion take memory only once something has needed them.
    mutable gl::Buffer splat_taps_;
    mutable std::optional<gl::Target> distortion_;
    mutable std::optional<gl::Target> bent_;
    mutable std::optional<glm::vec4> backdrop_; ///< What the light has yet to be cleared to.
    mutable bool has_solids_ = false;
    mutable bool distorted_ = false;
    mutable bool splats_waiting_ = false;
};

} // namespace mote
