#pragma once

#include "support/scene.hpp"

namespace mote::test {

inline constexpr glm::ivec2 picture_size{64, 64};
/// A view along -Z in which one metre is one pixel, and the origin is the picture's centre.
inline constexpr std::string_view metre_pixels =
    R"("camera": {"position": [0, 0, 50], "target": [0, 0, 0], "height": 64})";

/// An emitter of one still, square billboard, with more `keys`.
[[nodiscard]] std::string card(std::string_view position, std::string_view color,
                               std::string_view keys, int size = 20);

[[nodiscard]] Result<Image> load_image(const std::filesystem::path& path,
                                       Alpha alpha = Alpha::Straight);

/// The pixel whose lower left corner is that far from the picture's centre.
[[nodiscard]] glm::vec3 pixel(const Image& image, int x, int y);
/// The left, bottom, right and top of all that is not black, from the centre.
[[nodiscard]] glm::ivec4 lit_box(const Image& image);

} // namespace mote::test
