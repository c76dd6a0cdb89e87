#include "gl/barriers.hpp"

#include <bit>

namespace mote::gl {

void Barriers::declare(History& history, Route route, Access access) {
    // OpenGL orders every other kind of write by itself.
    const bool by_shader = route == Route::Storage || route == Route::Image;
    uses_.push_back({&history, route, by_shader && access == Access::Write});
}

GLbitfield Barriers::take() {
    GLbitfield bits = 0;
    for (const Use& use : uses_) {
        const auto bit = static_cast<GLbitfield>(use.route);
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

} // namespace mote::gl
