#include "gpu/barriers.hpp"

#include <bit>

namespace mote::gpu {

void Barriers::declare(History& history, BufferUsage usage, Access access) {
    uses_.push_back({&history, usage, is_shader_write(usage, access)});
}

BufferUsages Barriers::take() {
    BufferUsages bits = 0;
    for (const Use& use : uses_) {
        const auto bit = static_cast<BufferUsages>(use.usage);
        std::uint64_t& covered = covered_.at(static_cast<std::size_t>(std::countr_zero(bit)));
        // A shader's write must also wait for earlier reads.
        if ((use.shader_write ? use.history->any_use : use.history->shader_write) > covered) {
            bits |= bit;
            covered = command_;
        }
    }
    ++command_;
    for (const Use& use : uses_) {
        use.history->any_use = command_;
        if (use.shader_write) {
            use.history->shader_write = command_;
        }
    }
    uses_.clear();
    return bits;
}

} // namespace mote::gpu
