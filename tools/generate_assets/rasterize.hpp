#pragma once

#include "core/image.hpp"
#include "generate_assets/tiling_noise.hpp"

#include <functional>

namespace mote {

/// Octaves of noise that repeat every `period` along each axis.
class Octaves {
public:
    Octaves(glm::vec3 period, int count) {
        for (; count > 0; --count, period *= 2) {
            layers_.emplace_back(period);
        }
    }

    /// `shape` is applied to each octave.
    template <class Shape = std::identity>
    float operator()(const glm::vec3& at, const Shape& shape = {}) {
        float sum = 0;
        for (float fineness = 1; TilingNoise & layer : layers_) {
            sum += shape(layer(at * fineness)) / fineness;
            fineness *= 2;
        }
        return sum;
    }

private:
    std::vector<TilingNoise> layers_;
};

/// `pixel` takes a point of the square from -1 to 1, with y downward.
template <class Pixel>
Image rasterize(int side, const Pixel& pixel) {
    Image image{.size = {side, side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.pixels.emplace_back(
                pixel((glm::vec2{x, y} + 0.5F) * (2.0F / static_cast<float>(side)) - 1.0F));
        }
    }
    return image;
}

} // namespace mote
