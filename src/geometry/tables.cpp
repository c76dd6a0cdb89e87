#include "geometry/tables.hpp"

namespace mote::tables {

AssetTable header(const glm::vec3& counts, const Box& bounds) {
    return {{counts, 0}, {bounds.min, 0}, {bounds.max, 0}};
}

bool accumulate(AssetTable& table, std::size_t stride) {
    const std::size_t first = header({}, {}).size();
    double total = 0;
    for (std::size_t entry = first; entry < table.size(); entry += stride) {
        total += table[entry].w;
    }
    double sum = 0;
    for (std::size_t entry = first; total > 0 && entry < table.size(); entry += stride) {
        sum += table[entry].w;
        table[entry].w = static_cast<float>(sum / total);
        ++table.front().x;
    }
    return total > 0;
}

AssetTable field(const VectorField& field) {
    AssetTable table = header(field.size, field.box);
    for (const glm::vec3& vector : field.vectors) {
        table.emplace_back(vector, 0);
    }
    return table;
}

} // namespace mote::tables
