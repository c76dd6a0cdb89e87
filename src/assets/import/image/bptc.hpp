#pragma once

#include <glm/vec4.hpp>

#include <array>
#include <string_view>

namespace mote {

/// The 4 by 4 texels of a compressed block, row by row, as the file encodes them.
using TexelBlock = std::array<glm::vec4, 16>;

// Each of these decodes one block of 16 bytes.
[[nodiscard]] TexelBlock decode_bc6h(std::string_view block, bool is_signed);
[[nodiscard]] TexelBlock decode_bc7(std::string_view block);

} // namespace mote
