#pragma once

#include <optional>
#include <string>

namespace mote {

// Every default in this file is part of the file format.

/// The three spawn schedules of a state.
enum class Section { Start, Loop, End };

/// A named state of an effect. Its start plays once on entering, its loop repeats after that, and
/// its end plays once on leaving, beside the next state.
struct State {
    std::string name = "state";
    double start = 0; ///< The length of each section, in seconds.
    double loop = 1;
    double end = 1;
    // Either of these two moves the effect on to `next`, or stops it if that is unset.
    std::optional<double> duration;
    std::optional<std::string> trigger;
    std::optional<std::string> next;

    [[nodiscard]] double length_of(Section section) const {
        return section == Section::Start ? start : section == Section::Loop ? loop : end;
    }
    /// Returns the time after which the state moves on by itself, if it does.
    [[nodiscard]] std::optional<double> time_limit() const {
        return duration || loop > 0 ? duration : std::optional{start};
    }

    bool operator==(const State&) const = default;
};

/// The schedule that an emitter or a sound cue follows: a section of a state, or the effect's own.
struct Scheduled {
    std::optional<std::string> state;
    Section section = Section::Loop;

    bool operator==(const Scheduled&) const = default;
};

/// A sound that the editor plays, and that a game is told of.
struct SoundCue {
    std::string name = "sound";
    std::optional<std::string> file;
    std::optional<std::string> trigger; ///< If this is set, it replaces the time.
    double time = 0;
    Scheduled schedule;
    double volume = 1;
    double pitch = 1;

    bool operator==(const SoundCue&) const = default;
};

} // namespace mote
