#include "support/statistics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace mote::test {

Particles sample(std::string_view members, const std::filesystem::path& folder) {
    const std::string emitter =
        fmt::format(R"({{"spawn": [{{"type": "burst", "count": 20000}}], {}}})", members);
    return Scene{make_effect(emitter, R"("step_rate": 10000)"), DrawPath::Auto, folder}
        .play_to(1e-4)
        .particles();
}

bool is_uniform(const Particles& particles,
                const std::function<double(const ParticleRecord&)>& share_below) {
    std::vector<double> shares(particles.size());
    std::ranges::transform(particles, shares.begin(), share_below);
    if (!std::ranges::all_of(shares, [](double share) { return share > -0.01 && share < 1.01; })) {
        return false;
    }
    std::ranges::sort(shares);
    const auto count = static_cast<double>(shares.size());
    double worst = 0;
    for (double rank = 0.5; const double share : shares) {
        worst = std::max(worst, std::abs(share - rank++ / count));
    }
    return count > 0 && worst < 1.95 / std::sqrt(count);
}

double turns_about_y(const glm::vec3& v) {
    return std::atan2(v.z, v.x) / (2 * std::numbers::pi) + 0.5;
}

} // namespace mote::test
