#include "effect/analysis/schedules.hpp"
#include "effect/analysis/trigger_names.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/io/json/node.hpp"
#include "effect/model/settings.hpp"

#include <fmt/core.h>

namespace mote {
namespace {

class TimelineLinter {
public:
    TimelineLinter(const Effect& effect, std::vector<Warning>& warnings)
        : effect_(effect), warnings_(warnings), triggers_(trigger_names_of(effect)) {
        std::ranges::transform(effect.states, std::back_inserter(states_), &State::name);
        for (const auto& [name, parameter] : effect.parameters) {
            parameters_.push_back(name);
        }
    }

    void lint_emitter(const Emitter& emitter, int depth) {
        if (depth > 0 && emitter.schedule.state) {
            warnings_.push_back({{emitter.id, "", "state"},
                                 "a sub-emitter plays in its parent's state, and not in its own",
                                 "Clear its state"});
        } else if (depth == 0) {
            lint_schedule({emitter.id}, "it", emitter.schedule);
        }
    }

    void lint_state(std::size_t index) {
        require_known(list_entry_address("states", index, "next"), "state",
                      effect_.states[index].next, states_);
    }

    void lint_sound_cue(std::size_t index) {
        const SoundCue& cue = effect_.sounds[index];
        const std::string subject = "the sound " + json::quote(cue.name);
        lint_schedule(list_entry_address("sounds", index), subject, cue.schedule);
        const double length = schedule_of(effect_, cue.schedule).length;
        if (!cue.trigger && length > 0 &&
            std::round(cue.time * effect_.step_rate) >= length * effect_.step_rate - 1e-6) {
            warnings_.push_back({list_entry_address("sounds", index, "time"),
                                 subject + " is not within its schedule, so it never plays",
                                 "Make it sooner"});
        }
    }

    void lint_track_event(std::size_t index) {
        const TrackEvent& event = effect_.preview_track[index];
        const std::string type = names_of(event.type).at(static_cast<std::size_t>(event.type));
        const Address where = list_entry_address("preview_track", index, type);
        require_known(where, type, event.trigger, triggers_);
        require_known(where, type, event.state, states_);
        require_known(where, type, event.parameter, parameters_);
        if (event.type < TrackEvent::Type::Move && !event.trigger && !event.state &&
            !event.parameter) {
            warnings_.push_back(
                {where,
                 fmt::format("the preview track's event at {} s names no {}", event.time, type),
                 "Choose one"});
        }
    }

private:
    void require_known(const Address& where, std::string_view kind,
                       const std::optional<std::string>& name,
                       const std::vector<std::string>& known) {
        if (name && std::ranges::count(known, *name) == 0) {
            warnings_.push_back(unknown_name_warning(where, "the effect", kind, *name, known));
        }
    }

    void lint_schedule(Address where, std::string_view subject, const Scheduled& scheduled) {
        where.parameter = "state";
        require_known(where, "state", scheduled.state, states_);
        if (const Schedule schedule = schedule_of(effect_, scheduled);
            schedule.state && schedule.length == 0) {
            where.parameter = "section";
            warnings_.push_back(
                {where,
                 fmt::format(
                     "the {} of the state {} has no length, so {} never plays",
                     names_of(scheduled.section).at(static_cast<std::size_t>(scheduled.section)),
                     json::quote(*scheduled.state), subject),
                 "Choose another section, or lengthen that one"});
        }
    }

    const Effect& effect_;
    std::vector<Warning>& warnings_;
    std::vector<std::string> triggers_;
    std::vector<std::string> states_;
    std::vector<std::string> parameters_;
};

} // namespace

void add_timeline_warnings(const Effect& effect, std::vector<Warning>& warnings) {
    TimelineLinter linter{effect, warnings};
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int depth) {
        linter.lint_emitter(emitter, depth);
    });
    for (std::size_t index = 0; index < effect.states.size(); ++index) {
        linter.lint_state(index);
    }
    for (std::size_t index = 0; index < effect.sounds.size(); ++index) {
        linter.lint_sound_cue(index);
    }
    for (std::size_t index = 0; index < effect.preview_track.size(); ++index) {
        linter.lint_track_event(index);
    }
}

} // namespace mote
