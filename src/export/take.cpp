#include "export/take.hpp"

#include "render/status.hpp"
#include "sim/inspection.hpp"
#include "sim/mishaps.hpp"

#include <algorithm>

namespace mote {
namespace {

bool has_blend(const Module& renderer, const char* blend) {
    return renderer.type->stage == Stage::Renderer && renderer.type->drawing <= Drawing::Meshes &&
           renderer["blend"] == Value{blend};
}

} // namespace

Take::Take(Job& job, Effect effect, std::vector<double> head_starts)
    : job_(job), effect_(std::move(effect)), head_starts_(std::move(head_starts)),
      player_(
          or_fail(Player::create(*job.device, effect_, job.assets, DrawPath::Auto, job.consent))) {
    player_->simulation().reserve_instances(head_starts_.size());
    std::ranges::for_each(
        head_starts_, [&](double /*ahead*/) { player_->simulation().add_instance(effect_.seed); });
    for_each_module_in(effect_,
                       [&](const Module& module) { multiplies_ |= has_blend(module, "multiply"); });
}

void Take::go_to(double seconds) {
    Simulation& playing = player_->simulation();
    for (std::uint32_t index = 0; const double ahead : head_starts_) {
        const InstanceId id{index++};
        const double steps =
            playing.effect().prewarm + std::max(seconds + ahead, 0.0) * effect_.step_rate;
        if (Clock{steps}.due_tick() < playing.instance(id).tick) {
            playing.restart(id);
        }
        constexpr double slice = 16;
        while (playing.instance(id).clock.playhead + slice < steps) {
            playing.play_to(id, playing.instance(id).clock.playhead + slice);
            playing.device()->Finish();
            job_.check_cancelled();
        }
        playing.play_to(id, steps);
    }
}

const Canvas& Take::draw(const Camera& camera, glm::ivec2 size, Staging staging) {
    if (!canvas_ || canvas_->size() != size) {
        canvas_.emplace(*job_.device, size);
    }
    staging.scenery = effect_.stage;
    staging.hidden = hidden;
    player_->draw({camera, size}, *canvas_, staging);
    return *canvas_;
}

Image Take::picture(const Camera& camera, glm::ivec2 size, bool developed, bool stage) {
    const Canvas& canvas =
        draw(camera, size, {.shown = stage, .backdrop = {0, 0, 0, stage ? 1 : 0}});
    const Image light = canvas.light().read();
    Image picture = developed ? canvas.developed_light(effect_.post) : light;
    // What multiplies shows only against something, so its cover is how much of white it takes
    // away.
    const Image on_white =
        multiplies_ && !stage
            ? draw(camera, size, {.shown = false, .backdrop = glm::vec4{1}}).light().read()
            : Image{};
    for (std::size_t i = 0; i < light.pixels.size(); ++i) {
        const float passing =
            on_white.pixels.empty()
                ? 1 - light.pixels[i].a
                : glm::dot(glm::vec3{on_white.pixels[i] - light.pixels[i]}, glm::vec3{1.0F / 3});
        picture.pixels[i].a = stage ? 1 : std::clamp(1 - passing, 0.0F, 1.0F);
    }
    return picture;
}

Image Take::motion(const Camera& camera, glm::ivec2 size) {
    return draw(camera, size, {.shown = false, .chart = Chart::Motion, .backdrop = glm::vec4{0}})
        .light()
        .read();
}

Box Take::bounds() {
    const std::size_t count = simulation().instances().size();
    const gl::Buffer statuses{*job_.device, gl::Texel::Uint, std::vector<StatusWords>(count)};
    player_->renderer().measure(simulation(), statuses, hidden);
    Box all;
    for (const StatusWords& status : statuses.read<StatusWords>(0, count)) {
        all.include(status.reach.box());
    }
    return all;
}

void Take::note_mishaps() {
    for (const RunningEmitter& emitter : simulation().emitters()) {
        const auto population = population_of(read_slice(emitter, {}), emitter.capacity());
        for (const Doubt& mishap : mishaps_of(emitter.compiled().id, population)) {
            job_.losses.push_back({Loss::Kind::Approximated, emitter.compiled().name, "",
                                   mishap.cause + ". " + mishap.remedy});
        }
    }
}

void note_baking_losses(Job& job, const std::set<std::string>& hidden) {
    for_each_emitter(job.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        for (const Module& renderer :
             hidden.contains(emitter.id) ? std::span<const Module>{} : emitter.renderers) {
            if (has_blend(renderer, "distort")) {
                job.losses.push_back({Loss::Kind::Dropped, emitter.name, renderer.type->id,
                                      "a picture cannot distort what is behind it"});
            } else if (has_blend(renderer, "multiply")) {
                job.losses.push_back({Loss::Kind::Approximated, emitter.name, renderer.type->id,
                                      "it darkens what is behind it, but does not tint that"});
            } else if (renderer.type->drawing == Drawing::Light) {
                job.losses.push_back({Loss::Kind::Approximated, emitter.name, renderer.type->id,
                                      "it lights only the effect itself"});
            }
        }
    });
}

} // namespace mote
