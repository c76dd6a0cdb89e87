#include "export/engines/portable.hpp"

#include "effect/address.hpp"
#include "effect/capacity.hpp"
#include "export/engines/looks.hpp"
#include "export/engines/motion.hpp"
#include "export/sheet.hpp"

#include <fmt/format.h>

#include <numeric>

namespace mote {
namespace {

using Kind = Loss::Kind;

void read_bursts(Reading& reading, double open, Spray& spray) {
    constexpr std::size_t most_bursts = 32;
    for (const Module* burst : reading.take_all("burst")) {
        const double first = reading.number(*burst, "time");
        const double count = reading.number(*burst, "count");
        const double cycles = reading.number(*burst, "cycles");
        const double interval = reading.number(*burst, "interval");
        for (double cycle = 0; cycle < cycles && first + cycle * interval < open; ++cycle) {
            if (spray.bursts.size() == most_bursts) {
                reading.approximate(*burst, "only the first " + std::to_string(most_bursts) +
                                                " bursts are kept");
                break;
            }
            const double time = reading.emitter.delay + first + cycle * interval;
            spray.bursts.push_back({spray.loops ? std::fmod(time, spray.period) : time, count});
        }
        if (reading.emitter.spawn.size() == 1 && reading.flag(*burst, "once")) {
            spray.loops = false;
        }
    }
}

void read_events(Reading& reading, const Abilities& abilities, const Spray& parent, Spray& spray) {
    for (const auto& [type, event] : {std::pair{"on_birth", Spray::Event::Life},
                                      {"on_death", Spray::Event::Death},
                                      {"on_collision", Spray::Event::Collision}}) {
        // An engine's child runs on one kind of event.
        if (spray.event != Spray::Event::Life ||
            (event != Spray::Event::Life && (spray.rate > 0 || !spray.bursts.empty()))) {
            return;
        }
        for (const Module* spawner : reading.take_all(type)) {
            spray.event = event;
            spray.bursts.push_back(
                {0, reading.number(*spawner, "count") * reading.number(*spawner, "probability")});
            if (spawner->sets("probability")) {
                reading.approximate(*spawner, "every event counts, with fewer births");
            }
            if (event == Spray::Event::Collision &&
                (!abilities.colliders || parent.colliders.empty())) {
                reading.approximate(*spawner, "it runs where the parent's life ends");
                spray.event = Spray::Event::Death;
            }
        }
    }
}

void read_births(const Effect& effect, Reading& reading, const Abilities& abilities,
                 const Spray* parent, Spray& spray) {
    const Emitter& emitter = reading.emitter;
    spray.loops = effect.loop && parent == nullptr;
    spray.period = parent != nullptr ? parent->launch.lifetime.max
                                     : effect.duration + (spray.loops ? 0 : emitter.delay);
    const double open = std::min(emitter.duration.value_or(spray.period),
                                 parent != nullptr ? spray.period : effect.duration);
    for (const Module* stream : reading.take_all("rate")) {
        spray.rate += reading.number(*stream, "rate");
    }
    for (const Module* stream : reading.take_all("every_step")) {
        spray.rate += reading.number(*stream, "count") * effect.step_rate;
    }
    for (const Module* stream :
         parent != nullptr ? reading.take_all("distance") : std::vector<const Module*>{}) {
        spray.rate += reading.number(*stream, "per_metre") * parent->mean_speed.at(0.5).x;
        reading.approximate(*stream, "it becomes a rate, by the parent's usual speed");
    }
    const double from = spray.loops ? std::fmod(emitter.delay, spray.period) : emitter.delay;
    spray.streaming = spray.loops && open == spray.period
                          ? Range{0, open}
                          : Range{from, std::min(from + open, spray.period)};
    if (spray.rate > 0 && spray.loops && emitter.delay > 0 &&
        (spray.streaming.min != emitter.delay || from + open > spray.period)) {
        reading.losses.push_back({Kind::Approximated, emitter.name, "",
                                  "its delay is kept only within one run of the schedule"});
    }
    read_bursts(reading, open, spray);
    if (parent != nullptr) {
        read_events(reading, abilities, *parent, spray);
    }
    std::ranges::stable_sort(spray.bursts, {}, &Spray::Burst::time);
}

class Describer {
public:
    Describer(Job& job, const Abilities& abilities, bool replaces)
        : job_(job), abilities_(abilities), replaces_(replaces), rooms_(plan_room(job.effect)) {}

    std::vector<Spray> sprays;
    std::set<std::string> fit; ///< The ids of those that need no stand-in.

    /// Under a parent that is left out, `parent` is nothing and `orphans` is set.
    void add(const std::vector<Emitter>& emitters, std::optional<std::size_t> parent,
             bool orphans) {
        for (std::size_t kept = 0; const Emitter& emitter : emitters) {
            job_.progress(static_cast<double>(seen_++) / static_cast<double>(rooms_.size()));
            const std::size_t index = sprays.size();
            if (orphans || (parent && kept == abilities_.children)) {
                give_up(emitter, orphans ? "its parent is left out"
                                 : abilities_.children == 0
                                     ? "the engine's emitters have no children"
                                     : "the engine's emitters have only one child");
            } else {
                describe(emitter, parent);
            }
            kept += sprays.size() - index;
            add(emitter.children, index, sprays.size() == index);
        }
    }

    [[nodiscard]] bool needs_stand_in() const { return unfit_; }

private:
    void give_up(const Emitter& emitter, const std::string& why,
                 const char* otherwise = "it is left out") {
        const bool shows = std::ranges::any_of(emitter.renderers, [](const Module& one) {
            return one.type->drawing != Drawing::Light;
        });
        unfit_ |= shows;
        job_.losses.push_back(
            shows && replaces_
                ? Loss{Kind::Replaced, emitter.name, "", why + ", so it is in the flipbook"}
                : Loss{Kind::CannotRun, emitter.name, "",
                       why + ", so " + otherwise +
                           (shows ? ". A flipbook can stand in: --stand-in flipbook" : "")});
    }

    void describe(const Emitter& emitter, std::optional<std::size_t> parent) {
        Reading reading{job_.effect, emitter};
        Spray spray{.name = emitter.name,
                    .parent = parent,
                    .capacity = rooms_.at(emitter.id).capacity,
                    .local = !parent && emitter.space == Space::Local};
        read_births(job_.effect, reading, abilities_, parent ? &sprays[*parent] : nullptr, spray);
        const double life_share = read_motion(job_, reading, abilities_, spray);
        read_looks(job_, reading, abilities_, life_share, spray);
        if (parent) {
            spray.bounds = {spray.bounds.least + sprays[*parent].bounds.least,
                            spray.bounds.most + sprays[*parent].bounds.most};
        }
        if (parent && emitter.space == Space::Local) {
            reading.losses.push_back(
                {Kind::Dropped, emitter.name, "", "its particles do not move with their parent"});
        }
        const std::vector<std::string> missing = reading.finish();
        const bool lacking = !missing.empty();
        const std::string why =
            fmt::format("the engine cannot run its {}", fmt::join(missing, " or "));
        const bool born =
            !spray.launch.samples.empty() && (spray.rate > 0 || !spray.bursts.empty());
        const bool runs = born && (spray.sprite || !emitter.children.empty());
        if (lacking && replaces_) {
            give_up(emitter, why);
            return;
        }
        if (runs || !lacking) {
            job_.losses.insert(job_.losses.end(), reading.losses.begin(), reading.losses.end());
        }
        if (lacking) {
            give_up(emitter, why, runs ? "it will look different" : "it is left out");
        }
        if (runs) {
            sprays.push_back(std::move(spray));
        }
        fit.insert(emitter.id);
    }

    Job& job_;
    const Abilities& abilities_;
    bool replaces_;
    std::map<std::string, Room> rooms_;
    std::size_t seen_ = 0;
    bool unfit_ = false;
};

/// One sprite that plays all the emitters but the `hidden`, in time with the rest.
Spray stand_in_for(Job& job, const std::set<std::string>& hidden) {
    const Effect& effect = job.effect;
    FlipbookExport settings{.size = {128, 128}, .tone_map = true};
    settings.length = effect.loop ? std::optional{effect.duration} : std::nullopt;
    BakedSheet sheet = bake_sheet(job, settings, hidden);
    const double side = *sheet.camera.height;
    const glm::vec3 place = sheet.camera.target;
    const Curve::Key one{0, glm::dvec4{1}};
    return {.name = "flipbook",
            .period = sheet.length,
            .loops = effect.loop,
            .rate = effect.loop ? 1 / sheet.length : 0,
            .streaming = {0, sheet.length},
            .bursts = effect.loop ? std::vector<Spray::Burst>{} : std::vector<Spray::Burst>{{0, 1}},
            .local = true,
            .launch = {.samples = {{place, {0, 1, 0}}},
                       .jet = {{place, {0, 1, 0}, 0}},
                       .size = {side, side},
                       .lifetime = {sheet.length, sheet.length}},
            .bounds = {place, place},
            .color = {{one}, false},
            .scale = {{one}},
            .sprite = [&] {
                Sprite sprite = sprite_of(std::move(sheet.frames));
                sprite.blend = Sprite::Blend::Alpha;
                return sprite;
            }()};
}

/// The gravest first, and each once for all the emitters that share it.
std::vector<Loss> merged(const std::vector<Loss>& losses) {
    std::vector<Loss> all;
    for (const Loss& loss : losses) {
        const auto same = std::ranges::find_if(all, [&](const Loss& one) {
            return std::tie(one.kind, one.module, one.detail) ==
                       std::tie(loss.kind, loss.module, loss.detail) &&
                   !one.emitter.empty();
        });
        same != all.end() ? same->others.push_back(loss.emitter) : all.push_back(loss);
    }
    std::ranges::stable_sort(all, std::greater{}, &Loss::kind);
    return all;
}

} // namespace

std::vector<Spray> portable_form(Job& job, const Abilities& abilities,
                                 const EngineExport& settings) {
    const Effect& effect = job.effect;
    const bool replaces = settings.stand_in == EngineExport::StandIn::Flipbook;
    job.phase = {0, replaces ? 0.3 : 0.9};
    Describer describer{job, abilities, replaces};
    describer.add(effect.emitters, {}, false);
    if (replaces && describer.needs_stand_in()) {
        job.phase = {0.3, 0.9};
        describer.sprays.push_back(stand_in_for(job, describer.fit));
    }
    job.phase = {0.9, 1};
    job.losses.push_back({Kind::Dropped, "", "",
                          "its exposure, bloom and tone mapping, which are the game's to set"});
    if (!effect.parameters.empty()) {
        job.losses.push_back(
            {Kind::Approximated, "", "", "its named parameters are fixed at their values"});
    }
    return std::move(describer.sprays);
}

void write_losses(Job& job, const std::string& name) {
    job.losses = merged(job.losses);
    std::string text = "What this export changes or leaves out:\n\n";
    for (const Loss& loss : job.losses) {
        text += to_string(loss) + '\n';
    }
    job.output.write(name, text);
}

} // namespace mote
