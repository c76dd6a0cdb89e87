#include "export/baking/camera_fit.hpp"

#include "export/writers/image_operations.hpp"

#include <algorithm>
#include <numeric>

namespace mote {
namespace {

/// `window` is given along the view's axes.
Camera camera_on(const Box& window, const glm::dmat3& axes, double aspect) {
    const glm::dvec3 size = window.size();
    const glm::dvec3 target = axes * glm::dvec3{window.centre()};
    const double height = std::max({size.y, size.x / aspect, 1e-3});
    // The camera stands far enough back that nothing fades for being near it.
    return {
        .position = target + axes[2] * (size.z + 4 * height), .target = target, .height = height};
}

/// Adds each pixel's visibility to the alpha of `coverage`, and returns whether any pixel is
/// visible.
bool accumulate_coverage(const Image& image, Image& coverage) {
    constexpr float min_visible = 0.002F;
    bool any = false;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const glm::vec4& color = image.pixels[i];
        if (const float shows = std::max({color.r, color.g, color.b, color.a});
            shows > min_visible) {
            coverage.pixels[i].a += std::min(shows, 1.0F);
            any = true;
        }
    }
    return any;
}

/// Returns the part of a square `window` that contains all of `coverage`, except for
/// `excluded_fraction` on each side.
Box box_containing(const Image& coverage, const Box& window, double excluded_fraction) {
    const float side = std::max(window.size().x, window.size().y);
    const int count = coverage.size.x;
    Box part = window;
    for (int axis = 0; axis < 2; ++axis) {
        std::vector<double> sums(static_cast<std::size_t>(count));
        for (int i = 0; i < count * count; ++i) {
            sums[static_cast<std::size_t>(axis == 0 ? i % count : count - 1 - i / count)] +=
                coverage[{i % count, i / count}].a;
        }
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        if (sums.back() == 0) {
            return {};
        }
        const auto coordinate = [&](std::ptrdiff_t edge) {
            return window.centre()[axis] +
                   side * (static_cast<float>(edge) / static_cast<float>(count) - 0.5F);
        };
        part.min[axis] = coordinate(
            std::ranges::upper_bound(sums, excluded_fraction * sums.back()) - sums.begin() - 1);
        part.max[axis] =
            coordinate(std::ranges::lower_bound(sums, (1 - excluded_fraction) * sums.back()) -
                       sums.begin() + 2);
    }
    return part;
}

/// A few distant sparks, or a faint halo, must not make the rest small. A compact shape is kept
/// whole.
Box without_outliers(const Image& coverage, const Box& window) {
    const Box all = box_containing(coverage, window, 0);
    const Box bulk = box_containing(coverage, window, 0.01);
    const Box padded = bulk.expanded(0.15F * std::max(bulk.size().x, bulk.size().y));
    return {glm::max(all.min, padded.min), glm::min(all.max, padded.max)};
}

} // namespace

CameraFit fit_camera(ExportJob& job, ExportPlayback& playback, Range seconds, std::uint32_t moments,
                     glm::ivec2 size, double margin) {
    constexpr glm::ivec2 probe_size{128, 128};
    constexpr int max_passes = 3;
    const glm::dmat3 axes = axes_of(job.effect.camera);
    const double interval = (seconds.max - seconds.min) / moments;
    const auto each_moment = [&](int pass, const auto& visit) {
        for (std::uint32_t moment = 0; moment < moments; ++moment) {
            job.progress((pass + static_cast<double>(moment) / moments) / (max_passes + 1));
            playback.seek(seconds.min + moment * interval);
            visit(seconds.min + (moment + 1) * interval);
        }
    };

    Box window;
    each_moment(0, [&](double /*until*/) {
        const Box bounds = playback.bounds();
        for (int corner = 0; corner < 8 && !bounds.empty(); ++corner) {
            window.include(glm::dvec3{bounds.corner(corner)} * axes);
        }
    });

    // The bounds include particles too faint to see, so the view is refined by rendering, and again
    // if the last pass was much too wide.
    CameraFit fit;
    for (int pass = 1; pass <= max_passes && !window.empty(); ++pass) {
        Image coverage = blank_image(probe_size);
        each_moment(pass, [&](double until) {
            fit.last_visible =
                accumulate_coverage(playback.image(camera_on(window, axes, 1), probe_size, false),
                                    coverage)
                    ? until
                    : fit.last_visible;
        });
        const Box visible = without_outliers(coverage, window);
        fit.cuts_outliers |= visible.size() != box_containing(coverage, window, 0).size();
        const Box before = std::exchange(window, visible);
        if (!visible.empty() && 2 * std::max(visible.size().x, visible.size().y) >
                                    std::max(before.size().x, before.size().y)) {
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
