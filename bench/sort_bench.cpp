// Times the GPU sort on random 32-bit keys. bench/sorting builds and runs it.
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "sim/radix_sort.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <random>

namespace {

double milliseconds_to_sort(mote::gpu::Device& device, mote::RadixSort& sorter,
                            std::uint32_t count) {
    std::mt19937 random{count};
    std::vector<glm::uvec2> pairs;
    for (std::uint32_t i = 0; i < count; ++i) {
        pairs.emplace_back(random(), i);
    }
    sorter.unsorted(count).write(pairs);
    const mote::gpu::Buffer length{device, mote::gpu::Texel::Uint, std::vector{count}};
    device.finish();

    return mote::gpu::milliseconds_for(device, [&] { sorter.sort(length); });
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = mote::HeadlessContext::create().value();
    mote::RadixSort sorter{context->device()};
    std::map<std::uint32_t, std::vector<double>> times{{100'000, {}}, {1'000'000, {}}};
    for (long round = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L); round > 0;
         --round) {
        for (auto& [count, list] : times) {
            list.push_back(milliseconds_to_sort(context->device(), sorter, count));
        }
    }
    fmt::print("| particles | ms a sort |\n| --- | --- |\n");
    for (auto& [count, list] : times) {
        fmt::print("| {} | {:.1f} |\n", count, mote::gpu::median(list));
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
