#include "render/lighting/host_lighting.hpp"

#include "compiler/constants.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace mote {

HostLighting::HostLighting(gpu::Device& device)
    : buffer_(device, gpu::Texel::Uvec4, max_host_lights * sizeof(HostLight) / sizeof(glm::uvec4),
              gpu::Buffer::Contents::UniformBlock) {}

void HostLighting::set(std::vector<HostLight> lights, const Fog& fog) {
    if (!lights.empty() && lights != lights_) {
        buffer_.write(lights);
    }
    lights_ = std::move(lights);
    fog_ = fog;
}

HostLighting::Selection HostLighting::strongest_in(const Box& bounds) const {
    std::vector<std::pair<float, std::uint16_t>> strengths;
    for (std::uint16_t index = 0; const HostLight& light : lights_) {
        const float gap =
            glm::distance(light.position, glm::clamp(light.position, bounds.min, bounds.max));
        if (const glm::vec3 offset = light.position - bounds.centre();
            gap * light.inverse_range < 1) {
            strengths.emplace_back(
                glm::dot(light.intensity, glm::vec3{1}) /
                    (glm::dot(offset, offset) + light.radius * light.radius + 1e-6F),
                index);
        }
        ++index;
    }
    std::ranges::sort(strengths, std::greater{});
    Selection selection = no_lights;
    for (std::size_t i = 0; i < std::min(selection.size(), strengths.size()); ++i) {
        selection.at(i) = strengths[i].second;
    }
    return selection;
}

gpu::Pass& HostLighting::bind(gpu::Pass& pass, const std::optional<Fog>& fog) const {
    const Fog& used = fog ? *fog : fog_;
    return pass.reads("HostLights", buffer_)
        .set("fog_color", used.color)
        .set("fog_falloff", glm::vec4{used.start, used.densities});
}

} // namespace mote
