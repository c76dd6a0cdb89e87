#pragma once

#include "export/baking/flipbook_baker.hpp"
#include "export/writers/json_text.hpp"

namespace mote {

/// Writes every sheet that the settings ask for, except the colour. Returns each one's file and
/// what its values mean, by the name of its pass.
[[nodiscard]] Json write_pass_sheets(ExportJob& job, const BakedFlipbook& flipbook, int columns,
                                     const std::set<std::string>& hidden);

} // namespace mote
