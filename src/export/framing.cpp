#include "export/framing.hpp"

#include "export/pixels.hpp"

#include <algorithm>
#include <numeric>

namespace mote {
namespace {

/// `window` is on the view's own axes.
Camera camera_on(const Box& window, const glm::dmat3& axes, double aspect) {
    const glm::dvec3 size = window.size();
    const glm::dvec3 target = axes * glm::dvec3{window.middle()};
    const double height = std::max({size.y, size.x / aspect, 1e-3});
    // So far back that nothing fades for being near.
    return {
        .position = target + axes[2] * (size.z + 4 * height), .target = target, .height = height};
}

/// Adds how much shows in each pixel to the alpha of `seen`, and gives whether anything does.
bool add_seen(const Image& picture, Image& seen) {
    constexpr float faintest = 0.002F;
    bool any = false;
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const glm::vec4& light = picture.pixels[i];
        if (const float shows = std::max({light.r, light.g, light.b, light.a}); shows > faintest) {
            seen.pixels[i].a += std::min(shows, 1.0F);
            any = true;
        }
    }
    return any;
}

/// The part of a square `window` that holds all of `seen`, but for a `spared` share on each side.
Box part_holding(const Image& seen, const Box& window, double spared) {
    const float side = std::max(window.size().x, window.size().y);
    const int count = seen.size.x;
    Box part = window;
    for (int axis = 0; axis < 2; ++axis) {
        std::vector<double> sums(static_cast<std::size_t>(count));
        for (int i = 0; i < count * count; ++i) {
            sums[static_cast<std::size_t>(axis == 0 ? i % count : count - 1 - i / count)] +=
                seen[{i % count, i / count}].a;
        }
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        if (sums.back() == 0) {
            return {};
        }
        const auto place = [&](std::ptrdiff_t edge) {
            return window.middle()[axis] +
                   side * (static_cast<float>(edge) / static_cast<float>(count) - 0.5F);
        };
        part.least[axis] =
            place(std::ranges::upper_bound(sums, spared * sums.back()) - sums.begin() - 1);
        part.most[axis] =
            place(std::ranges::lower_bound(sums, (1 - spared) * sums.back()) - sums.begin() + 2);
    }
    return part;
}

/// A few far sparks, or a faint halo, must not make the rest small. A compact shape is kept whole.
Box without_strays(const Image& seen, const Box& window) {
    const Box all = part_holding(seen, window, 0);
    const Box bulk = part_holding(seen, window, 0.01);
    const Box roomy = bulk.widened(0.15F * std::max(bulk.size().x, bulk.size().y));
    return {glm::max(all.least, roomy.least), glm::min(all.most, roomy.most)};
}

} // namespace

Fit fit_view(Job& job, Take& take, Range seconds, std::uint32_t moments, glm::ivec2 size,
             double margin) {
    constexpr glm::ivec2 glance{128, 128};
    constexpr int most_looks = 3;
    const glm::dmat3 axes = axes_of(job.effect.camera);
    const double interval = (seconds.max - seconds.min) / moments;
    const auto each_moment = [&](int pass, const auto& look) {
        for (std::uint32_t moment = 0; moment < moments; ++moment) {
            job.progress((pass + static_cast<double>(moment) / moments) / (most_looks + 1));
            take.go_to(seconds.min + moment * interval);
            look(seconds.min + (moment + 1) * interval);
        }
    };

    Box window;
    each_moment(0, [&](double /*until*/) {
        const Box bounds = take.bounds();
        for (int corner = 0; corner < 8 && !bounds.empty(); ++corner) {
            window.include(glm::dvec3{bounds.corner(corner)} * axes);
        }
    });

    // Bounds also hold what is too faint to see, so it looks, and again if that was from far off.
    Fit fit;
    for (int look = 1; look <= most_looks && !window.empty(); ++look) {
        Image seen = blank_image(glance);
        each_moment(look, [&](double until) {
            fit.last_seen = add_seen(take.picture(camera_on(window, axes, 1), glance, false), seen)
                                ? until
                                : fit.last_seen;
        });
        const Box lit = without_strays(seen, window);
        fit.cuts |= lit.size() != part_holding(seen, window, 0).size();
        const Box before = std::exchange(window, lit);
        if (!lit.empty() &&
            2 * std::max(lit.size().x, lit.size().y) > std::max(before.size().x, before.size().y)) {
            break;
        }
    }
    if (window.empty()) {
        throw ExportFailure{"", "nothing shows in any frame",
                            "Check the start and the length, and the editor's Problems"};
    }
    fit.camera = camera_on(window, axes, static_cast<double>(size.x) / size.y);
    *fit.camera.height /= 1 - 2 * margin;
    return fit;
}

} // namespace mote
