#include "editor/problems.hpp"

#include "editor/viewport/framing.hpp"
#include "sim/mishaps.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

using Action = Problem::Action;

/// Of the emitters that are drawn and not in doubt.
struct Tally {
    int emitters = 0;
    std::uint64_t alive = 0;
    std::uint64_t on_screen = 0;
};

Tally tally_of(const Workspace& workspace) {
    const std::set<std::string> hidden = workspace.view.mixer.hidden(workspace.draft);
    const Telemetry& telemetry = workspace.preview.telemetry();
    Tally tally;
    for_each_emitter(workspace.draft.emitters, [&](const Emitter& emitter, int /*depth*/) {
        const auto found = telemetry.whereabouts().find(emitter.id);
        const bool unseen = std::ranges::any_of(workspace.doubts, [&](const Doubt& doubt) {
            return doubt.where.emitter == emitter.id &&
                   (doubt.where.parameter == "color" || doubt.where.parameter == "size" ||
                    doubt.where.parameter == "scale");
        });
        if (!emitter.renderers.empty() && !hidden.contains(emitter.id) && !unseen) {
            ++tally.emitters;
            tally.alive +=
                found != telemetry.whereabouts().end() && !found->second.centres.empty() ? 1U : 0U;
            tally.on_screen += found != telemetry.whereabouts().end() ? found->second.on_screen : 0;
        }
    });
    return tally;
}

void add_losses(const Workspace& workspace, std::vector<Doubt>& problems) {
    for_each_emitter(workspace.draft.emitters, [&](const Emitter& emitter, int /*depth*/) {
        const Population population = workspace.preview.telemetry().population(emitter.id);
        std::ranges::copy(mishaps_of(emitter.id, population), std::back_inserter(problems));
    });
}

} // namespace

std::vector<Problem> problems_in(const Workspace& workspace) {
    std::vector<Doubt> problems;
    for (const Diagnostic& fault : workspace.file_problems) {
        problems.push_back({.cause = within("", fault).cause, .remedy = fault.remedy});
    }
    if (!workspace.needs_consent()) {
        std::ranges::copy(workspace.preview.faults(), std::back_inserter(problems));
    }
    std::ranges::copy(workspace.doubts, std::back_inserter(problems));
    add_losses(workspace, problems);
    std::vector<Problem> all;
    std::ranges::transform(problems, std::back_inserter(all),
                           [](const Doubt& doubt) { return Problem{doubt}; });
    if (const Tally tally = tally_of(workspace); tally.alive > 0 && tally.on_screen == 0) {
        all.push_back({{{}, "every particle is off screen", "Click, or press F, to frame them"},
                       Action::Frame});
    }
    return all;
}

std::optional<Problem> why_empty(const Workspace& workspace) {
    const Tally tally = tally_of(workspace);
    const Transport& transport = workspace.preview.transport;
    if (workspace.draft.emitters.empty()) {
        return Problem{{{}, "the effect has no emitters", "Add one with Ctrl+E"}};
    }
    if (tally.on_screen > 0 || transport.progress()) {
        return {};
    }
    if (const std::vector<Problem> problems = problems_in(workspace); !problems.empty()) {
        return tally.alive > 0 ? problems.back() : problems.front();
    }
    if (tally.emitters == 0 && !workspace.view.mixer.hidden(workspace.draft).empty()) {
        return Problem{{{}, "all that is drawn is muted", "Click to show every emitter"},
                       Action::Unmute};
    }
    if (!transport.playing && workspace.preview.at_rest()) {
        return Problem{{{},
                        fmt::format("nothing is alive at {:.2f} s", transport.seconds()),
                        "Click to go to the first births"},
                       Action::SeekFirstBirths};
    }
    return {};
}

void attend_to(const Problem& problem, Workspace& workspace) {
    if (problem.action == Action::Frame) {
        frame_part(workspace, {});
    } else if (problem.action == Action::Unmute) {
        workspace.view.mixer = {};
    } else if (problem.action == Action::SeekFirstBirths) {
        const auto first = std::ranges::min_element(
            workspace.activity, {}, [](const auto& entry) { return entry.second.births.min; });
        workspace.preview.transport.seek(first->second.births.min +
                                         std::min(first->second.lifetime.max / 2, 0.25));
    } else {
        workspace.go_to(problem.where);
    }
}

std::string headline(const Doubt& problem, const Effect& effect) {
    const Emitter* emitter = find_emitter(effect, problem.where.emitter);
    std::string words = (emitter != nullptr ? emitter->name + ": " : "") + problem.cause + ".";
    const bool begins_with_word =
        emitter == nullptr && problem.cause.find(':') == std::string::npos;
    words[0] = begins_with_word
                   ? static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])))
                   : words[0];
    return words;
}

} // namespace mote::editor
