#pragma once

#include "core/fracturing.hpp"
#include "core/image.hpp"
#include "core/result.hpp"

#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// Begins the name of an asset that Mote carries.
inline constexpr std::string_view builtin_prefix = "builtin:";

/// What a module wants of an asset. All but a texture are worked into a Table.
enum class AssetUse {
    Texture,
    Mask,
    Heights,
    Surface,
    Solid,
    Tree,
    Field,
    Vertices,
    Net,
    Fracture
};

/// A mesh as a net of springs: how many points it may have, and links and triangles to each.
inline constexpr std::uint32_t most_net_points = 65536;
inline constexpr std::uint32_t net_rounds = 20;
inline constexpr std::uint32_t net_faces = 4;

/// An asset as the texels that one of the files in shaders/lib/tables reads.
using Table = std::vector<glm::vec4>;

/// Finds the assets that an effect names. It gives the same pointer for as long as an asset is
/// unchanged, so that callers can cache.
class AssetProvider {
public:
    virtual ~AssetProvider() = default;

    [[nodiscard]] virtual Result<std::shared_ptr<const Frames>> frames(const std::string& name,
                                                                       Alpha alpha) = 0;
    [[nodiscard]] virtual Result<std::shared_ptr<const Table>> table(const std::string& name,
                                                                     AssetUse use) = 0;
    /// For the use Fracture, which `table` does not serve.
    [[nodiscard]] virtual Result<std::shared_ptr<const Table>> pieces(const std::string& name,
                                                                      const Fracturing& recipe) = 0;
};

} // namespace mote
