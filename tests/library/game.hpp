#pragma once

#include "gl/texture.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>
#include <mote/mote.hpp>

namespace mote::test {

/// Plays the part of a game: a framebuffer with depth, a camera, and libmote's public interface.
class Game : public testing::Test {
protected:
    static constexpr glm::ivec2 size{96, 96};

    // The tests share a context, and so its compiled programs.
    static void SetUpTestSuite();
    static void TearDownTestSuite();
    static inline std::optional<Context> context;

    Game();
    void TearDown() override;

    EffectRef load(std::string_view emitters, std::string_view settings = "");
    EffectRef keep(EffectRef effect) { return effects_.emplace_back(effect); }
    /// Its state in the world, from behind the interface.
    [[nodiscard]] static Particles particles_of(const InstanceRef& instance,
                                                std::size_t emitter = 0);
    [[nodiscard]] static std::size_t programs_compiled();
    /// Updates in steps of 1/60 s, and gives the events.
    static std::vector<mote_event> run(double seconds);

    void look(glm::vec3 from, glm::vec3 at, const glm::mat4& projection);
    void look(glm::vec3 from, glm::vec3 at = glm::vec3{0});
    /// Clears to a grey, and to a wall that far from the camera over the right half.
    Image frame(float grey = 0, std::optional<float> wall = {});

    gl::Target target;
    mote_view view{};

private:
    std::vector<EffectRef> effects_;
};

[[nodiscard]] glm::mat4 at(float x, float y, float z);

} // namespace mote::test
