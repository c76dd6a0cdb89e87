#pragma once

#include "core/fracture_settings.hpp"
#include "core/image.hpp"
#include "core/result.hpp"

#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// The prefix of a built-in asset's name.
inline constexpr std::string_view builtin_prefix = "builtin:";

/// The suffix with which a provider is asked for an FBX file without axis conversion. No mesh
/// file's own name can end in it, and effect files never contain it.
inline constexpr std::string_view stored_axes_suffix = "?stored_axes";

/// The suffix with which a provider is asked for the base colour texture of a mesh file.
inline constexpr std::string_view base_color_suffix = "?base_color";
/// The same, for the file as a character. What its importer leaves out is listed by this name too.
inline constexpr std::string_view character_suffix = "?character";

/// Returns the file that an asset's name refers to, which is the name without any suffix.
[[nodiscard]] inline std::string file_of_asset(const std::string& name) {
    const bool suffixed = name.ends_with(stored_axes_suffix) || name.ends_with(base_color_suffix) ||
                          name.ends_with(character_suffix);
    return suffixed ? name.substr(0, name.rfind('?')) : name;
}

/// The kinds of content that a file has and its importer ignores, such as "animations".
using Omissions = std::set<std::string>;

/// How a module uses an asset. Every use but Texture and Sound is converted to an AssetTable.
enum class AssetUse {
    Texture,
    Mask,
    HeightField,
    Surface,
    Volume,
    Bvh,
    Field,
    Vertices,
    SpringMesh,
    Fracture,
    Character,
    Sound
};

/// Returns whether the file is read as a mesh that does not move.
[[nodiscard]] constexpr bool is_mesh(AssetUse use) {
    return use >= AssetUse::Surface && use <= AssetUse::Fracture && use != AssetUse::Field;
}

/// The limits of a spring mesh that is made from a mesh file: its points, and the springs and
/// triangles of each point.
inline constexpr std::uint32_t max_spring_mesh_points = 65536;
inline constexpr std::uint32_t spring_mesh_batches = 20;
inline constexpr std::uint32_t spring_mesh_faces = 4;

/// An asset converted to the texels that one of the files in shaders/lib/tables reads.
using AssetTable = std::vector<glm::vec4>;

struct Character;

/// Loads the assets that an effect names. It returns the same pointer for as long as an asset is
/// unchanged, so that callers can cache by pointer.
class AssetProvider {
public:
    virtual ~AssetProvider() = default;

    [[nodiscard]] virtual Result<std::shared_ptr<const Frames>> frames(const std::string& name,
                                                                       Alpha alpha) = 0;
    [[nodiscard]] virtual Result<std::shared_ptr<const AssetTable>> table(const std::string& name,
                                                                          AssetUse use) = 0;
    /// Returns the table for AssetUse::Fracture, which `table` does not handle.
    [[nodiscard]] virtual Result<std::shared_ptr<const AssetTable>>
    pieces(const std::string& name, const FractureSettings& fracture_settings) = 0;
    [[nodiscard]] virtual Result<std::shared_ptr<const Character>>
    character(const std::string& name) = 0;
};

} // namespace mote
