#pragma once

#include "effect/io/module_reader.hpp"

namespace mote {

/// Reads the emitter hierarchy of an effect whose parameters and module files are known. The effect
/// must outlive the reader. A root emitter has a `depth` of 0.
class EmitterReader {
public:
    explicit EmitterReader(const Effect& effect) : named_(effect.parameters), modules_(effect) {}

    [[nodiscard]] std::vector<Emitter> read_emitters(const std::optional<json::Node>& list,
                                                     int depth);
    [[nodiscard]] Emitter read_emitter(const json::Node& node, int depth);

private:
    const NamedParameters& named_;
    ModuleReader modules_;
    IdSet emitter_ids_;
    std::size_t count_ = 0;
};

} // namespace mote
