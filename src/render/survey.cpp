#include "render/survey.hpp"

#include "compiler/constants.hpp"
#include "render/ordered_bits.hpp"

#include <array>

namespace mote {
namespace {

/// Mirrors shaders/passes/sim/survey.comp.
struct Finding {
    OrderedBox centres;
    std::uint32_t on_screen;
    std::uint32_t nearness;
    std::array<std::uint32_t, survey_samples> claims;
    std::array<std::array<glm::vec4, 2>, survey_samples> samples;
};

Whereabouts whereabouts_of(const Finding& finding) {
    Whereabouts found{.centres = finding.centres.box(),
                      .on_screen = finding.on_screen,
                      .from_pointer = -unordered(finding.nearness)};
    for (std::size_t i = 0; i < survey_samples; ++i) {
        if (finding.claims.at(i) > 0) {
            found.samples.push_back({finding.samples.at(i)[0], finding.samples.at(i)[1]});
        }
    }
    return found;
}

} // namespace

Survey::Survey(const Simulation& simulation, const View& view, glm::vec2 size, glm::vec2 pointer)
    : findings_(simulation.device(), gl::Texel::Uvec4,
                simulation.emitters().size() * sizeof(Finding) / sizeof(glm::uvec4)) {
    const gl::Program& program = simulation.device().program(assemble({"sim/survey.comp"}));
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const Pool& pool = emitter.pool();
        gl::Pass{program}
            .reads("live_list", pool.live_list())
            .reads("particles", pool.particles())
            .reads("slices", pool.slices())
            .writes("Findings", findings_)
            .set("streams", pool.layout().streams())
            .set("finding", static_cast<GLuint>(emitters_.size()))
            .set("to_clip", view.world_to_clip * simulation.instance({}).transform)
            .set("pointer", pointer)
            .set("screen_size", size)
            .dispatch(pool.live_list());
        emitters_.push_back(emitter.compiled().id);
    }
    fence_.emplace(simulation.device());
}

Survey::Findings Survey::read() const {
    Findings all;
    for (std::size_t index = 0;
         const Finding& finding : findings_.read<Finding>(0, emitters_.size())) {
        all[emitters_[index++]] = whereabouts_of(finding);
    }
    return all;
}

} // namespace mote
