#include "support/scene.hpp"

#include "support/gpu.hpp"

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

Scene::Scene(Effect first, DrawPath path, const std::filesystem::path& folder)
    : effect(std::move(first)), assets_(folder) {
    auto player = Player::create(gpu(), effect, assets_, path, ModuleFiles::Run);
    require(player);
    player_ = std::move(*player);
    simulation().add_instance();
}

void Scene::apply() {
    assign_missing_ids(effect);
    require(player_->apply(effect, assets_, ModuleFiles::Run));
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

ParticleRecord Scene::one(std::string_view emitter) {
    const Particles all = particles(emitter);
    if (all.size() != 1) {
        throw std::runtime_error("there are " + std::to_string(all.size()) + " particles, not one");
    }
    return all.front();
}

Slice Scene::slice(std::string_view emitter, InstanceId instance) {
    return read_slice(find(emitter), instance);
}

Particles Scene::everything(InstanceId instance) {
    Particles all;
    for (const RunningEmitter& emitter : simulation().emitters()) {
        const Particles some = particles(emitter.compiled().id, instance);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void Scene::draw(const Canvas& canvas, const Staging& staging) {
    player_->draw({effect.camera, canvas.size()}, canvas, staging);
}

Image Scene::light(glm::ivec2 size) {
    return light(size, {effect.stage, false});
}

Image Scene::light(glm::ivec2 size, const Staging& staging) {
    const Canvas canvas{gpu(), size};
    draw(canvas, staging);
    return canvas.light().read();
}

Image Scene::picture(glm::ivec2 size) {
    const Canvas canvas{gpu(), size};
    draw(canvas, {effect.stage});
    return canvas.develop(effect.post).read();
}

glm::dvec3 total_light(const Image& image) {
    glm::dvec3 sum{0};
    for (const glm::vec4& pixel : image.pixels) {
        sum += glm::dvec3{pixel};
    }
    return sum;
}

} // namespace mote::test
