#pragma once

#include "compiler/compiled_effect.hpp"
#include "effect/io/json/node.hpp"
#include "gpu/errors.hpp"

namespace mote {

/// Runs `work`, and adds the emitter's name to the error if the device refuses an allocation.
template <class Work>
auto on_behalf_of(const CompiledEmitter& emitter, const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const gpu::CompileError&) {
        throw;
    } catch (const gpu::DeviceLost&) {
        throw;
    } catch (const gpu::DeviceError& error) {
        throw gpu::DeviceError{"emitter " + json::quote(emitter.name) + ": " + error.what()};
    }
}

} // namespace mote
