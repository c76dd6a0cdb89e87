#pragma once

#include "core/file_source.hpp"
#include "core/image.hpp"

namespace mote {

/// One picture, or a numbered sequence of one size.
[[nodiscard]] Result<Frames> load_frames(const FileSource& source, const std::string& name,
                                         Alpha alpha);

} // namespace mote
