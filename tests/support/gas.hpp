#pragma once

#include "support/scene.hpp"

#include <functional>

namespace mote::test {

/// Returns an emitter called "gas", whose gas has no buoyancy, confinement, cooling or fading
/// unless `keys` gives it some. `modules` and `members` are added to the emitter.
[[nodiscard]] std::string inert_gas(std::string_view keys, std::string_view modules = "",
                                    std::string_view members = "");

/// Reads and writes the first gas of a scene's first instance. Positions are in effect space.
class GasProbe {
public:
    using Field = std::function<glm::vec3(glm::vec3 position)>;

    /// Takes the first step if the scene has not, because that clears the gas.
    explicit GasProbe(Scene& scene);

    /// The contents are smoke, fuel and temperature. These two wake the gas.
    void set_contents(const Field& field) const;
    void set_velocity(const Field& field) const;

    [[nodiscard]] const GasGrid& grid() const { return fields().grid; }
    [[nodiscard]] const GasFields& fields() const;
    /// Returns the integral of each of the contents, times `weight`.
    [[nodiscard]] glm::dvec3 total(const std::function<double(glm::vec3)>& weight = {}) const;
    [[nodiscard]] glm::vec3 peak() const;
    [[nodiscard]] glm::dvec3 centre_of_smoke() const;
    // These three take one of the velocity buffers.
    [[nodiscard]] double rms_speed(const gpu::Buffer& velocity) const;
    [[nodiscard]] double rms_divergence(const gpu::Buffer& velocity) const;
    [[nodiscard]] glm::vec3 velocity_at(const gpu::Buffer& velocity, glm::vec3 position) const;

private:
    [[nodiscard]] glm::vec3 position_of(glm::vec3 cell) const;
    void wake() const;

    Scene& scene_;
};

/// Returns a field of contents that fills a ball.
[[nodiscard]] GasProbe::Field ball_of(glm::vec3 contents, glm::vec3 centre, float radius);
[[nodiscard]] GasProbe::Field everywhere(glm::vec3 value);

} // namespace mote::test
