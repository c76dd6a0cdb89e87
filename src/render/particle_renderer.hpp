#pragma once

#include "core/asset_provider.hpp"
#include "render/liquids.hpp"
#include "render/splatter.hpp"
#include "render/surfaces.hpp"
#include "render/volumes.hpp"

#include <functional>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

namespace mote {

/// What an effect is drawn among.
struct Staging {
    Scenery scenery;
    bool shown = true; ///< Otherwise the scenery only gives its light.
    bool colliders = false;
    std::set<std::string> hidden; ///< The ids of emitters that are not drawn.
    std::optional<Chart> chart;
    glm::vec4 backdrop{0, 0, 0, 1}; ///< Premultiplied, for where the scenery is not shown.

    bool operator==(const Staging&) const = default;
};

/// The drawing of one batch, and its place among those of every effect.
struct Stroke {
    std::tuple<bool, int, float> order;
    std::function<void()> draw;
};

/// Sorts them, and draws them over what the canvas holds.
void paint(std::vector<Stroke> strokes, const Canvas& canvas);

/// Draws the particles of one compiled effect.
class ParticleRenderer {
public:
    ParticleRenderer(gl::Device& device, DrawPath path)
        : tools_(std::make_shared<Tools>(device, path)) {}

    /// Whether a frame may or may not have solids of a host's, which `prepared_for` is to allow
    /// for.
    bool among_solids = false;

    /// A renderer for `effect`, sharing the textures and scratch space that this one has.
    [[nodiscard]] Result<ParticleRenderer> prepared_for(const CompiledEffect& effect,
                                                        AssetProvider& assets) const;

    /// Fills the canvas with every instance. The shot's simulation must be playing the same effect.
    void draw(const Shot& shot, const Staging& staging);
    /// Works out the lighting, and gives what would draw the particles alone. `shot` must outlast
    /// them.
    [[nodiscard]] std::vector<Stroke> strokes(const Shot& shot, const Staging& staging);

    void prepare_measuring() const;
    /// Widens the boxes of shaders/lib/draw/status.glsl to hold all that each instance draws.
    void measure(const Simulation& simulation, const gl::Buffer& statuses,
                 const std::set<std::string>& hidden = {}) const;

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
        std::optional<Liquids> liquids;
    };

    [[nodiscard]] Result<> load_assets(Batch& batch, AssetProvider& assets,
                                       const ParticleRenderer& previous) const;
    [[nodiscard]] std::shared_ptr<const SpriteTexture>
    find_texture(const Frames& frames, glm::ivec2 sheet, bool repeats) const;
    void prepare(const Batch& batch, bool occluded) const;
    void draw(const Batch& batch, const Shot& shot);
    void chart(Chart figure, const Batch& batch, const Shot& shot);

    std::shared_ptr<Tools> tools_;
    std::vector<Batch> batches_;
};

} // namespace mote
