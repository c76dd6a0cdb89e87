#include "export/baking/export_playback.hpp"

#include "render/readback/status.hpp"
#include "sim/readback/inspection.hpp"
#include "sim/readback/limit_warnings.hpp"

#include <algorithm>

namespace mote {

ExportPlayback::ExportPlayback(ExportJob& job, Effect effect, std::vector<double> time_offsets)
    : job_(job), effect_(std::move(effect)), time_offsets_(std::move(time_offsets)),
      player_(or_fail(Player::create(*job.device, effect_, job.assets, DrawPath::Auto,
                                     job.request.module_policy))) {
    player_->simulation().reserve_instances(time_offsets_.size());
    std::ranges::for_each(
        time_offsets_, [&](double /*ahead*/) { player_->simulation().add_instance(effect_.seed); });
    for_each_module_in(effect_, [&](const Module& module) {
        multiplies_ |= blend_mode_of(module) == BlendMode::Multiply;
    });
}

void ExportPlayback::seek(double seconds) {
    Simulation& playing = player_->simulation();
    for (std::uint32_t index = 0; const double ahead : time_offsets_) {
        const InstanceId id{index++};
        const double steps =
            playing.effect().prewarm + std::max(seconds + ahead, 0.0) * effect_.step_rate;
        if (Clock{steps}.due_tick() < playing.instance(id).tick) {
            playing.restart(id);
        }
        constexpr double steps_per_batch = 16;
        while (playing.instance(id).clock.playhead + steps_per_batch < steps) {
            playing.play_to(id, playing.instance(id).clock.playhead + steps_per_batch);
            playing.device().finish();
            job_.check_cancelled();
        }
        steps == 0 && seconds + ahead == 0 ? playing.show_start(id) : playing.play_to(id, steps);
    }
}

const FrameTargets& ExportPlayback::draw(const Camera& camera, glm::ivec2 size,
                                         SceneInputs staging) {
    if (!targets_ || targets_->size() != size) {
        targets_.emplace(*job_.device, size);
    }
    staging.scene = effect_.scene;
    staging.hidden = hidden;
    player_->draw({camera, size}, *targets_, staging);
    return *targets_;
}

Image ExportPlayback::image(const Camera& camera, glm::ivec2 size, bool post_processed,
                            bool with_scene) {
    const FrameTargets& targets = draw(
        camera, size, {.draws_scene = with_scene, .clear_color = {0, 0, 0, with_scene ? 1 : 0}});
    const Image linear = targets.hdr_color().read();
    Image image = post_processed ? targets.read_post_processed(effect_.post) : linear;
    // The multiply blend mode shows only against a background, so its alpha is how much it darkens
    // white.
    const Image on_white =
        multiplies_ && !with_scene
            ? draw(camera, size, {.draws_scene = false, .clear_color = glm::vec4{1}})
                  .hdr_color()
                  .read()
            : Image{};
    for (std::size_t i = 0; i < linear.pixels.size(); ++i) {
        const float transmittance =
            on_white.pixels.empty()
                ? 1 - linear.pixels[i].a
                : glm::dot(glm::vec3{on_white.pixels[i] - linear.pixels[i]}, glm::vec3{1.0F / 3});
        image.pixels[i].a = with_scene ? 1 : std::clamp(1 - transmittance, 0.0F, 1.0F);
    }
    return image;
}

Image ExportPlayback::motion(const Camera& camera, glm::ivec2 size) {
    return draw(camera, size,
                {.draws_scene = false,
                 .auxiliary_pass = AuxiliaryPass::MotionVectors,
                 .clear_color = glm::vec4{0}})
        .hdr_color()
        .read();
}

Box ExportPlayback::bounds() {
    const std::size_t count = simulation().instances().size();
    const gpu::Buffer statuses{*job_.device, gpu::Texel::Uint, std::vector<StatusWords>(count)};
    player_->renderer().measure_status(simulation(), statuses, hidden);
    Box all;
    for (std::size_t index = 0; const StatusWords& status : statuses.read<StatusWords>(0, count)) {
        const auto& instance = simulation().instances()[index++];
        all.include(instance && instance->may_have_particles() ? status.bounds.box() : Box{});
    }
    return all;
}

void ExportPlayback::add_limit_warnings() {
    for (const RunningEmitter& emitter : simulation().emitters()) {
        const auto counts = counts_of(read_slice(simulation(), emitter, {}), emitter.capacity());
        for (const Warning& limit : limit_warnings(emitter.compiled().id, counts)) {
            job_.warnings.push_back({ExportWarning::Kind::Approximated, emitter.compiled().name, "",
                                     limit.cause + ". " + limit.hint});
        }
    }
}

void add_baking_warnings(ExportJob& job, const std::set<std::string>& hidden) {
    for_each_emitter(job.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        for (const Module& renderer :
             hidden.contains(emitter.id) ? std::span<const Module>{} : emitter.renderers) {
            if (renderer.type->has(group_ids::material) &&
                renderer.uses(group_keys::material::intersection)) {
                job.warnings.push_back({ExportWarning::Kind::Dropped, emitter.name,
                                        renderer.type->id,
                                        "a picture cannot glow where it meets the scene"});
            }
            if (renderer.has(Trait::Decal)) {
                job.warnings.push_back({ExportWarning::Kind::Dropped, emitter.name,
                                        renderer.type->id,
                                        "a picture has no scene to project it onto"});
            } else if (blend_mode_of(renderer) == BlendMode::Distort) {
                job.warnings.push_back({ExportWarning::Kind::Dropped, emitter.name,
                                        renderer.type->id,
                                        "a picture cannot distort what is behind it"});
            } else if (blend_mode_of(renderer) == BlendMode::Multiply) {
                job.warnings.push_back({ExportWarning::Kind::Approximated, emitter.name,
                                        renderer.type->id,
                                        "it darkens what is behind it, but does not tint that"});
            } else if (renderer.has(Trait::EmitsLight)) {
                job.warnings.push_back({ExportWarning::Kind::Approximated, emitter.name,
                                        renderer.type->id, "it lights only the effect itself"});
            }
        }
    });
}

} // namespace mote
