#pragma once

#include "core/image.hpp"

#include <optional>

namespace mote {

/// Reduces images to a palette with no partial alpha, and outlines them.
class PixelArtFilter {
public:
    /// Takes the export settings of these names, either of which may be empty. Throws
    /// ExportFailure if one is not in hex codes.
    PixelArtFilter(const std::string& palette, const std::string& outline);

    /// Takes and returns premultiplied linear colour. With neither setting, it changes nothing.
    [[nodiscard]] Image operator()(Image image) const;

private:
    [[nodiscard]] glm::vec4 quantized(const glm::vec4& pixel) const;

    struct Swatch {
        glm::vec3 linear;
        glm::vec3 oklab;
    };

    std::vector<Swatch> palette_;
    std::optional<glm::vec3> outline_;
};

} // namespace mote
