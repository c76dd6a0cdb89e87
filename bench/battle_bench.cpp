// Plays a typical game scene through libmote's public interface. bench/battle builds and runs it.
#include "battle_effects.hpp"
#include "core/files.hpp"
#include "export/export.hpp"
#include "export/writers/image_writer.hpp"
#include "game_view.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "headless/vulkan/context.hpp"

#include <fmt/ranges.h>

#include <cstdlib>
#include <list>
#include <random>

namespace {

using mote::gpu::median;

struct Scenario {
    const char* name;
    std::size_t effects;
    std::size_t instances;
    std::uint32_t room; ///< For each effect.
};

/// A graphics API, with a game's target on it.
struct Host {
    Host(mote::gpu::Device& own, std::function<mote::Context()> create, bool is_opengl)
        : device(own), create_context(std::move(create)),
          target(own, mote::gpu::PixelFormat::Half, {1280, 720}) {
        target.clear_depth();
        view = mote::bench::game_view(target, {0, 10, 18}, is_opengl);
        view.depth_texture = mote::gl::name_of(target.depth().handle());
    }

    mote::gpu::Device& device;
    std::function<mote::Context()> create_context;
    mote::gpu::RenderTarget target;
    mote_view view{};
};

/// Exports the effect unless that has been done, and returns the bundle's path.
std::string bundle_of(std::size_t index, const std::filesystem::path& folder) {
    const std::filesystem::path bundle = folder / std::to_string(index);
    if (!std::filesystem::exists(bundle)) {
        static_cast<void>(
            mote::export_effect({mote::bench::battle_effect(index), {}, "bundle", bundle}, nullptr)
                .value());
    }
    return bundle.string();
}

/// Keeps a number of instances playing, by starting one somewhere else whenever one finishes.
class Battle {
public:
    Battle(const Host& host, const Scenario& scenario, const std::filesystem::path& bundles)
        : host_(host), scenario_(scenario), context_(host.create_context()),
          instances_(scenario.instances) {
        for (std::size_t index = 0; index < scenario.effects; ++index) {
            effects_.push_back(
                context_.load(bundle_of(index, bundles), {.reserve_instances = scenario.room}));
        }
    }

    void play_frame() {
        // The first instances start over two seconds, so that they do not all finish together.
        const std::size_t started =
            std::min(++frames_ * instances_.size() / 120 + 1, instances_.size());
        std::uniform_real_distribution<float> across{-1, 1};
        for (std::size_t index = 0; index < started; ++index) {
            if (!instances_[index].is_alive()) {
                const glm::mat4 transform =
                    glm::translate(glm::mat4{1}, {10 * across(random_), 0, 7 * across(random_)});
                instances_[index] = effects_[index % effects_.size()].play(
                    {.transform = glm::value_ptr(transform), .destroy_when_finished = true});
            }
        }
        context_.update(1.0 / 60);
        while (context_.next_event()) {
        }
        context_.draw(host_.view);
    }

    void measure_frame() {
        host_.target.clear({0.02, 0.025, 0.035, 1});
        host_.device.finish();
        const mote_statistics before = context_.statistics();
        times_.push_back(mote::gpu::milliseconds_for(host_.device, [&] { play_frame(); }));
        readings_.emplace_back(before, context_.statistics());
    }

    void forget_measurements() {
        times_.clear();
        readings_.clear();
    }

    void print_row() const {
        const auto most = [&](std::uint64_t mote_statistics::*total) {
            std::uint64_t found = 0;
            for (const auto& [before, after] : readings_) {
                found = std::max(found, after.*total - before.*total);
            }
            return found;
        };
        const mote_statistics last = readings_.back().second;
        fmt::print(
            "| {} | {} | {:.1f} | {} | {} | {} | {} | {} | {:.0f} | {} | {:.0f} |\n",
            scenario_.name, last.particles, median(times_), most(&mote_statistics::dispatches),
            most(&mote_statistics::barriers), most(&mote_statistics::draws),
            most(&mote_statistics::full_screen_passes), most(&mote_statistics::uploads),
            static_cast<double>(most(&mote_statistics::uploaded_bytes)) / 1e3,
            most(&mote_statistics::allocated_bytes), static_cast<double>(last.gpu_bytes) / 1e6);
    }

    [[nodiscard]] const mote::Context& context() const { return context_; }

private:
    const Host& host_;
    Scenario scenario_;
    mote::Context context_;
    std::vector<mote::EffectRef> effects_;
    std::vector<mote::InstanceRef> instances_;
    std::mt19937 random_{1}; // NOLINT(cert-msc51-cpp): every run plays the same scene.
    std::size_t frames_ = 0;
    std::vector<double> times_;
    std::vector<std::pair<mote_statistics, mote_statistics>> readings_;
};

} // namespace

int main(int argc, char** argv) try {
    const long frames = std::max(argc > 2 ? std::strtol(argv[2], nullptr, 10) : 1, 1L);
    const std::filesystem::path bundles =
        argc > 1 ? argv[1] : throw std::invalid_argument{"name a folder for the bundles"};
    const auto opengl = mote::HeadlessContext::create().value();
    const auto vulkan = mote::HeadlessVulkan::create().value();
    const Host on_opengl{opengl->device(), [&] { return mote::Context{opengl->loader()}; }, true};
    const Host on_vulkan{vulkan->device(),
                         [&] { return mote::Context{vulkan->frame_loop().backend()}; }, false};

    std::list<Battle> battles;
    for (const Scenario& scenario :
         {Scenario{"1 instance", 1, 1, 1},
          {"1 instance, with room for 1,024", 1, 1, 1024},
          {"200 instances of 1 effect", 1, 200, 200},
          {"200 instances of 30 effects", mote::bench::battle_effect_count, 200, 7}}) {
        battles.emplace_back(on_opengl, scenario, bundles);
    }
    battles.emplace_back(on_vulkan,
                         Scenario{"200 instances of 30 effects, on Vulkan",
                                  mote::bench::battle_effect_count, 200, 7},
                         bundles);
    constexpr long warm_up_frames = 150;
    for (long frame = -warm_up_frames; frame < frames; ++frame) {
        for (Battle& battle : battles) {
            if (frame == 0) {
                battle.forget_measurements();
            }
            battle.measure_frame();
        }
    }

    fmt::print("| scene | particles | ms | dispatches | barriers | draws | full-screen passes | "
               "uploads | kB uploaded | bytes allocated | MB in use |\n|{}\n",
               fmt::join(std::vector<std::string_view>(11, " --- |"), ""));
    for (const Battle& battle : battles) {
        battle.print_row();
    }
    if (argc > 3) {
        battles.back().context().post_process(on_vulkan.view.target, on_vulkan.view.target);
        const auto written = mote::encode_png(on_vulkan.target.read(), mote::Channels::Rgb)
                                 .and_then([&](const std::string& png) {
                                     return mote::write_file_atomically(argv[3], png);
                                 });
        if (!written) {
            throw std::runtime_error{to_string(written.error())};
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
