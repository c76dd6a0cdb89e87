#pragma once

#include "compiler/compiled_effect.hpp"

#include <set>

namespace mote {

/// Finds what is too large in an effect, while nothing has yet been allocated.
class SizeChecks {
public:
    void add(const Emitter& emitter, const CompiledEmitter& compiled, const std::string& place);
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }

private:
    void check_memory(const CompiledEmitter& compiled, const std::string& place);
    void check_broods(const Emitter& emitter, double wanted, const std::string& place);

    std::set<std::pair<std::string, Fracturing>> fractures_;
    std::uint64_t particle_bytes_ = 0;
    Diagnostics faults_;
};

} // namespace mote
