#pragma once

#include "core/file_source.hpp"
#include "core/image.hpp"

namespace mote {

using ImageDecoder = std::function<Result<Image>(std::string_view bytes)>;

/// Loads one image, or a numbered sequence of equally sized images.
[[nodiscard]] Result<Frames> load_frames(const FileSource& source, const std::string& name,
                                         const ImageDecoder& decode);

} // namespace mote
