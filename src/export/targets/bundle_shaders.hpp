#pragma once

#include "export/export_job.hpp"

namespace mote {

/// Adds the SPIR-V for the bundle that has been staged. An effect that cannot have any is still
/// exported, for OpenGL, with a warning.
void write_bundle_shaders(ExportJob& job);

/// Compiles programs, and returns the bytes of a bundle's file of shaders.
[[nodiscard]] Result<std::string> bake_programs(const std::set<ProgramSource>& sources,
                                                ExportJob& job);

} // namespace mote
