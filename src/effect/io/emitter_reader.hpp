#pragma once

#include "effect/io/module_reader.hpp"

namespace mote {

/// Reads the emitter hierarchy of an effect whose parameters and module files are known. The effect
/// must outlive the reader. A root emitter has a `depth` of 0. A group does not count as a parent.
class EmitterReader {
public:
    explicit EmitterReader(const Effect& effect) : named_(effect.parameters), modules_(effect) {}

    [[nodiscard]] std::vector<Emitter> read_emitters(const std::optional<json::Node>& list,
                                                     int depth, bool has_parent);
    [[nodiscard]] Emitter read_emitter(const json::Node& node, int depth, bool has_parent);

private:
    [[nodiscard]] Emitter read_group(const json::Node& node, const json::Node& type, int depth,
                                     bool has_parent);

    const NamedParameters& named_;
    ModuleReader modules_;
    IdSet emitter_ids_;
    std::size_t count_ = 0;
};

} // namespace mote
