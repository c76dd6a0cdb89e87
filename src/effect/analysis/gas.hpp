#pragma once

#include "core/box.hpp"
#include "effect/model/effect.hpp"

#include <glm/mat4x4.hpp>

namespace mote {

/// Returns the module that gives an emitter a gas grid, or null.
[[nodiscard]] inline const Module* gas_of(const Emitter& emitter) {
    return first_with(emitter.modules, Trait::Gas);
}

/// Returns the emitters that have a gas grid.
[[nodiscard]] std::vector<const Emitter*> gases_in(const Effect& effect);

/// Returns the emitter whose gas a module of `owner` feeds or follows, or null.
[[nodiscard]] const Emitter* gas_coupled_to(const Module& module, const Emitter& owner,
                                            const Effect& effect);

/// Returns the effect with each gas at its bake resolution.
[[nodiscard]] Effect at_bake_resolution(Effect effect);

/// A quality level never scales a gas below this.
inline constexpr int min_gas_resolution = 4;

/// The cells of a gas.
struct GasGrid {
    /// `resolution` is the number of cells along the longest side.
    GasGrid(const Module& gas, int resolution);
    GasGrid(const Module& gas, Quality quality);

    glm::ivec3 cells;
    float cell_width;
    glm::mat4 cell_to_effect; ///< A sheet's one cell is as deep as the sheet.
    bool has_detail;
    int upres;

    [[nodiscard]] bool is_sheet() const { return cells.z == 1; }
    [[nodiscard]] int resolution() const { return std::max({cells.x, cells.y, cells.z}); }
    /// A velocity is stored for each cell's lower faces, so there is one more layer of them.
    [[nodiscard]] glm::ivec3 faces() const { return cells + glm::ivec3{1, 1, is_sheet() ? 0 : 1}; }
    /// Returns the size of the grid that is drawn, which holds the detail.
    [[nodiscard]] glm::ivec3 voxels() const {
        return cells * glm::ivec3{upres, upres, is_sheet() ? 1 : upres};
    }
    /// In effect space.
    [[nodiscard]] Box bounds() const;

    bool operator==(const GasGrid&) const = default;
};

[[nodiscard]] inline std::uint64_t volume_of(glm::ivec3 size) {
    const glm::vec<3, std::uint64_t> sides{size};
    return sides.x * sides.y * sides.z;
}

} // namespace mote
