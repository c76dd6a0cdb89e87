// What every export to an engine's own particles says of its losses, and offers in their place.
#pragma once

#include "export/baking/flipbook_baker.hpp"

namespace mote {

/// Warns that the engine cannot run an emitter, or that a flipbook `replaces` it. Returns whether a
/// flipbook would show it.
bool report_unsupported(ExportJob& job, bool replaces, const Emitter& emitter,
                        const std::string& why, const char* otherwise = "it is left out");
/// Warns of the effect's own settings that no engine keeps.
void add_effect_warnings(ExportJob& job);
/// Writes the job's warnings to a text file beside the export.
void write_warnings(ExportJob& job, const std::string& name);

/// Bakes all emitters except the `hidden` ones, in time with the rest.
[[nodiscard]] BakedFlipbook bake_stand_in(ExportJob& job, const std::set<std::string>& hidden);

} // namespace mote
