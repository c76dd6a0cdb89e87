#include "support/scene.hpp"

#include "support/gpu.hpp"
#include "support/key_coverage.hpp"

#include <cmath>
#include <stdexcept>

namespace mote::test {
namespace {

template <class T>
void require(const Result<T>& result) {
    if (!result) {
        throw std::runtime_error(to_string(result.error()));
    }
}

} // namespace

Scene::Scene(Effect first, DrawPath path, const std::filesystem::path& folder, gpu::Device& device)
    : effect(std::move(first)), assets_(folder), links_(folder) {
    auto player = Player::create(device, flattened(), assets_, path, ModuleFiles::Run);
    require(player);
    player_ = std::move(*player);
    simulation().add_instance();
}

ParticleRecord particle_after(double seconds, std::string_view modules, std::string_view initial,
                              std::string_view members) {
    return Scene{single_particle(modules, initial, members)}.play_to(seconds).only_particle();
}

Effect Scene::flattened() {
    const Result<Effect> flat = playable(links_.resolve(effect), effect);
    require(flat);
    count_keys_of(effect);
    count_keys_of(*flat);
    return *flat;
}

void Scene::apply() {
    assign_missing_ids(effect);
    require(player_->apply(flattened(), assets_, ModuleFiles::Run));
}

Scene& Scene::play_to(double seconds) {
    simulation().play_to({}, std::round(seconds * effect.step_rate));
    return *this;
}

const RunningEmitter& Scene::find(std::string_view id) {
    for (const RunningEmitter& emitter : simulation().emitters()) {
        if (id.empty() || emitter.compiled().id == id) {
            return emitter;
        }
    }
    throw std::invalid_argument("no emitter has the id " + std::string{id});
}

Particles Scene::particles(std::string_view emitter, InstanceId instance) {
    Particles all;
    read_particles(simulation(), find(emitter), instance,
                   [&](auto batch) { all.insert(all.end(), batch.begin(), batch.end()); });
    return all;
}

ParticleRecord Scene::only_particle(std::string_view emitter) {
    const Particles all = particles(emitter);
    if (all.size() != 1) {
        throw std::runtime_error("there are " + std::to_string(all.size()) + " particles, not one");
    }
    return all.front();
}

PoolSlice Scene::slice(std::string_view emitter, InstanceId instance) {
    return read_slice(simulation(), find(emitter), instance);
}

Particles Scene::all_particles(InstanceId instance) {
    Particles all;
    for (const RunningEmitter& emitter : simulation().emitters()) {
        const Particles some = particles(emitter.compiled().id, instance);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void Scene::draw(const FrameTargets& targets, const SceneInputs& inputs) {
    player_->draw({effect.camera, targets.size()}, targets, inputs);
}

Image Scene::render_hdr(glm::ivec2 size) {
    return render_hdr(size, {effect.scene, false});
}

Image Scene::render_hdr(glm::ivec2 size, const SceneInputs& inputs) {
    const FrameTargets targets{simulation().device(), size};
    draw(targets, inputs);
    return targets.hdr_color().read();
}

Image Scene::render_ldr(glm::ivec2 size) {
    const FrameTargets targets{simulation().device(), size};
    draw(targets, {effect.scene});
    return targets.post_process(effect.post).read();
}

glm::dvec3 total_radiance(const Image& image) {
    glm::dvec3 sum{0};
    for (const glm::vec4& pixel : image.pixels) {
        sum += glm::dvec3{pixel};
    }
    return sum;
}

} // namespace mote::test
