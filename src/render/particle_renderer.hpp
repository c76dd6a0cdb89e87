#pragma once

#include "core/asset_provider.hpp"
#include "render/splatter.hpp"
#include "render/surfaces.hpp"
#include "render/volumes.hpp"

#include <memory>
#include <set>
#include <vector>

namespace mote {

/// What an effect is drawn among.
struct Staging {
    Scenery scenery;
    bool shown = true; ///< Otherwise the scenery only gives its light, and the rest is black.
    bool colliders = false;
    std::set<std::string> hidden; ///< The ids of emitters that are not drawn.
    bool overdraw = false;        ///< In place of light, how many surfaces cover each pixel.

    bool operator==(const Staging&) const = default;
};

/// Draws the particles of one compiled effect.
class ParticleRenderer {
public:
    ParticleRenderer(gl::Device& device, DrawPath path)
        : tools_(std::make_shared<Tools>(device, path)) {}

    /// A renderer for `effect`, sharing the textures and scratch space that this one has.
    [[nodiscard]] Result<ParticleRenderer> prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const;

    /// Fills the canvas with every instance. The shot's simulation must be playing the same effect.
    void draw(const Shot& shot, const Staging& staging);

    [[nodiscard]] const Lighting& lighting() const { return tools_->lighting; }

private:
    struct Tools {
        Tools(gl::Device& owner, DrawPath path)
            : device(owner), splatter(owner, path), lighting(owner) {}

        gl::Device& device;
        Splatter splatter;
        Lighting lighting;
        // Made when a batch first needs them.
        std::optional<Surfaces> surfaces;
        std::optional<Volumes> volumes;
    };

    [[nodiscard]] Result<> load_assets(Batch& batch, AssetProvider& assets,
                                       const ParticleRenderer& previous) const;
    [[nodiscard]] std::shared_ptr<const SpriteTexture> find_texture(const Frames& frames,
                                                                    glm::ivec2 sheet) const;
    void prepare(const Batch& batch, bool occluded) const;
    void draw(const Batch& batch, const Shot& shot);
    void count_layers(std::span<const Batch* const> batches, const Shot& shot);

    std::shared_ptr<Tools> tools_;
    std::vector<Batch> batches_;
};

} // namespace mote
