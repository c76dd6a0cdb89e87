#include "editor/commands/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {

void add_playback_commands(Commands& commands, Workspace& workspace) {
    Transport& transport = workspace.preview.transport;
    const auto stepping = [&](std::string_view id, const char* label, Shortcut key, int steps) {
        return Command{.id = id,
                       .label = label,
                       .keys = {key},
                       .run = [&transport, steps] { transport.step(steps); },
                       .repeats = true};
    };
    commands.add("Play", {{"play",
                           transport.playing ? "Pause" : "Play",
                           {{Key::Space}},
                           [&] { transport.playing = !transport.playing; }},
                          {"restart", "Restart", {ctrl('R')}, [&] { transport.restart(); }},
                          stepping("step_back", "Step back", {Key::Comma}, -1),
                          stepping("step", "Step forward", {Key::Period}, 1),
                          stepping("", "Ten steps back", {Key::Comma, false, true}, -10),
                          stepping("", "Ten steps forward", {Key::Period, false, true}, 10)});

    const Range full_range{0, workspace.preview_seconds};
    const Range range = transport.loop.value_or(full_range);
    const double step = 1 / transport.step_rate();
    const double now = std::round(transport.seconds() / step) * step;
    const auto looping = [&transport](std::optional<Range> over) {
        return [&transport, over] { transport.loop = over; };
    };
    commands.add(
        "Play",
        {{"loop",
          "Loop a range",
          {plain('L')},
          looping(transport.loop ? std::nullopt : std::optional{full_range}),
          true,
          transport.loop.has_value()},
         {"", "Set loop start", {plain('I')}, looping(Range{now, std::max(range.max, now + step)})},
         {"",
          "Set loop end",
          {plain('O')},
          looping(Range{range.min < now ? range.min : 0, std::max(now, step)})},
         toggle("", "Play past the end", {}, workspace.view.endless),
         toggle("sounds", "Play sounds", {}, workspace.preferences.plays_sounds)});

    std::vector<Command> speeds;
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        speeds.push_back({"",
                          fmt::format("{}× speed", speed),
                          {},
                          [&transport, speed] { transport.speed = speed; },
                          true,
                          transport.speed == speed});
    }
    commands.add("Play", std::move(speeds), "Speed");
}

} // namespace mote::editor
