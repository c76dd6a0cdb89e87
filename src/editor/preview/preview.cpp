#include "editor/preview/preview.hpp"

#include "effect/analysis/edit_impact.hpp"
#include "runtime/status_readback.hpp"

#include <algorithm>

namespace mote::editor {

void Preview::reset(std::optional<std::uint32_t> seed) {
    transport = {};
    stats_.emplace();
    loader_.reset();
    requested_.reset();
    loaded_.reset();
    state_changes_ = std::make_shared<std::vector<double>>();
    seed_ = seed;
    changed_ = true;
}

void Preview::show(const Effect& effect, const std::filesystem::path& folder,
                   ModuleFiles module_policy, const TestPath& path,
                   const ScalabilityPreview& scalability) {
    if (Content content{effect, folder, module_policy, path, scalability}; content != requested_) {
        requested_ = std::move(content);
        loader_.request(effect, folder, module_policy);
    }
}

void Preview::load_requested() {
    const auto tables = loaded_ ? player()->simulation().buffers().tables : nullptr;
    if (!loader_.update()) {
        return;
    }
    Simulation& simulation = player()->simulation();
    if (!loaded_) {
        simulation.add_instance(seed_);
        simulation.enable_event_readback();
        transport.attach(&simulation);
    }
    const Effect& effect = requested_->effect;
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
    set_track();
    changed_ = true;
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
    player()->simulation().set_track(
        std::make_shared<const TrackPlayer>(loaded_->effect, track_origin_, path));
}

void Preview::play_sound(const SoundCue& cue) {
    if (const auto sound = cue.file ? loader_.files().sound(*cue.file) : fail(Diagnostics{})) {
        sound_player_.play(**sound, static_cast<float>(cue.volume), static_cast<float>(cue.pitch));
    }
}

void Preview::read_events() {
    if (std::exchange(was_playing_, transport.playing) && !transport.playing) {
        sound_player_.stop_all();
    }
    Simulation& simulation = player()->simulation();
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
        load_requested();
        if (loaded_ && transport.origin() != track_origin_) { // The prewarm has been skipped.
            set_track();
            if (!loaded_->effect.preview_track.empty()) {
                invalidate();
            }
        }
        changed_ |= transport.advance(seconds, time_budget, *stats_);
        if (loaded_) {
            read_events();
        }
        if (loaded_ && drawn_ && !transport.progress()) {
            stats_->poll(player()->simulation(), {drawn_->camera, drawn_->size}, drawn_->size);
        }
    } catch (const gpu::DeviceError& error) {
        transport.attach(nullptr);
        loaded_.reset();
        loader_.give_up(
            {.cause = error.what(), .hint = "Lower its rates, capacities or resolutions"});
    }
}

std::shared_ptr<const Character> Preview::character() {
    if (!requested_) {
        return nullptr;
    }
    const std::string& mesh = requested_->effect.character.mesh;
    return loader_.with_loaded_files([&](FileAssets& files) { return files.character(mesh); });
}

const TextureThumbnail* Preview::thumbnail_of(const std::string& texture) {
    const auto frames = loader_.with_loaded_files(
        [&](FileAssets& files) { return files.frames(texture, Alpha::Straight); });
    return thumbnails_.find(frames, device_, background_);
}

BoneFrames Preview::bone_frames() const {
    BoneFrames frames;
    if (const CharacterRig* rig = loaded_ ? player()->simulation().rig() : nullptr) {
        const CompiledEffect& effect = player()->simulation().effect();
        const CharacterPose pose =
            rig->clip_pose(player()->simulation().instance({}).clock.playhead / effect.step_rate);
        for (std::size_t index = 0; const LocalTransform& bone : rig->attached_bones(pose)) {
            frames[effect.character_use.bones[index++]] = to_matrix(bone);
        }
    }
    return frames;
}

bool Preview::is_idle() const {
    return !needs_frame() && !is_loading() && thumbnails_.are_ready();
}

bool Preview::needs_frame() const {
    return loader_.needs_update() || !transport.is_idle() ||
           (drawn_ && loaded_ && (changed_ || !stats_->is_current()));
}

const gpu::Texture* Preview::image(const Camera& camera, glm::ivec2 size,
                                   const SceneInputs& scene_inputs, bool defer_redraw) {
    const ViewSettings view_settings{camera, size, loader_.request_passes(size, scene_inputs)};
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
    const glm::ivec2 size = view_settings.size;
    if (!loaded_) {
        blank_.emplace(device_, gpu::PixelFormat::Byte, size).clear({0, 0, 0, 1});
        image_ = &blank_->texture();
        return;
    }
    blank_.reset();
    if (!targets_ || targets_->size() != size) {
        targets_.emplace(device_, size);
    }
    stats_->time_drawing(device_, [&] {
        player()->draw({view_settings.camera, view_settings.size}, *targets_,
                       view_settings.scene_inputs);
    });
    const bool shows_overdraw = view_settings.scene_inputs.auxiliary_pass.has_value();
    stats_->measure_overdraw(device_, shows_overdraw ? &*targets_ : nullptr);
    image_ = &(shows_overdraw ? targets_->visualize_overdraw()
                              : targets_->post_process(loaded_->effect.post))
                  .texture();
}

std::optional<std::string> Preview::emitter_at(glm::vec2 pixel, float radius) const {
    if (!loaded_ || !drawn_) {
        return {};
    }
    const glm::vec2 size{drawn_->size};
    const Simulation& simulation = player()->simulation();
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
    return loaded_ ? player()->simulation().instance({}).transform : glm::mat4{1};
}

} // namespace mote::editor
