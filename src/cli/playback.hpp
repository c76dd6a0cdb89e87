#pragma once

#include "assets/import/file_assets.hpp"
#include "cli/commands.hpp"
#include "runtime/player.hpp"

#include <functional>

namespace mote::cli {

/// A flattened effect file and the assets that it names, all validated.
struct CheckedEffect {
    Effect effect;
    FileAssets assets;
    std::filesystem::path file; ///< The effect's file, even if its bundle's folder was given.
    Diagnostics flattening_warnings;
};

/// Loads an effect file or a bundle's folder.
[[nodiscard]] Result<CheckedEffect> load_checked(const std::filesystem::path& path);
/// Reports what the importers left out of the effect's asset files, and what it has to play
/// without.
void warn_of_omissions(CheckedEffect& loaded, const MessageSink& sink);

/// One instance of an effect, played to the time asked for.
struct Playback {
    gpu::Device& device;
    const Effect& effect;
    Player& player;
    InstanceId instance;
};

/// Loads the file, plays it without a display, and hands it to `use`. Reports whatever fails.
[[nodiscard]] Exit with_playback(const RunOptions& run,
                                 const std::function<Exit(const Playback&)>& use,
                                 const MessageSink& sink = print_message);

} // namespace mote::cli
