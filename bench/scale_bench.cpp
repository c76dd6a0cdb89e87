// Times the fountain with increasing particle counts and with unused capacity, and measures the
// accuracy of its image. bench/scale builds and runs it.
#include "assets/import/file_assets.hpp"
#include "effect/io/effect_file.hpp"
#include "fidelity.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "runtime/player.hpp"

#include <fmt/format.h>

#include <deque>

namespace {

using namespace mote;

constexpr glm::ivec2 default_size{1280, 720};
constexpr double full_after = 126; // Steps.

class Fountain {
public:
    Fountain(gpu::Device& device, const Effect& effect, DrawPath path = DrawPath::Auto)
        : device_(device), effect_(effect) {
        const std::size_t before = device.bytes();
        player_ = Player::create(device, effect, assets_, path).value();
        player_->simulation().play_to(player_->simulation().add_instance(), full_after);
        bytes = static_cast<double>(device.bytes() - before);
    }

    void step() { player_->simulation().advance(1 / effect_.step_rate); }
    void draw(const FrameTargets& targets) {
        player_->draw({effect_.camera, targets.size()}, targets, {effect_.scene, false});
    }
    void time_a_frame(const FrameTargets& targets) {
        device_.finish();
        times.push_back(gpu::milliseconds_for(device_, [&] {
            step();
            draw(targets);
            targets.post_process(effect_.post);
        }));
    }
    Image hdr_image(glm::ivec2 size) {
        const FrameTargets targets{device_, size};
        draw(targets);
        return targets.hdr_color().read();
    }
    [[nodiscard]] double alive() const {
        return read_slice(player_->simulation(), player_->simulation().emitters().front(), {})
            .alive;
    }
    [[nodiscard]] std::vector<ParticleRecord> particles() const {
        std::vector<ParticleRecord> all;
        read_particles(player_->simulation(), player_->simulation().emitters().front(), {},
                       [&](auto some) { all.insert(all.end(), some.begin(), some.end()); });
        return all;
    }

    double bytes = 0;
    std::vector<double> times;

private:
    gpu::Device& device_;
    Effect effect_;
    FileAssets assets_{{}};
    std::unique_ptr<Player> player_;
};

/// Each particle is dimmed in proportion to the count, so that every count should give the same
/// image.
Effect with_particles(Effect effect, std::uint32_t alive, std::uint32_t capacity) {
    Emitter& emitter = effect.emitters.front();
    emitter.spawn.front()[keys::rate::rate] = Quantity::constant(alive / 2.0);
    std::get<Quantity>(emitter.initial[keys::initial::color]).base.a = 1e6 / alive;
    emitter.capacity = capacity + capacity / 1000 + 2;
    return effect;
}

void time_sizes(gpu::Device& device, const Effect& effect, glm::ivec2 size,
                const std::vector<glm::uvec2>& counts) {
    constexpr int rounds = 9;
    const FrameTargets targets{device, size};
    std::deque<Fountain> fountains;
    for (const glm::uvec2& count : counts) {
        fountains.emplace_back(device, with_particles(effect, count.x, count.y));
    }
    for (int round = 0; round < rounds; ++round) {
        for (Fountain& fountain : fountains) {
            fountain.time_a_frame(targets);
        }
    }
    fmt::print("| alive at {}×{} | room | ms a frame | times the first | bytes a place | light, "
               "times the first |\n| --- | --- | --- | --- | --- | --- |\n",
               size.x, size.y);
    const auto total_radiance = [&](Fountain& fountain) {
        return fidelity::l1_norm(fidelity::downsampled(fountain.hdr_image(size), 1));
    };
    for (std::size_t i = 0; Fountain & fountain : fountains) {
        const std::uint32_t capacity = counts[i++].y;
        fmt::print("| {:.0f} | {} | {:.1f} | {:.2f} | {:.1f} | {:.3f} |\n", fountain.alive(),
                   capacity, gpu::median(fountain.times),
                   gpu::median(fountain.times) / gpu::median(fountains.front().times),
                   fountain.bytes / capacity,
                   total_radiance(fountain) / total_radiance(fountains.front()));
    }
    fmt::print("\n");
}

void measure_fidelity(gpu::Device& device, const std::filesystem::path& scenes) {
    fmt::print("| % of the light that differs | over 8×8 blocks | by pixel | plain quads | from "
               "frame to frame | plain quads |\n| --- | --- | --- | --- | --- | --- |\n");
    for (const char* name : {"fountain_1m", "fountain_1m_blurred"}) {
        const Effect effect = load_effect(scenes / fmt::format("{}.json", name)).value();
        Fountain own{device, effect};
        Fountain exact{device, effect, DrawPath::Billboard};
        const auto shutter = static_cast<float>(
            effect.emitters.front().renderers.front().number(keys::billboard::motion_blur) / 60);
        const fidelity::Errors errors = fidelity::measure(
            effect.camera, default_size, shutter,
            [&] {
                own.step();
                exact.step();
                return own.particles();
            },
            [&](bool exactly, glm::ivec2 size) { return (exactly ? exact : own).hdr_image(size); });
        fmt::print("| `{}` | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", name,
                   100 * errors.blocks, 100 * errors.pixels, 100 * errors.plain_pixels,
                   100 * errors.changes, 100 * errors.plain_changes);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    gpu::Device& device = context->device();
    const std::filesystem::path scenes = argc > 1 ? argv[1] : "bench/scenes";
    const Effect fountain = load_effect(scenes / "fountain_1m.json").value();
    constexpr std::uint32_t million = 1'000'000;

    measure_fidelity(device, scenes);
    fmt::print("\n");
    time_sizes(device, fountain, default_size, {{1000, 1000}, {1000, 4 * million}});
    // The last has more pages than one row of work groups can hold.
    time_sizes(device, fountain, default_size,
               {glm::uvec2{million}, glm::uvec2{10 * million}, glm::uvec2{17 * million}});
    if (device.name().find("llvmpipe") == std::string::npos) {
        time_sizes(device, fountain, {1920, 1080}, {glm::uvec2{million}, glm::uvec2{50 * million}});
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
