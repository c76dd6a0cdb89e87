#include "library/game.hpp"

#include "gl/host_state.hpp"
#include "headless/context.hpp"
#include "runtime/api/boundary.hpp"
#include "support/gpu.hpp"

#include <glm/ext.hpp>

namespace mote::test {

void Game::SetUpTestSuite() {
    context.emplace(gl_loader());
    context->get()->world->device().most_spare_programs = SIZE_MAX;
}

void Game::TearDownTestSuite() {
    keep_shaders_of(context->get()->world->device());
    context.reset();
}

Game::Game() : target(gpu(), gl::Pixel::Float, size) {
    target.clear_depth();
    view.target = {target.window(true).framebuffer, 0, 0, size.x, size.y};
    look({0, 0, 10});
}

void Game::TearDown() {
    for (const EffectRef& effect : effects_) {
        mote_effect_destroy(context->get(), effect.handle());
    }
    run(0);
}

EffectRef Game::load(std::string_view emitters, std::string_view settings) {
    return keep(context->load_memory(effect_text(emitters, settings)));
}

Particles Game::particles_of(const InstanceRef& instance, std::size_t emitter) {
    const auto [troupe, member] = context->get()->world->find_member(instance.handle().id);
    const Simulation& simulation = troupe->simulation();
    const glm::mat4 transform = simulation.instance(member->id).transform;
    const gl::HostState kept{context->get()->world->device()};
    Particles all;
    read_particles(simulation, simulation.emitters()[emitter], member->id,
                   [&](auto batch) { all.insert(all.end(), batch.begin(), batch.end()); });
    for (ParticleRecord& particle : all) {
        particle.position = transform * glm::vec4{particle.position, 1};
        particle.velocity = transform * glm::vec4{particle.velocity, 0};
    }
    return all;
}

std::size_t Game::programs_compiled() {
    return context->get()->world->device().programs().size();
}

std::vector<mote_event> Game::run(double seconds) {
    for (long step = std::lround(seconds * 60); step > 0; --step) {
        context->update(1.0 / 60);
    }
    gpu()->Finish(); // So that a real GPU has answered too.
    context->update(0);
    std::vector<mote_event> events;
    while (const auto event = context->next_event()) {
        events.push_back(*event);
    }
    return events;
}

void Game::look(glm::vec3 from, glm::vec3 at, const glm::mat4& projection) {
    std::copy_n(glm::value_ptr(glm::lookAt(from, at, {0, 1, 0})), 16, view.world_to_camera);
    std::copy_n(glm::value_ptr(projection), 16, view.projection);
}

void Game::look(glm::vec3 from, glm::vec3 at) {
    look(from, at, glm::perspective(glm::radians(45.0F), 1.0F, 0.5F, 500.0F));
}

Image Game::frame(float grey, std::optional<float> wall) {
    target.clear({grey, grey, grey, 1});
    target.clear_depth();
    view.depth_texture = wall ? target.depth().name() : 0;
    if (wall) {
        const glm::vec4 clip = glm::make_mat4(view.projection) * glm::vec4{0, 0, -*wall, 1};
        const float depth =
            view.depth_zero_to_one ? clip.z / clip.w : 0.5F + 0.5F * clip.z / clip.w;
        gpu()->ClearTexSubImage(view.depth_texture, 0, size.x / 2, 0, 0, size.x / 2, size.y, 1,
                                GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    }
    context->draw(view);
    return target.read();
}

glm::mat4 at(float x, float y, float z) {
    return glm::translate(glm::mat4{1}, {x, y, z});
}

} // namespace mote::test
