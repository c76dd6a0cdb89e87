#include "runtime/player.hpp"

namespace mote {
namespace {

/// Runs `work`, which gives a Result, and turns the GPU's refusal into one too.
template <class Work>
auto guarded(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const gl::DeviceError& error) {
        return fail(
            {.cause = error.what(),
             .remedy = "If the effect is too large, lower its rates, lifetimes or capacities"});
    }
}

} // namespace

Result<std::unique_ptr<Player>> Player::create(gl::Device& device, const Effect& effect,
                                               AssetProvider& assets, DrawPath path) {
    return guarded([&] {
        const auto compiled = compile(effect);
        return ParticleRenderer{device, path}
            .prepared_for(*compiled, assets)
            .map([&](ParticleRenderer renderer) {
                return std::make_unique<Player>(Simulation{device, compiled}, std::move(renderer));
            });
    });
}

Result<> Player::apply(const Effect& effect, AssetProvider& assets) {
    return guarded([&] {
        const auto compiled = compile(effect);
        return renderer_.prepared_for(*compiled, assets).map([&](ParticleRenderer renderer) {
            simulation_.adopt(compiled);
            renderer_ = std::move(renderer);
        });
    });
}

} // namespace mote
