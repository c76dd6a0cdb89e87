#include "export/baking/vat_recording.hpp"

#include "export/writers/image_operations.hpp"

namespace mote {

VatRecording::VatRecording(VatMesh group_mesh, std::uint32_t members, VatMode vat_mode)
    : mode(vat_mode), mesh_(std::move(group_mesh)), group_size_(members), radii_(members) {
    for (const VatVertex& vertex : mesh_.vertices) {
        radii_.at(vertex.point) = std::max(radii_.at(vertex.point), glm::length(vertex.position));
    }
}

std::uint32_t VatRecording::take_copy() {
    return free_copies_.empty() ? copies_++ : free_copies_.extract(free_copies_.begin()).value();
}

float VatRecording::reach_of(const VatPoint& point, std::uint32_t member) const {
    const glm::vec3 scale = glm::abs(glm::vec3{point.scale});
    const float across = std::max(scale.x, scale.y);
    return mode == VatMode::Rigid
               ? radii_[member] * std::max(across, scale.z)
               : radii_[member] * across + 1.5F * glm::length(glm::vec3{point.extra});
}

void VatRecording::add_frame(std::span<const VatReader::Sample> samples) {
    std::unordered_map<std::uint32_t, std::uint32_t> current;
    std::vector<VatPoint>& frame = frames_.emplace_back(point_count());
    for (const auto& [birth, point] : samples) {
        const auto [entry, is_new] = current.try_emplace(birth / group_size_);
        if (is_new) {
            const auto kept = copy_of_group_.extract(entry->first);
            entry->second = kept ? kept.mapped() : take_copy();
            frame.resize(point_count());
            ever_shown_.resize(point_count());
        }
        const std::uint32_t member = birth % group_size_;
        const std::size_t index = std::size_t{entry->second} * group_size_ + member;
        frame[index] = point;
        ever_shown_[index] = true;
        bounds_.include(Box{point.position, point.position}.expanded(reach_of(point, member)));
    }
    frame.shrink_to_fit();
    for (const auto& [group, copy] : copy_of_group_) {
        free_copies_.insert(copy);
    }
    copy_of_group_ = std::move(current);
}

glm::ivec2 VatRecording::frame_size() const {
    const std::size_t rows = (point_count() + max_width - 1) / max_width;
    return {(point_count() + rows - 1) / rows, rows};
}

Image VatRecording::texture(const VatChannel& channel) const {
    const glm::ivec2 size = frame_size();
    Image image = blank_image({size.x, size.y * static_cast<int>(frames_.size())});
    std::optional<glm::vec4> first;
    // Positions also say which points are hidden.
    bool varies = channel.member == &VatPoint::position;
    for (int row = 0; const std::vector<VatPoint>& frame : frames_) {
        for (std::size_t index = image.index_of({0, row}); const VatPoint& point : frame) {
            const glm::vec4& value = image.pixels[index++] = point.*channel.member;
            if (point.is_shown()) {
                first = first.value_or(value);
                varies = varies || first != value;
            }
        }
        row += size.y;
    }
    return varies ? image : Image{.size = {1, 1}, .pixels = {first.value_or(glm::vec4{0})}};
}

void VatRecording::add_copy(VatMesh& all, std::uint32_t first_point) const {
    std::unordered_map<std::uint32_t, std::uint32_t> added;
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        const auto corners = std::span{mesh_.indices}.subspan(first, 3);
        if (!std::ranges::all_of(corners, [&](std::uint32_t corner) -> bool {
                return ever_shown_[first_point + mesh_.vertices[corner].point];
            })) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            const auto [entry, is_new] =
                added.try_emplace(corner, static_cast<std::uint32_t>(all.vertices.size()));
            if (is_new) {
                all.vertices.emplace_back(mesh_.vertices[corner]).point += first_point;
            }
            all.indices.push_back(entry->second);
        }
    }
}

VatMesh VatRecording::mesh() const {
    VatMesh all;
    for (std::uint32_t copy = 0; copy < copies_; ++copy) {
        add_copy(all, copy * group_size_);
    }
    return all;
}

} // namespace mote
