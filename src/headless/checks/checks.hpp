#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

/// A validation layer between Mote and the driver, which is as strict as a real GPU may be. It uses
/// only OpenGL's own state, and so checks gpu/barriers independently. docs/architecture.md lists
/// what it finds.
namespace mote::checks {

/// Returns a loader like `real`, with some functions wrapped. The context must be current.
[[nodiscard]] GLADloadfunc wrap(GLADloadfunc real);

/// Returns the loader that was last wrapped.
[[nodiscard]] GLADloadfunc unwrapped();

using Reporter = std::function<void(const std::string&)>;
/// Returns the previous reporter. The default one prints the error and aborts.
Reporter report_to(Reporter reporter);

/// After `count` more buffer or texture allocations, the rest fail as out of memory.
void allow_allocations(std::optional<std::size_t> count);

/// A fence then passes only after `end_frame` has been called this often, as on a GPU that lags.
void delay_fences(std::size_t frames);
void end_frame();

/// Returns how many objects of all kinds the current context has, as far as the layer has seen them
/// created.
[[nodiscard]] std::size_t live_objects();

} // namespace mote::checks
