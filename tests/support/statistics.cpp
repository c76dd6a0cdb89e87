#include "support/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace mote::test {

Particles sample_spawns(std::string_view members, const std::filesystem::path& folder) {
    const std::string emitter =
        fmt::format(R"({{"spawn": [{{"type": "burst", "count": 20000}}], {}}})", members);
    return Scene{make_effect(emitter, R"("step_rate": 10000)"), DrawPath::Auto, folder}
        .play_to(1e-4)
        .particles();
}

bool is_uniform(const Particles& particles,
                const std::function<double(const ParticleRecord&)>& cdf) {
    std::vector<double> fractions(particles.size());
    std::ranges::transform(particles, fractions.begin(), cdf);
    if (!std::ranges::all_of(fractions,
                             [](double fraction) { return fraction > -0.01 && fraction < 1.01; })) {
        return false;
    }
    std::ranges::sort(fractions);
    const auto count = static_cast<double>(fractions.size());
    double worst = 0;
    for (double rank = 0.5; const double fraction : fractions) {
        worst = std::max(worst, std::abs(fraction - rank++ / count));
    }
    return count > 0 && worst < 1.95 / std::sqrt(count);
}

double azimuth_of(const glm::vec3& v) {
    return std::atan2(v.z, v.x) / (2 * std::numbers::pi) + 0.5;
}

} // namespace mote::test
