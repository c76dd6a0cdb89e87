#include "runtime/observer.hpp"

#include "compiler/constants.hpp"
#include "render/status.hpp"

#include <algorithm>

namespace mote {
namespace {

Report::Entry entry_of(const Instance& instance, const CompiledEffect& effect) {
    const bool scheduled = !instance.stopped &&
                           (effect.loop || static_cast<double>(instance.tick) <= effect.last_birth);
    return {instance.serial, instance.revision, instance.clock.playhead, instance.transform[3],
            !scheduled && instance.calls.empty()};
}

} // namespace

Observer::Observer(Player& player)
    : player_(player), tally_(player.simulation().device().program(assemble({"sim/tally.comp"}))) {
    player.simulation().open_outbox();
    prepare();
}

void Observer::tally(const gl::Buffer& statuses) const {
    const Simulation& simulation = player_.simulation();
    const auto count = static_cast<GLuint>(simulation.instances().size());
    for (const RunningEmitter& emitter : simulation.emitters()) {
        gl::Pass pass{tally_};
        simulation.buffers()
            .triggers->bind_for_reading(emitter.pool().bind_records(pass))
            .writes("Statuses", statuses)
            .set("instance_count", count)
            .dispatch((count + group_size - 1) / group_size);
    }
}

void Observer::ask() {
    const Simulation& simulation = player_.simulation();
    if (spare_.empty()) {
        spare_.emplace_back();
    }
    Question& question = spare_.front();
    question.report = {.effect = simulation.shared_effect()};
    for (const std::optional<Instance>& instance : simulation.instances()) {
        question.report.instances.push_back(
            instance ? std::optional{entry_of(*instance, simulation.effect())} : std::nullopt);
    }

    gl::Device& device = simulation.device();
    gl::reserve(question.statuses, device, gl::Texel::Uint,
                simulation.instances().size() * sizeof(StatusWords) / sizeof(std::uint32_t));
    question.statuses.clear();
    tally(question.statuses);
    player_.renderer().measure(simulation, question.statuses);
    simulation.outbox().hand_over(question.letters);
    question.lamp_count = player_.renderer().lighting().copy_lamps(question.lamps);
    question.fence.emplace(device);
    asked_.splice(asked_.end(), spare_, spare_.begin());
}

std::vector<Report> Observer::collect() {
    std::vector<Report> reports;
    while (!asked_.empty() && asked_.front().fence->passed()) {
        Question& question = asked_.front();
        Report& report = reports.emplace_back(std::move(question.report));
        const auto statuses = question.statuses.read<StatusWords>(0, report.instances.size());
        for (std::size_t index = 0; const StatusWords& words : statuses) {
            if (auto& entry = report.instances[index++]) {
                entry->status = {words.reach.box(), std::max(unordered(words.fastest), 0.0F),
                                 words.alive, words.dropped, words.waiting > 0};
            }
        }
        report.letters = Outbox::read(question.letters);
        report.lamps = question.lamps.read<Lamp>(0, question.lamp_count);
        spare_.splice(spare_.end(), asked_, asked_.begin());
    }
    return reports;
}

} // namespace mote
