#include "editor/viewport/preview.hpp"

#include "effect/assets.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

/// Keeps an effect playing, and plainly wrong, while one of its textures is missing.
class WithStandIns final : public AssetProvider {
public:
    explicit WithStandIns(AssetProvider& real) : real_(real) {}

    Result<std::shared_ptr<const Frames>> frames(const std::string& name, Alpha alpha) override {
        static const auto magenta =
            std::make_shared<const Frames>(Frames{{{1, 1}, {{1, 0, 1, 1}}}});
        return real_.frames(name, alpha).value_or(magenta);
    }

    Result<std::shared_ptr<const Table>> table(const std::string& name, AssetUse use) override {
        return real_.table(name, use);
    }

private:
    AssetProvider& real_;
};

} // namespace

void Preview::reset(std::optional<std::uint32_t> seed) {
    player_.reset();
    shown_.reset();
    seed_ = seed;
    playing = true;
}

void Preview::show(const Effect& effect, const std::filesystem::path& folder, ModuleFiles consent) {
    if (!shown_ || folder != folder_) {
        files_ = FileAssets{folder};
    } else if (effect == *shown_ && consent == consent_ && !assets_changed_) {
        return;
    } else if (effect.seed != shown_->seed && seed_) {
        reset(); // The artist's choice of seed takes over from the command line's.
    }
    shown_ = effect;
    folder_ = folder;
    drawn_.reset();

    consent_ = consent;
    assets_changed_ = false;

    problems_ = check_assets(effect, files_);
    if (const Result<> played = play(effect); !played && problems_.empty()) {
        problems_ = played.error();
    }
}

Result<> Preview::try_showing(const Effect& effect) {
    return play(effect);
}

void Preview::notice_changed_assets() {
    assets_changed_ |= files_.forget_changed();
}

Result<> Preview::play(const Effect& effect) {
    WithStandIns assets{files_};
    if (player_) {
        return player_->apply(effect, assets, consent_);
    }
    return Player::create(device_, effect, assets, DrawPath::Auto, consent_)
        .map([&](std::unique_ptr<Player> player) {
            player_ = std::move(player);
            instance_ = player_->simulation().add_instance(seed_);
        });
}

std::optional<double> Preview::prewarm_progress() const {
    const Instance* instance = player_ ? &player_->simulation().instance(instance_) : nullptr;
    return instance != nullptr && instance->warming()
               ? std::optional{instance->clock.playhead / instance->origin}
               : std::nullopt;
}

void Preview::skip_prewarm() {
    if (player_) {
        player_->simulation().cancel_prewarm(instance_);
    }
}

void Preview::advance(double seconds) {
    if (!player_) {
        return;
    }
    if (playing) {
        frame_seconds_ += (seconds - frame_seconds_) * std::clamp(3 * seconds, 0.0, 1.0);
        // A machine that cannot keep up plays slowly, rather than falling ever further behind.
        constexpr double longest_frame = 0.1;
        constexpr double most_steps = 64;
        Simulation& simulation = player_->simulation();
        if (prewarm_progress()) {
            // As many steps a frame as leave the window quick to answer.
            simulation.prewarm_slice = std::clamp(
                std::round(simulation.prewarm_slice * (seconds < longest_frame ? 1.5 : 0.5)), 8.0,
                1024.0);
        }
        simulation.advance(std::min(std::min(seconds, longest_frame) * speed,
                                    most_steps / simulation.effect().step_rate));
        drawn_.reset();
        if (finished()) {
            restart();
        }
    }
    census_.poll(player_->simulation(), instance_);
}

/// An effect that does not loop is played again once it is over, so there is always something to
/// see.
bool Preview::finished() const {
    constexpr double pause = 0.5;
    return !shown_->loop && seconds() > shown_->duration + pause && total_population().alive == 0;
}

void Preview::step() {
    playing = false;
    if (player_) {
        Simulation& simulation = player_->simulation();
        simulation.play_to(instance_, static_cast<double>(simulation.instance(instance_).tick + 1));
        drawn_.reset();
    }
}

void Preview::restart() {
    if (player_) {
        player_->simulation().restart(instance_);
        drawn_.reset();
    }
}

const gl::Texture* Preview::picture(const Camera& camera, glm::ivec2 size, const Staging& staging) {
    const Framing shot{camera, size, staging};
    if (drawn_ == shot) {
        return picture_;
    }
    drawn_ = shot;
    picture_ = nullptr;
    try {
        if (!canvas_ || canvas_->size() != size) {
            canvas_.emplace(device_, size);
        }
        const View view{camera, size};
        player_ ? player_->draw(view, *canvas_, staging) : canvas_->clear();
        picture_ = &canvas_->develop(shown_ ? shown_->post : Post{}).texture();
    } catch (const gl::DeviceError&) {
        canvas_.reset(); // The viewport says so, and the document is safe.
    }
    return picture_;
}

double Preview::seconds() const {
    if (!player_) {
        return 0;
    }
    const Simulation& simulation = player_->simulation();
    return simulation.instance(instance_).clock.playhead / simulation.effect().step_rate;
}

Population Preview::population(const std::string& emitter) const {
    const auto found = census_.latest().find(emitter);
    return player_ && found != census_.latest().end() ? found->second : Population{};
}

Population Preview::total_population() const {
    Population total;
    for (const auto& [id, unused] : census_.latest()) {
        const Population one = population(id);
        total = {total.alive + one.alive, total.dropped + one.dropped,
                 total.capacity + one.capacity, total.invalid + one.invalid};
    }
    return total;
}

} // namespace mote::editor
