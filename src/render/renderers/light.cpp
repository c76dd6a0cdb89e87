#include "render/render_resources.hpp"
#include "render/renderer.hpp"

namespace mote {
namespace {

/// Draws nothing, and turns its particles into a few point lights.
class LightRenderer final : public Renderer {
public:
    using Renderer::Renderer;

    void begin_frame(const DrawContext& context) override {
        resources().lighting.add_lights(
            *this, context, static_cast<std::uint32_t>(module().number(keys::light::lamps)));
    }
    void draw(const DrawContext& /*context*/, Ranks /*ranks*/) override {}

private:
    void compile_programs() override { Lighting::prepare_lights(*this); }
};

} // namespace

std::unique_ptr<Renderer> make_light_renderer(const RendererSetup& setup) {
    return std::make_unique<LightRenderer>(setup);
}

} // namespace mote
