#pragma once

#include "support/scene.hpp"

namespace mote::test {

inline constexpr glm::ivec2 test_image_size{64, 64};
/// A view along -Z in which one metre is one pixel, and the origin is the image's centre.
inline constexpr std::string_view pixel_per_metre_camera =
    R"("camera": {"position": [0, 0, 50], "target": [0, 0, 0], "height": 64})";

/// Returns an emitter of one static, square billboard. `keys` are extra keys of the renderer.
[[nodiscard]] std::string square_billboard(std::string_view position, std::string_view color,
                                           std::string_view keys, int size = 20);

/// Plays the emitters for half a second, and renders them through `pixel_per_metre_camera`.
[[nodiscard]] Image render_emitters(std::string_view emitters, const Folder& folder = {});

[[nodiscard]] Result<Image> load_image(const std::filesystem::path& path,
                                       Alpha alpha = Alpha::Straight);

/// Returns the pixel whose lower left corner is at (x, y) from the image's centre.
[[nodiscard]] glm::vec3 pixel(const Image& image, int x, int y);
/// Returns the left, bottom, right and top of the pixels that are not black, relative to the
/// centre.
[[nodiscard]] glm::ivec4 visible_bounds(const Image& image);

/// Returns the summed difference of two images' pixels, as a fraction of the first one's light.
[[nodiscard]] double relative_difference(const Image& image, const Image& other);
/// Returns the image reversed along each axis for which `axes` is set.
[[nodiscard]] Image flipped(const Image& image, glm::bvec2 axes);

} // namespace mote::test
