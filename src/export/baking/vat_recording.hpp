#pragma once

#include "core/box.hpp"
#include "core/image.hpp"
#include "export/baking/vat_reader.hpp"

#include <set>
#include <unordered_map>

namespace mote {

/// The frames of one renderer. Each group of particles keeps one copy of the mesh for life, and a
/// copy is hidden for a frame before another group takes it, so that nothing is blended between
/// the two.
class VatRecording {
public:
    static constexpr std::size_t max_width = 1024;

    VatRecording(VatMesh group_mesh, std::uint32_t members, VatMode vat_mode);

    VatMode mode;

    void add_frame(std::span<const VatReader::Sample> samples);

    [[nodiscard]] std::size_t point_count() const { return std::size_t{copies_} * group_size_; }
    [[nodiscard]] std::size_t vertex_count() const { return copies_ * mesh_.vertices.size(); }
    /// Returns the columns and rows that one frame takes in a texture.
    [[nodiscard]] glm::ivec2 frame_size() const;
    /// Returns a box that holds every vertex in every frame, from any camera.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    /// A texture whose value never changes is one texel.
    [[nodiscard]] Image texture(const VatChannel& channel) const;
    /// Returns every copy, without the triangles of points that never show.
    [[nodiscard]] VatMesh mesh() const;

private:
    [[nodiscard]] std::uint32_t take_copy();
    void add_copy(VatMesh& all, std::uint32_t first_point) const;
    [[nodiscard]] float reach_of(const VatPoint& point, std::uint32_t member) const;

    VatMesh mesh_;
    std::uint32_t group_size_;
    std::vector<float> radii_; ///< Of each member of a group, at a scale of 1.
    std::uint32_t copies_ = 0;
    std::unordered_map<std::uint32_t, std::uint32_t> copy_of_group_; ///< In the last frame.
    std::set<std::uint32_t> free_copies_;
    std::vector<std::vector<VatPoint>> frames_;
    std::vector<bool> ever_shown_;
    Box bounds_;
};

} // namespace mote
