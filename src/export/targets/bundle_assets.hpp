#pragma once

#include "export/export_job.hpp"

namespace mote {

/// Puts the effect's assets into the bundle, unless they are there, and makes it name them.
void pack_assets(Effect& effect, ExportJob& job);
/// Adds the built-in assets that the effect uses, which the web runtime lacks.
void pack_builtin_assets(const Effect& effect, OutputFolder& output);

} // namespace mote
