#include "render/readback/overdraw_readback.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"
#include "core/divide_up.hpp"

namespace mote {

void OverdrawReadback::request(const FrameTargets& targets) {
    static const ProgramSource source = assemble({"readback/overdraw.comp"});
    poll();
    const auto width = static_cast<std::uint32_t>(targets.size().x);
    gpu::reserve(columns_, device_, gpu::Texel::Uvec4, width);
    gpu::Pass{device_.program(source)}
        .reads("layers", targets.hdr_color().texture())
        .set("size", glm::vec2{targets.size()})
        .writes("Columns", columns_)
        .dispatch(divide_up(width, group_size));
    queue_.request<glm::uvec4>(
        columns_, 0, width,
        [this, pixels = targets.pixel_count()](const std::vector<glm::uvec4>& columns) {
            OverdrawFigures& figures = latest_.emplace(OverdrawFigures{.pixels = pixels});
            for (const glm::uvec4& column : columns) {
                figures.covered_pixels += column.x;
                figures.shaded_pixels += column.y;
                figures.peak_layers = std::max(figures.peak_layers, column.z);
            }
        });
    queue_.submit();
}

} // namespace mote
