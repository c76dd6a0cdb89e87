#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// What a vertex animation holds. docs/vat.md describes it, and targets/vat_shaders reads it.
namespace mote {

/// One point in one frame. Each member is a texel of the texture that has its name.
struct VatPoint {
    glm::vec4 position{0}; ///< W is 0 while the point is hidden, and otherwise 1 plus its flags.
    glm::vec4 rotation{0, 0, 0, 1};
    glm::vec4 scale{0}; ///< Z is a sprite's angle in turns, and W is the flipbook's frame.
    glm::vec4 color{0};
    glm::vec4 extra{0}; ///< A sprite's streak, or the colour and glow of a piece's inner faces.

    [[nodiscard]] bool is_shown() const { return position.w > 0; }
};

struct VatChannel {
    std::string_view name;
    glm::vec4 VatPoint::*member;
};

inline constexpr std::array<VatChannel, 5> vat_channels{{{"position", &VatPoint::position},
                                                         {"rotation", &VatPoint::rotation},
                                                         {"scale", &VatPoint::scale},
                                                         {"color", &VatPoint::color},
                                                         {"extra", &VatPoint::extra}}};

/// How a shader places a point's vertices. The shaders know these by number.
enum class VatMode { Rigid, Cloth, CameraSprite, AxisSprite, PlaneSprite };
inline constexpr std::array<std::string_view, 5> vat_mode_names{"rigid", "cloth", "camera_sprite",
                                                                "axis_sprite", "plane_sprite"};

struct VatVertex {
    glm::vec3 position; ///< Relative to its point.
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec4 color{1};
    std::uint32_t point = 0;
    std::uint32_t surface = 0;   ///< 0 is textured, 1 untextured and 2 an inner face.
    std::uint32_t hidden_by = 0; ///< Its triangles are hidden while its point has these flags.
};

struct VatMesh {
    std::vector<VatVertex> vertices;
    std::vector<std::uint32_t> indices;
};

} // namespace mote
