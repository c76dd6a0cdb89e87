#include "editor/viewport/preview.hpp"

#include "effect/assets.hpp"
#include "effect/likeness.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

/// Keeps an effect playing, and plainly wrong, while one of its assets is missing.
class WithStandIns final : public AssetProvider {
public:
    explicit WithStandIns(AssetProvider& real) : real_(real) {}

    Result<std::shared_ptr<const Frames>> frames(const std::string& name, Alpha alpha) override {
        static const auto magenta =
            std::make_shared<const Frames>(Frames{{{1, 1}, {{1, 0, 1, 1}}}});
        return real_.frames(name, alpha).value_or(magenta);
    }

    Result<std::shared_ptr<const Table>> table(const std::string& name, AssetUse use) override {
        auto table = real_.table(name, use);
        const AssetChoices choices = choices_for(use);
        return table
                   ? table
                   : real_.table(
                         choices.kind == "mesh" ? "builtin:sphere" : choices.builtins.front(), use);
    }

    Result<std::shared_ptr<const Table>> pieces(const std::string& name,
                                                const Fracturing& recipe) override {
        auto table = real_.pieces(name, recipe);
        return table ? table : real_.pieces("builtin:cube", {});
    }

private:
    AssetProvider& real_;
};

std::vector<Doubt> asset_faults(const Effect& effect, AssetProvider& assets) {
    std::vector<Doubt> faults;
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        for (const Parameter& parameter : module.type->parameters) {
            const auto* name = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type != ValueType::Asset || name == nullptr) {
                continue;
            }
            if (const Result<> found = check_asset(module, parameter, assets); !found) {
                const Diagnostic& fault = found.error().front();
                faults.push_back(
                    {{emitter, module.id, parameter.name},
                     *name + ": " + (fault.place.empty() ? "" : fault.place + ": ") + fault.cause,
                     fault.remedy});
            }
        }
    });
    return faults;
}

} // namespace

void Preview::reset(std::optional<std::uint32_t> seed) {
    transport = {};
    telemetry_.emplace();
    player_.reset();
    wanted_.reset();
    played_.reset();
    faults_.clear();
    seed_ = seed;
    changed_ = true;
}

void Preview::show(const Effect& effect, const std::filesystem::path& folder, ModuleFiles consent,
                   const TestPath& path) {
    Subject subject{effect, folder, consent, path};
    if (!wanted_ || folder != wanted_->folder) {
        quarry_.abandon();
        files_ = FileAssets{folder};
    }
    outdated_ |= subject != wanted_;
    wanted_ = std::move(subject);
}

void Preview::notice_changed_assets() {
    outdated_ |= files_.forget_changed();
}

void Preview::take_up() {
    outdated_ = false;
    faults_ = asset_faults(wanted_->effect, files_);
    if (const Result<> played = play(wanted_->effect); !played && faults_.empty()) {
        for (const Diagnostic& fault : played.error()) {
            faults_.push_back({.cause = within("", fault).cause, .remedy = fault.remedy});
        }
    }
}

Result<> Preview::try_showing(const Effect& effect) {
    return play(effect);
}

Result<> Preview::play(const Effect& effect) {
    WithStandIns assets{files_};
    const auto tables = player_ ? player_->simulation().buffers().tables : nullptr;
    const Result<> loaded =
        player_ ? player_->apply(effect, assets, wanted_->consent)
                : Player::create(device_, effect, assets, DrawPath::Auto, wanted_->consent)
                      .map([&](std::unique_ptr<Player> player) {
                          player_ = std::move(player);
                          player_->simulation().add_instance(seed_);
                          transport.attach(&player_->simulation());
                      });
    return loaded.map([&] {
        Simulation& simulation = player_->simulation();
        const TestPath& path = wanted_->path;
        const bool same_way = path == (played_ ? played_->path : TestPath{});
        simulation.set_route({}, [path, rate = effect.step_rate](double steps) {
            return glm::mat4{path.transform_at(steps / rate)};
        });
        if (played_ && effect.seed != played_->effect.seed) {
            simulation.set_seed({}, {}); // The artist's choice takes over from the command line's.
        }
        if (!same_way || (played_ && (tables != simulation.buffers().tables ||
                                      !simulate_alike(effect, played_->effect)))) {
            transport.invalidate();
        }
        if (!same_way || (played_ && needs_replay(effect, played_->effect))) {
            transport.seek(transport.seconds());
        }
        played_ = wanted_;
        played_->effect = effect;
        changed_ = true;
    });
}

void Preview::advance(double seconds, double slice) {
    try {
        if (outdated_ && quarry_.supply(wanted_->effect, files_)) {
            take_up();
        }
        changed_ |= transport.advance(seconds, slice, *telemetry_);
        if (player_ && drawn_ && !transport.progress()) {
            telemetry_->poll(player_->simulation(), {drawn_->camera, drawn_->size}, drawn_->size);
        }
    } catch (const gl::DeviceError& error) {
        transport.attach(nullptr);
        player_.reset();
        played_.reset();
        faults_.push_back({.cause = error.what(), .remedy = "Lower its rates or capacities"});
    }
}

std::vector<std::string> Preview::triggers() const {
    return player_ ? player_->simulation().effect().triggers : std::vector<std::string>{};
}

void Preview::fire(const std::string& trigger) {
    player_->simulation().call({}, {trigger, transform()[3], transform()[1]});
    transport.invalidate();
    transport.playing = true;
}

bool Preview::at_rest() const {
    return !outdated_ && transport.at_rest() &&
           (!drawn_ || !player_ || (!changed_ && telemetry_->current()));
}

const gl::Texture* Preview::picture(const Camera& camera, glm::ivec2 size, const Staging& staging,
                                    bool hold) {
    const Framing framing{camera, size, staging};
    if (drawn_ != framing || (changed_ && !hold && !transport.progress())) {
        drawn_ = framing;
        changed_ = false;
        picture_ = nullptr;
        try {
            draw(framing);
        } catch (const gl::DeviceError&) {
            canvas_.reset(); // The viewport says so, and the document is safe.
        }
        telemetry_->outdate();
    }
    return picture_;
}

void Preview::draw(const Framing& framing) {
    if (!canvas_ || canvas_->size() != framing.size) {
        canvas_.emplace(device_, framing.size);
    }
    if (player_) {
        telemetry_->time_drawing(device_, [&] {
            player_->draw({framing.camera, framing.size}, *canvas_, framing.staging);
        });
    } else {
        canvas_->clear();
    }
    picture_ = &(framing.staging.chart ? canvas_->develop_overdraw()
                                       : canvas_->develop(played_ ? played_->effect.post : Post{}))
                    .texture();
}

std::optional<std::string> Preview::emitter_at(glm::vec2 pixel, float reach) const {
    if (!player_ || !drawn_) {
        return {};
    }
    const glm::vec2 size{drawn_->size};
    const Simulation& simulation = player_->simulation();
    const glm::vec2 pointer = (pixel - size / 2.0F) * glm::vec2{1, -1};
    const Survey::Findings findings = gl::if_there_is_room([&] {
        return Survey{simulation, {drawn_->camera, drawn_->size}, size, pointer}.read();
    });
    std::optional<std::string> nearest;
    for (const CompiledEmitter& emitter : simulation.effect().emitters) {
        const float distance = findings.empty() ? reach : findings.at(emitter.id).from_pointer;
        if (distance < reach && !emitter.renderers.empty() &&
            !drawn_->staging.hidden.contains(emitter.owner)) {
            reach = distance;
            nearest = emitter.owner;
        }
    }
    return nearest;
}

glm::mat4 Preview::transform() const {
    return player_ ? player_->simulation().instance({}).transform : glm::mat4{1};
}

} // namespace mote::editor
