#pragma once

#include "cli/commands.hpp"
#include "import/file_assets.hpp"
#include "runtime/player.hpp"

#include <functional>

namespace mote::cli {

/// An effect file and the assets that it names, all found sound.
struct CheckedEffect {
    Effect effect;
    FileAssets assets;
};

[[nodiscard]] Result<CheckedEffect> load_checked(const std::filesystem::path& file);

/// One instance of an effect, played to the time asked for.
struct Playback {
    gl::Device& device;
    const Effect& effect;
    Player& player;
    InstanceId instance;
};

/// Loads the file, plays it without a display, and hands it to `use`. Reports whatever fails.
[[nodiscard]] Exit with_playback(const RunOptions& run,
                                 const std::function<Exit(const Playback&)>& use);

} // namespace mote::cli
