#pragma once

#include "core/asset_provider.hpp"
#include "render/canvas.hpp"
#include "sim/simulation.hpp"

#include <memory>
#include <vector>

namespace mote {

/// How particles reach the picture. The picture is the same, and only the speed differs.
enum class DrawPath {
    Auto,      ///< Small particles are splatted, and the rest go through the geometry shader.
    Billboard, ///< All through the geometry shader.
    Splat,     ///< Splats as large a particle as one thread safely can.
};

/// Draws the particles of one compiled effect.
class ParticleRenderer {
public:
    ParticleRenderer(gl::Device& device, DrawPath path) : device_(&device), path_(path) {}

    /// A renderer for `effect`, sharing the textures that this one has already uploaded.
    [[nodiscard]] Result<ParticleRenderer> prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const;

    /// Adds the light of every instance. `simulation` must be playing the same effect.
    void draw(const Simulation& simulation, const View& view, const Canvas& canvas);

private:
    struct SpriteTexture {
        std::shared_ptr<const Image> image;
        gl::Texture texture;
        glm::vec3 mean{0};
    };

    /// One renderer of one emitter.
    struct Batch {
        std::size_t emitter = 0;
        const gl::Program* splat = nullptr;
        const gl::Program* splat_one_hue = nullptr;
        const gl::Program* billboard = nullptr;
        std::shared_ptr<const SpriteTexture> texture;
    };

    struct Scratch {
        gl::Buffer marks;
        gl::Buffer page_totals;
        gl::Buffer command;
    };

    [[nodiscard]] std::shared_ptr<const SpriteTexture> find_texture(const Image& image) const;
    [[nodiscard]] std::shared_ptr<const SpriteTexture>
    upload(std::shared_ptr<const Image> image) const;
    void draw(const Batch& batch, const gl::Program& splatting, const Simulation& simulation,
              const View& view, const Canvas& canvas);

    gl::Device* device_;
    DrawPath path_;
    const gl::Program* gather_ = nullptr;
    std::vector<Batch> batches_;
    std::shared_ptr<Scratch> scratch_ = std::make_shared<Scratch>();
};

} // namespace mote
