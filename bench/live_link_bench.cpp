// Times a save, its export and a running game's reload. bench/live_link builds and runs it.
#include "core/files.hpp"
#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"
#include "export/export.hpp"
#include "export/failure.hpp"
#include "game_view.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <future>
#include <random>

namespace {

namespace fs = std::filesystem;
using Milliseconds = std::chrono::duration<double, std::milli>;

double elapsed_since(std::chrono::steady_clock::time_point start) {
    return Milliseconds{std::chrono::steady_clock::now() - start}.count();
}

/// Does what Ctrl+S does with the live link on, and returns how long that took.
double save_and_export(const mote::Effect& effect, const fs::path& folder) {
    const auto start = std::chrono::steady_clock::now();
    mote::or_fail(mote::save_effect(effect, folder / "source.json"));
    static_cast<void>(
        mote::export_effect({effect, folder, "bundle", folder / "bundle"}, nullptr).value());
    return elapsed_since(start);
}

void measure(mote::HeadlessContext& headless, const fs::path& preset, const fs::path& folder,
             long saves) {
    mote::Effect effect = mote::load_effect(preset).value();
    fs::create_directories(folder);
    const double first_export = save_and_export(effect, folder);

    mote::gpu::Device& device = headless.device();
    const mote::gpu::RenderTarget target{device, mote::gpu::PixelFormat::Half, {640, 360}};
    const mote_view view = mote::bench::game_view(target, {0, 2, 8});
    const mote::Context context{headless.loader()};
    const mote::EffectRef loaded = context.load(mote::to_utf8(folder / "bundle"));
    static_cast<void>(loaded.play());
    const auto frame = [&] {
        loaded.refresh();
        context.update(1.0 / 60);
        context.draw(view);
        device.finish();
    };
    for (int warm_up = 0; warm_up < 30; ++warm_up) {
        frame();
    }

    std::vector<double> exports;
    std::vector<double> delays;
    for (; saves > 0; --saves) {
        // The game can read the duration back, and so tell that a frame has the new version.
        effect.duration += 0.125;
        const auto start = std::chrono::steady_clock::now();
        auto exported = std::async(std::launch::async, save_and_export, effect, folder);
        constexpr double patience = 60'000;
        while (std::abs(loaded.info().duration - effect.duration) > 0.01) {
            frame();
            if (elapsed_since(start) > patience) {
                throw std::runtime_error{"the game did not show the save"};
            }
        }
        delays.push_back(elapsed_since(start));
        exports.push_back(exported.get());
    }
    fmt::print("| {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} |\n", mote::to_utf8(preset.stem()),
               first_export, mote::gpu::median(exports), mote::gpu::median(delays),
               std::ranges::max(delays));
}

} // namespace

int main(int argc, char** argv) try {
    const fs::path presets =
        argc > 2 ? argv[1] : throw std::invalid_argument{"name the presets' folder and a count"};
    const auto headless = mote::HeadlessContext::create().value();
    const fs::path folder =
        fs::temp_directory_path() / fmt::format("mote-live-link-{:08x}", std::random_device{}());
    fmt::print("| preset | first export, ms | export after an edit, ms | save to shown, ms | "
               "slowest, ms |\n| --- | --- | --- | --- | --- |\n");
    for (const std::string name : {"hit_spark", "fire", "explosion", "shatter"}) {
        measure(*headless, presets / (name + ".json"), folder / name,
                std::max(std::strtol(argv[2], nullptr, 10), 1L));
    }
    mote::remove_folder(folder);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
