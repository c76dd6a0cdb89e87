#include "support/pictures.hpp"

#include "core/files.hpp"
#include "runtime/image_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::test {

std::string card(std::string_view position, std::string_view color, std::string_view keys,
                 int size) {
    return lone(
        "", fmt::format(R"("size": {}, "color": {})", size, color),
        fmt::format(
            R"("position": {}, "renderers": [{{"type": "billboard", "profile": "square", {}}}])",
            position, keys));
}

glm::vec3 pixel(const Image& image, int x, int y) {
    const int index = (image.size.y / 2 - 1 - y) * image.size.x + image.size.x / 2 + x;
    return image.pixels.at(static_cast<std::size_t>(index));
}

glm::ivec4 lit_box(const Image& image) {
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

Result<Image> load_image(const std::filesystem::path& path, Alpha alpha) {
    return read_file(path, most_image_bytes).and_then([&](const std::string& bytes) {
        return decode_image(bytes, alpha);
    });
}

} // namespace mote::test
