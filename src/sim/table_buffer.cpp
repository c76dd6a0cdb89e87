#include "sim/table_buffer.hpp"

#include <bit>

namespace mote {
namespace {

AssetTable concatenated(const TableBuffer::Sources& tables) {
    AssetTable all(tables.size());
    for (std::size_t index = 0; const auto& table : tables) {
        all[index++] = glm::vec4{std::bit_cast<float>(static_cast<std::uint32_t>(all.size()))};
        all.insert(all.end(), table->begin(), table->end());
    }
    return all;
}

} // namespace

TableBuffer::TableBuffer(gpu::Device& device, Sources all)
    : sources(std::move(all)), buffer(device, concatenated(sources)) {}

} // namespace mote
