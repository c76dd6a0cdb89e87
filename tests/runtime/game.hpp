#pragma once

#include "core/paths.hpp"
#include "gpu/render_target.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>
#include <mote/mote.hpp>

#include <functional>

namespace mote::test {

/// Acts as a host game: it has a framebuffer with depth and a camera, and calls libmote's public
/// API.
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
    EffectRef load_preset(std::string_view name);
    EffectRef keep(EffectRef effect) { return effects_.emplace_back(effect); }
    /// Returns an instance's particles in world space, read from libmote's internals.
    [[nodiscard]] static Particles particles_of(const InstanceRef& instance,
                                                std::size_t emitter = 0);
    [[nodiscard]] static std::size_t programs_compiled();
    /// Plays one frame of 1/60 s.
    static void step();
    /// Plays frames of 1/60 s, and waits for every readback.
    static void play_and_wait(double seconds);
    /// The same, and returns the events.
    static std::vector<mote_event> run(double seconds);
    /// Returns what `work` adds to the totals of the context's statistics.
    [[nodiscard]] static mote_statistics cost_of(const std::function<void()>& work);
    /// Fences pass this many frames late, as on a GPU. MOTE_FENCE_DELAY sets it for a whole run.
    static void delay_fences(std::size_t frames);

    void look(glm::vec3 from, glm::vec3 at, const glm::mat4& projection);
    void look(glm::vec3 from, glm::vec3 at = glm::vec3{0});
    /// Draws a frame over `grey`. If `wall` is given, the right half of the depth buffer is that
    /// far from the camera.
    Image frame(float grey = 0, std::optional<float> wall = {});

    gpu::RenderTarget target;
    mote_view view{};

private:
    static inline std::size_t fence_delay_ = 0;
    std::vector<EffectRef> effects_;
};

[[nodiscard]] glm::mat4 at(float x, float y, float z);
InstanceRef play_at(const EffectRef& effect, const glm::mat4& transform);

} // namespace mote::test
