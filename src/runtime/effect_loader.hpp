#pragma once

#include "runtime/world.hpp"

#include <chrono>

namespace mote {

/// Loads an effect in steps, so that no frame has to wait for all of it.
class EffectLoader {
public:
    /// `find_source` is called by `read`. The effect will have room for `instances`.
    EffectLoader(std::function<Result<EffectSource>()> find_source, std::size_t instances)
        : find_source_(std::move(find_source)), instances_(instances) {}

    /// Reads and decodes the files, unless that has been done. It needs no GPU.
    void read();
    /// Does at least one more step, and goes on until the deadline. Returns the effect's handle
    /// once it is loaded. After that, or after an error, it returns the same again.
    [[nodiscard]] Result<std::optional<std::uint64_t>>
    step(World& world, std::chrono::steady_clock::time_point deadline);

private:
    void next_step(World& world, bool at_once);
    void create(World& world);

    std::function<Result<EffectSource>()> find_source_;
    std::size_t instances_;
    std::unique_ptr<EffectFiles> files_;
    std::optional<Effect> effect_; ///< Set once the files are read.
    std::unique_ptr<LoadedEffect> loaded_;
    std::vector<gpu::SharedProgram> unlinked_;
    Result<std::optional<std::uint64_t>> result_;
};

} // namespace mote
