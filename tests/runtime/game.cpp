#include "runtime/game.hpp"

#include "gl/host_state.hpp"
#include "headless/checks/checks.hpp"
#include "headless/context.hpp"
#include "runtime/api/boundary.hpp"
#include "support/gpu.hpp"
#include "support/key_coverage.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>

#include <cstdlib>

namespace mote::test {

void Game::SetUpTestSuite() {
    context.emplace(gl_loader());
    context->get()->world->device().max_unused_programs = SIZE_MAX;
}

void Game::TearDownTestSuite() {
    keep_shaders_of(context->get()->world->device());
    context.reset();
}

Game::Game() : target(gpu(), gpu::PixelFormat::Float, size) {
    target.clear_depth();
    view.target = {gl::backend_of(gpu()).framebuffer_for(target.attachments(true)), 0, 0, size.x,
                   size.y};
    look({0, 0, 10});
    const char* delay = std::getenv("MOTE_FENCE_DELAY");
    delay_fences(delay != nullptr ? std::stoul(delay) : 0);
}

void Game::TearDown() {
    for (const EffectRef& effect : effects_) {
        mote_effect_destroy(context->get(), effect.handle());
    }
    run(0);
    context->set_quality(MOTE_QUALITY_ULTRA);
    context->set_budget({});
}

void Game::delay_fences(std::size_t frames) {
    checks::delay_fences(fence_delay_ = frames);
}

EffectRef Game::load_preset(std::string_view name) {
    return keep(context->load(fmt::format("{}/presets/{}.json", MOTE_SOURCE_DIR, name)));
}

EffectRef Game::load(std::string_view emitters, std::string_view settings) {
    count_keys_of(make_effect(emitters, settings));
    return keep(context->load_memory(effect_text(emitters, settings)));
}

Particles Game::particles_of(const InstanceRef& instance, std::size_t emitter) {
    const auto [loaded_effect, host_instance] =
        context->get()->world->find_instance(instance.handle().id);
    const Simulation& simulation = loaded_effect->simulation();
    const glm::mat4 transform = simulation.instance(host_instance->id).transform;
    const gl::HostState host_state{context->get()->world->device()};
    Particles all;
    read_particles(simulation, simulation.emitters()[emitter], host_instance->id,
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

mote_statistics Game::cost_of(const std::function<void()>& work) {
    using Statistics = mote_statistics;
    const Statistics before = context->statistics();
    work();
    Statistics cost = context->statistics();
    for (const auto total :
         {&Statistics::dispatches, &Statistics::draws, &Statistics::full_screen_passes,
          &Statistics::barriers, &Statistics::uploads, &Statistics::uploaded_bytes,
          &Statistics::allocated_bytes, &Statistics::compiled_programs}) {
        cost.*total -= before.*total;
    }
    return cost;
}

void Game::step() {
    checks::end_frame();
    context->update(1.0 / 60);
}

void Game::play_and_wait(double seconds) {
    for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
        step();
    }
    for (std::size_t frame = 0; frame <= fence_delay_; ++frame) {
        gpu().finish(); // Readbacks must finish on a real GPU too.
        checks::end_frame();
        context->update(0);
    }
}

std::vector<mote_event> Game::run(double seconds) {
    play_and_wait(seconds);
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
    view.depth_texture = wall ? gl::name_of(target.depth().handle()) : 0;
    if (wall) {
        const glm::vec4 clip = glm::make_mat4(view.projection) * glm::vec4{0, 0, -*wall, 1};
        const float depth =
            view.depth_zero_to_one ? clip.z / clip.w : 0.5F + 0.5F * clip.z / clip.w;
        opengl()->ClearTexSubImage(view.depth_texture, 0, size.x / 2, 0, 0, size.x / 2, size.y, 1,
                                   GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    }
    context->draw(view);
    return target.read();
}

glm::mat4 at(float x, float y, float z) {
    return glm::translate(glm::mat4{1}, {x, y, z});
}

InstanceRef play_at(const EffectRef& effect, const glm::mat4& transform) {
    return effect.play({.transform = glm::value_ptr(transform)});
}

} // namespace mote::test
