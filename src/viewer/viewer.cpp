#include "viewer/viewer.hpp"

#include "runtime/program_list.hpp"

namespace mote {

Result<std::unique_ptr<Viewer>> Viewer::create(std::unique_ptr<gpu::Device> device,
                                               EffectSource source) {
    auto files = std::make_unique<EffectFiles>(std::move(source));
    return files->read().and_then([&](const Effect& effect) {
        return files->provide_programs(*device)
            .and_then([&] {
                return Player::create(*device, effect, files->assets(), DrawPath::Auto,
                                      files->module_policy());
            })
            .map([&](std::unique_ptr<Player> player) {
                return std::make_unique<Viewer>(std::move(device), std::move(files), effect,
                                                std::move(player));
            });
    });
}

Viewer::Viewer(std::unique_ptr<gpu::Device> device, std::unique_ptr<EffectFiles> files,
               Effect effect, std::unique_ptr<Player> player)
    : device_(std::move(device)), files_(std::move(files)), effect_(std::move(effect)),
      player_(std::move(player)), instance_(player_->simulation().add_instance()),
      timeline_(player_->simulation(), instance_), targets_(*device_, {1, 1}), frame_(*device_) {
    timeline_.budget = std::size_t{128} << 20U; // A phone has little memory to spare.
    seek(0);
}

double Viewer::steps_at(double seconds) const {
    return player_->simulation().effect().prewarm + seconds * effect_.step_rate;
}

bool Viewer::step(std::uint64_t max_steps) {
    timeline_.step_toward_target(max_steps);
    return timeline_.arrived();
}

void Viewer::set_parameter(const std::string& name, const glm::dvec4& value) {
    player_->simulation().set_parameter(
        instance_, name, effect_.parameters.at(name).declaration(name).padded(value));
    timeline_.invalidate();
}

void Viewer::fire_trigger(const std::string& name) {
    const glm::mat4& transform = player_->simulation().instance(instance_).transform;
    player_->simulation().fire_trigger(instance_, {name, transform[3], transform[1]});
    timeline_.invalidate();
}

void Viewer::set_state(const std::string& name) {
    player_->simulation().set_state(instance_, name);
    timeline_.invalidate();
}

void Viewer::draw(const Camera& camera, const gpu::Viewport& target) {
    targets_.resize(target.size);
    player_->draw({camera, target.size}, targets_, {effect_.scene});
    frame_.export_color(targets_.post_process(effect_.post), {target, {false, true}},
                        device_->backend().encodes_srgb(target.target));
}

Result<std::set<ProgramSource>> list_viewer_programs(const EffectSource& source) {
    return programs_used_by([&](std::unique_ptr<gpu::Device> device) {
        return Viewer::create(std::move(device), source).map([](const auto& viewer) {
            // The preview scene asks for its programs only as it is used.
            viewer->play_to(1);
            viewer->step(2);
            viewer->draw(viewer->effect().camera, {gpu::HostTargetHandle{1}, {0, 0}, {64, 64}});
        });
    });
}

} // namespace mote
