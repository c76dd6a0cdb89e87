#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

/// Stands between Mote and the driver, and is as unforgiving as a real card may be. It goes only by
/// OpenGL's own state, and so is a second opinion on gl/barriers. docs/architecture.md lists what
/// it finds.
namespace mote::checks {

/// Gives OpenGL's functions as `real` does, some of them wrapped. The context must be current.
[[nodiscard]] GLADloadfunc wrap(GLADloadfunc real);

using Reporter = std::function<void(const std::string&)>;
/// Gives the one that it replaces. The first prints a fault and aborts.
Reporter report_to(Reporter reporter);

/// After so many more, buffers and textures find the GPU's memory full.
void allow_allocations(std::optional<std::size_t> count);

/// How many objects of every kind the current context has, as far as it has been seen to make them.
[[nodiscard]] std::size_t live_objects();

} // namespace mote::checks
