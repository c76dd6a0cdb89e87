#pragma once

#include "export/output/output_folder.hpp"

namespace mote {

/// Adds the interim files that keep the bundle loadable while it replaces an older one.
void write_interim_bundle(OutputFolder& output);

} // namespace mote
