#include "editor/preview/preview.hpp"

#include "assets/import/asset_warnings.hpp"
#include "effect/analysis/edit_impact.hpp"
#include "effect/model/asset_references.hpp"
#include "runtime/status_readback.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

/// Substitutes obvious placeholders for missing assets, so that the effect keeps playing.
class WithPlaceholders final : public AssetProvider {
public:
    WithPlaceholders(AssetProvider& real, const Effect& effect)
        : real_(real), uses_surface_(effect.scene.character || character_use_of(effect).surface) {}

    Result<std::shared_ptr<const Frames>> frames(const std::string& name, Alpha alpha) override {
        static const auto magenta =
            std::make_shared<const Frames>(Frames{{{1, 1}, {{1, 0, 1, 1}}}});
        return real_.frames(name, alpha).value_or(magenta);
    }

    Result<std::shared_ptr<const AssetTable>> table(const std::string& name,
                                                    AssetUse use) override {
        auto table = real_.table(name, use);
        const AssetChoices choices = choices_for(use);
        return table
                   ? table
                   : real_.table(
                         choices.kind == "mesh" ? "builtin:sphere" : choices.builtins.front(), use);
    }

    Result<std::shared_ptr<const AssetTable>> pieces(const std::string& name,
                                                     const FractureSettings& settings) override {
        auto table = real_.pieces(name, settings);
        return table ? table : real_.pieces("builtin:cube", {});
    }

    Result<std::shared_ptr<const Character>> character(const std::string& name) override {
        // It must be the one whose table `table` returns.
        const bool loads = uses_surface_ ? real_.table(name, AssetUse::Character).has_value()
                                         : real_.character(name).has_value();
        return real_.character(loads ? name : CharacterSettings{}.mesh);
    }

private:
    AssetProvider& real_;
    bool uses_surface_;
};

std::vector<Warning> asset_errors(const Effect& effect, AssetProvider& assets) {
    std::vector<Warning> errors;
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        for (const Parameter& parameter : module.type->parameters) {
            const auto* name = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type != ValueType::Asset || name == nullptr) {
                continue;
            }
            if (const Result<> found = check_asset(module, parameter, assets); !found) {
                errors.push_back(
                    asset_warning({emitter, module.id, parameter.name}, *name, found.error()));
            }
        }
    });
    return errors;
}

} // namespace

void Preview::reset(std::optional<std::uint32_t> seed) {
    transport = {};
    stats_.emplace();
    player_.reset();
    requested_.reset();
    loaded_.reset();
    errors_.clear();
    omissions_.clear();
    state_changes_ = std::make_shared<std::vector<double>>();
    seed_ = seed;
    changed_ = true;
}

void Preview::show(const Effect& effect, const std::filesystem::path& folder,
                   ModuleFiles module_policy, const TestPath& path,
                   const ScalabilityPreview& scalability) {
    Content content{effect, folder, module_policy, path, scalability};
    if (!requested_ || folder != requested_->folder) {
        fracture_worker_.abandon();
        files_ = FileAssets{folder};
    }
    outdated_ |= content != requested_;
    requested_ = std::move(content);
}

void Preview::reload_changed_assets() {
    outdated_ |= files_.evict_changed();
}

void Preview::load_requested() {
    outdated_ = false;
    errors_ = asset_errors(requested_->effect, files_);
    omissions_ = import_warnings(requested_->effect, files_);
    if (const Result<> played = play(requested_->effect); !played && errors_.empty()) {
        for (const Diagnostic& error : played.error()) {
            errors_.push_back({.cause = nested_in("", error).cause, .hint = error.hint});
        }
    }
}

Result<> Preview::try_showing(const Effect& effect) {
    return play(effect);
}

Result<> Preview::play(Effect effect) {
    // The preview scene does without a file that is missing, rather than showing a placeholder.
    if (effect.scene.level && !files_.table(*effect.scene.level, AssetUse::Vertices)) {
        effect.scene.level.reset();
    }
    if (effect.scene.backdrop && !files_.frames(*effect.scene.backdrop, Alpha::Straight)) {
        effect.scene.backdrop.reset();
    }
    WithPlaceholders assets{files_, effect};
    const auto tables = player_ ? player_->simulation().buffers().tables : nullptr;
    const Result<> loaded =
        player_ ? player_->apply(effect, assets, requested_->module_policy)
                : Player::create(device_, effect, assets, DrawPath::Auto, requested_->module_policy)
                      .map([&](std::unique_ptr<Player> player) {
                          player_ = std::move(player);
                          player_->simulation().add_instance(seed_);
                          player_->simulation().enable_event_readback();
                          transport.attach(&player_->simulation());
                      });
    return loaded.map([&] {
        Simulation& simulation = player_->simulation();
        const TestPath& path = requested_->path;
        const bool same_inputs =
            loaded_ ? path == loaded_->path && requested_->scalability == loaded_->scalability
                    : path == TestPath{};
        simulation.set_quality(requested_->scalability.quality);
        simulation.set_view_distance({}, requested_->scalability.distance);
        if (loaded_ && effect.seed != loaded_->effect.seed) {
            simulation.set_seed({}, {}); // An edit of the seed overrides --seed.
        }
        if (!same_inputs || (loaded_ && (tables != simulation.buffers().tables ||
                                         !simulate_identically(effect, loaded_->effect)))) {
            invalidate();
        }
        if (!same_inputs || (loaded_ && needs_replay(effect, loaded_->effect))) {
            transport.seek(transport.seconds());
        }
        loaded_ = requested_;
        loaded_->effect = effect;
        set_track();
        changed_ = true;
    });
}

void Preview::invalidate() {
    transport.invalidate();
    state_changes_ = std::make_shared<std::vector<double>>();
}

void Preview::set_track() {
    const auto path = [path = loaded_->path, rate = loaded_->effect.step_rate](double steps) {
        return glm::mat4{path.transform_at(steps / rate)};
    };
    track_origin_ = transport.origin();
    player_->simulation().set_track(
        std::make_shared<const TrackPlayer>(loaded_->effect, track_origin_, path));
}

void Preview::play_sound(const SoundCue& cue) {
    if (const auto sound = cue.file ? files_.sound(*cue.file) : fail(Diagnostics{})) {
        sound_player_.play(**sound, static_cast<float>(cue.volume), static_cast<float>(cue.pitch));
    }
}

void Preview::read_events() {
    if (std::exchange(was_playing_, transport.playing) && !transport.playing) {
        sound_player_.stop_all();
    }
    Simulation& simulation = player_->simulation();
    if (simulation.event_readback().has_gathered()) {
        // The events of a seek are read too, so that they are not heard afterward.
        simulation.event_readback().request(
            events_, [this, effect = simulation.shared_effect(), origin = transport.origin(),
                      changes = transport.is_exact() ? state_changes_ : nullptr,
                      audible = plays_sounds &&
                                transport.played_on()](std::span<const EventRecord> records) {
                for (const EventRecord& record : records) {
                    if (const auto cue = event_from(record, *effect).sound;
                        cue && audible && transport.playing) {
                        play_sound(*cue);
                    }
                    const double time = (record.tick - origin) / effect->step_rate;
                    if (record.kind == EventRecord::Kind::State && record.tick > 0 && changes &&
                        changes->size() < max_predicted_visits &&
                        std::ranges::count(*changes, time) == 0) {
                        changes->push_back(time);
                    }
                }
            });
        events_.submit();
    }
    events_.poll();
}

void Preview::advance(double seconds, double time_budget) {
    try {
        if (outdated_ && fracture_worker_.supply(requested_->effect, files_)) {
            load_requested();
        }
        if (player_ && transport.origin() != track_origin_) { // The prewarm has been skipped.
            set_track();
            if (!loaded_->effect.preview_track.empty()) {
                invalidate();
            }
        }
        changed_ |= transport.advance(seconds, time_budget, *stats_);
        if (player_) {
            read_events();
        }
        if (player_ && drawn_ && !transport.progress()) {
            stats_->poll(player_->simulation(), {drawn_->camera, drawn_->size}, drawn_->size);
        }
    } catch (const gpu::DeviceError& error) {
        transport.attach(nullptr);
        player_.reset();
        loaded_.reset();
        errors_.push_back({.cause = error.what(), .hint = "Lower its rates or capacities"});
    }
}

std::shared_ptr<const Character> Preview::character() {
    return requested_ ? files_.character(requested_->effect.character.mesh).value_or(nullptr)
                      : nullptr;
}

BoneFrames Preview::bone_frames() const {
    BoneFrames frames;
    if (const CharacterRig* rig = player_ ? player_->simulation().rig() : nullptr) {
        const CompiledEffect& effect = player_->simulation().effect();
        const CharacterPose pose =
            rig->clip_pose(player_->simulation().instance({}).clock.playhead / effect.step_rate);
        for (std::size_t index = 0; const LocalTransform& bone : rig->attached_bones(pose)) {
            frames[effect.character_use.bones[index++]] = to_matrix(bone);
        }
    }
    return frames;
}

bool Preview::is_idle() const {
    return !outdated_ && transport.is_idle() &&
           (!drawn_ || !player_ || (!changed_ && stats_->is_current()));
}

const gpu::Texture* Preview::image(const Camera& camera, glm::ivec2 size,
                                   const SceneInputs& scene_inputs, bool defer_redraw) {
    const ViewSettings view_settings{camera, size, scene_inputs};
    if (drawn_ != view_settings || (changed_ && !defer_redraw && !transport.progress())) {
        drawn_ = view_settings;
        changed_ = false;
        image_ = nullptr;
        try {
            draw(view_settings);
        } catch (const gpu::DeviceError&) {
            targets_.reset(); // The viewport shows a message, and the document is unharmed.
        }
        stats_->invalidate();
    }
    return image_;
}

void Preview::draw(const ViewSettings& view_settings) {
    if (!targets_ || targets_->size() != view_settings.size) {
        targets_.emplace(device_, view_settings.size);
    }
    if (player_) {
        stats_->time_drawing(device_, [&] {
            player_->draw({view_settings.camera, view_settings.size}, *targets_,
                          view_settings.scene_inputs);
        });
    } else {
        targets_->clear();
    }
    image_ = &(view_settings.scene_inputs.auxiliary_pass
                   ? targets_->visualize_overdraw()
                   : targets_->post_process(loaded_ ? loaded_->effect.post : PostProcessing{}))
                  .texture();
}

std::optional<std::string> Preview::emitter_at(glm::vec2 pixel, float radius) const {
    if (!player_ || !drawn_) {
        return {};
    }
    const glm::vec2 size{drawn_->size};
    const Simulation& simulation = player_->simulation();
    const glm::vec2 mouse = (pixel - size / 2.0F) * glm::vec2{1, -1};
    const BoundsQuery::Results results = gpu::try_allocate([&] {
        return BoundsQuery{simulation, {drawn_->camera, drawn_->size}, size, mouse}.read();
    });
    std::optional<std::string> nearest;
    for (const CompiledEmitter& emitter : simulation.effect().emitters) {
        const float distance = results.empty() ? radius : results.at(emitter.id).from_pointer;
        if (distance < radius && !emitter.renderers.empty() &&
            !drawn_->scene_inputs.hidden.contains(emitter.owner)) {
            radius = distance;
            nearest = emitter.owner;
        }
    }
    return nearest;
}

glm::mat4 Preview::transform() const {
    return player_ ? player_->simulation().instance({}).transform : glm::mat4{1};
}

} // namespace mote::editor
