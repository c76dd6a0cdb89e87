#include "sim/table_buffer.hpp"

namespace mote {

TableBuffer::TableBuffer(gpu::Device& device, Sources all) : sources(std::move(all)) {
    std::vector<glm::uvec4> starts;
    std::size_t end = sources.size();
    for (const auto& table : sources) {
        starts.emplace_back(static_cast<std::uint32_t>(end));
        end += table->size();
    }
    buffer = gpu::Buffer{device, gpu::Texel::Uvec4, end};
    buffer.write(starts);
    for (std::size_t i = 0; i < sources.size(); ++i) {
        buffer.write(*sources[i], starts[i].x);
    }
}

} // namespace mote
