#pragma once

#include "core/result.hpp"
#include "gpu/device.hpp"

namespace mote {

enum class GraphicsApi { OpenGl, Vulkan };

/// Returns a device that needs no display. It owns the context that it runs on.
[[nodiscard]] Result<std::shared_ptr<gpu::Device>> create_headless_device(GraphicsApi api);

} // namespace mote
