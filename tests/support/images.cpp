#include "support/images.hpp"

#include "assets/image_file.hpp"
#include "core/files.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace mote::test {

std::string square_billboard(std::string_view position, std::string_view color,
                             std::string_view keys, int size) {
    return single_particle(
        "", fmt::format(R"("size": {}, "color": {})", size, color),
        fmt::format(
            R"("position": {}, "renderers": [{{"type": "billboard", "profile": "square", {}}}])",
            position, keys));
}

Image render_emitters(std::string_view emitters, const Folder& folder) {
    return Scene{folder, emitters, pixel_per_metre_camera}.play_to(0.5).render_hdr(test_image_size);
}

glm::vec3 pixel(const Image& image, int x, int y) {
    const int index = (image.size.y / 2 - 1 - y) * image.size.x + image.size.x / 2 + x;
    return image.pixels.at(static_cast<std::size_t>(index));
}

glm::ivec4 visible_bounds(const Image& image) {
    glm::ivec4 box{image.size, -image.size};
    for (int y = -image.size.y / 2; y < image.size.y / 2; ++y) {
        for (int x = -image.size.x / 2; x < image.size.x / 2; ++x) {
            if (pixel(image, x, y) != glm::vec3{0}) {
                box = {std::min(box.x, x), std::min(box.y, y), std::max(box.z, x + 1),
                       std::max(box.w, y + 1)};
            }
        }
    }
    return box;
}

double relative_difference(const Image& image, const Image& other) {
    double difference = 0;
    double light = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        difference += glm::distance(glm::vec3{image.pixels[i]}, glm::vec3{other.pixels.at(i)});
        light += glm::length(glm::vec3{image.pixels[i]});
    }
    return difference / light;
}

Image flipped(const Image& image, glm::bvec2 axes) {
    Image result = image;
    auto pixel = result.pixels.begin();
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            *pixel++ = image[glm::mix(glm::ivec2{x, y}, image.size - 1 - glm::ivec2{x, y}, axes)];
        }
    }
    return result;
}

Result<Image> load_image(const std::filesystem::path& path, Alpha alpha) {
    return read_file(path, max_image_bytes).and_then([&](const std::string& bytes) {
        return decode_image(bytes, alpha);
    });
}

} // namespace mote::test
