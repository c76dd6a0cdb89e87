#pragma once

#include "export/engines/portable.hpp"
#include "export/writers/json_text.hpp"

namespace mote::quarks {

/// Writes how emitters are drawn: their quads, materials and textures, and the settings and
/// behaviours that animate them.
class SpriteWriter {
public:
    SpriteWriter(ExportJob& job, Json& file) : job_(job), file_(file) {}

    void add(const PortableEmitter& portable, Json& system);

private:
    /// Returns the uuid of an entry in one of the file's lists. Equal entries are shared, so that
    /// the engine can draw their emitters in one batch.
    std::string shared(const char* list, Json entry);
    std::string texture_of(const Sprite& sprite);
    std::string material_of(const Sprite& sprite);

    ExportJob& job_;
    Json& file_;
    std::map<std::string, std::string> uuids_; ///< By the text of the entry.
};

/// Returns whether the engine's particles have a rotation, which it passes on to sub-emitters.
[[nodiscard]] bool rotates(const PortableEmitter& portable);
/// The engine cannot draw a stretched billboard at rest, so its speed is kept above zero.
[[nodiscard]] Range start_speed(const PortableEmitter& portable);

} // namespace mote::quarks
