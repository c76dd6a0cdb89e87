#pragma once

#include "render/renderer.hpp"

namespace mote {

/// Lists the pages of some instances, for passes that take a whole list.
class PageSelection {
public:
    explicit PageSelection(gpu::Device& device);

    /// The result is valid until the next call. It may also hold instances that are culled.
    [[nodiscard]] const gpu::Buffer& pages_of(const Pool& pool, const DrawContext& context,
                                              Ranks ranks);
    /// Like the above, with no other instances.
    [[nodiscard]] const gpu::Buffer& only_pages_of(const Pool& pool, const DrawContext& context,
                                                   Ranks ranks);

private:
    const gpu::Program& select_;
    gpu::Buffer selected_;
};

} // namespace mote
