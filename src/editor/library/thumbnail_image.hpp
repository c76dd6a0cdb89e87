#pragma once

#include "core/image.hpp"
#include "editor/library/project_index.hpp"
#include "gpu/device.hpp"

#include <optional>

namespace mote::editor {

inline constexpr glm::ivec2 thumbnail_size{176, 99};

/// Returns a file's picture in linear colour, or nothing if it cannot be read or played. An effect
/// whose module files the user has not agreed to run is not played.
[[nodiscard]] std::optional<Image> render_thumbnail(const std::filesystem::path& file,
                                                    FileKind kind, gpu::Device& device,
                                                    const std::stop_token& stop);

} // namespace mote::editor
