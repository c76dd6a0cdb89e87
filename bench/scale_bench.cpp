// Times the fountain with more and more particles, and with room that it does not use, and measures
// how true its picture is. bench/scale builds and runs it.
#include "effect/effect_file.hpp"
#include "fidelity.hpp"
#include "gl/timing.hpp"
#include "headless/context.hpp"
#include "import/file_assets.hpp"
#include "runtime/player.hpp"

#include <fmt/core.h>

#include <deque>

namespace {

using namespace mote;

constexpr glm::ivec2 usual_size{1280, 720};
constexpr double full_after = 126; // Steps.

class Fountain {
public:
    Fountain(gl::Device& device, const Effect& effect, DrawPath path = DrawPath::Auto)
        : device_(device), effect_(effect) {
        const std::size_t before = device.bytes();
        player_ = Player::create(device, effect, assets_, path).value();
        player_->simulation().play_to(player_->simulation().add_instance(), full_after);
        bytes = static_cast<double>(device.bytes() - before);
    }

    void step() { player_->simulation().advance(1 / effect_.step_rate); }
    void draw(const Canvas& canvas) {
        player_->draw({effect_.camera, canvas.size()}, canvas, {effect_.stage, false});
    }
    void time_a_frame(const Canvas& canvas) {
        device_->Finish();
        times.push_back(gl::milliseconds_for(device_, [&] {
            step();
            draw(canvas);
            canvas.develop(effect_.post);
        }));
    }
    Image light(glm::ivec2 size) {
        const Canvas canvas{device_, size};
        draw(canvas);
        return canvas.light().read();
    }
    [[nodiscard]] double alive() const {
        return read_slice(player_->simulation().emitters().front(), {}).alive;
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
    gl::Device& device_;
    Effect effect_;
    FileAssets assets_{{}};
    std::unique_ptr<Player> player_;
};

/// Each particle is dimmer in proportion, so that all should give one picture.
Effect with_particles(Effect effect, std::uint32_t alive, std::uint32_t room) {
    Emitter& emitter = effect.emitters.front();
    emitter.spawn.front()["rate"] = Quantity::constant(alive / 2.0);
    std::get<Quantity>(emitter.initial["color"]).first.a = 1e6 / alive;
    emitter.capacity = room + room / 1000 + 2;
    return effect;
}

void time_sizes(gl::Device& device, const Effect& effect, glm::ivec2 size,
                const std::vector<glm::uvec2>& counts) {
    constexpr int rounds = 9;
    const Canvas canvas{device, size};
    std::deque<Fountain> fountains;
    for (const glm::uvec2& count : counts) {
        fountains.emplace_back(device, with_particles(effect, count.x, count.y));
    }
    for (int round = 0; round < rounds; ++round) {
        for (Fountain& fountain : fountains) {
            fountain.time_a_frame(canvas);
        }
    }
    fmt::print("| alive at {}×{} | room | ms a frame | times the first | bytes a place | light, "
               "times the first |\n| --- | --- | --- | --- | --- | --- |\n",
               size.x, size.y);
    const auto light_of = [&](Fountain& fountain) {
        return fidelity::amount_of(fidelity::reduced(fountain.light(size), 1));
    };
    for (std::size_t i = 0; Fountain & fountain : fountains) {
        const std::uint32_t room = counts[i++].y;
        fmt::print("| {:.0f} | {} | {:.1f} | {:.2f} | {:.1f} | {:.3f} |\n", fountain.alive(), room,
                   gl::median(fountain.times),
                   gl::median(fountain.times) / gl::median(fountains.front().times),
                   fountain.bytes / room, light_of(fountain) / light_of(fountains.front()));
    }
    fmt::print("\n");
}

void measure_fidelity(gl::Device& device, const std::filesystem::path& scenes) {
    fmt::print("| % of the light that differs | over 8×8 blocks | by pixel | plain quads | from "
               "frame to frame | plain quads |\n| --- | --- | --- | --- | --- | --- |\n");
    for (const char* name : {"fountain_1m", "fountain_1m_blurred"}) {
        const Effect effect = load_effect(scenes / fmt::format("{}.json", name)).value();
        Fountain own{device, effect};
        Fountain exact{device, effect, DrawPath::Billboard};
        const auto shutter = static_cast<float>(
            effect.emitters.front().renderers.front().number("motion_blur") / 60);
        const fidelity::Errors errors = fidelity::measure(
            effect.camera, usual_size, shutter,
            [&] {
                own.step();
                exact.step();
                return own.particles();
            },
            [&](bool exactly, glm::ivec2 size) { return (exactly ? exact : own).light(size); });
        fmt::print("| `{}` | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", name,
                   100 * errors.blocks, 100 * errors.pixels, 100 * errors.plain_pixels,
                   100 * errors.changes, 100 * errors.plain_changes);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    gl::Device& device = context->device();
    const std::filesystem::path scenes = argc > 1 ? argv[1] : "bench/scenes";
    const Effect fountain = load_effect(scenes / "fountain_1m.json").value();
    constexpr std::uint32_t million = 1'000'000;

    measure_fidelity(device, scenes);
    fmt::print("\n");
    time_sizes(device, fountain, usual_size, {{1000, 1000}, {1000, 4 * million}});
    // The last has more pages than one row of work groups can hold.
    time_sizes(device, fountain, usual_size,
               {glm::uvec2{million}, glm::uvec2{10 * million}, glm::uvec2{17 * million}});
    if (device.renderer().find("llvmpipe") == std::string::npos) {
        time_sizes(device, fountain, {1920, 1080}, {glm::uvec2{million}, glm::uvec2{50 * million}});
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
