#pragma once

#include "assets/import/sound_file.hpp"

#include <list>
#include <memory>

namespace mote::editor {

/// Plays sounds through OpenAL. It opens the audio device at the first sound, and is silent if
/// there is none.
class SoundPlayer {
public:
    SoundPlayer();
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer();

    void play(const Sound& sound, float volume, float pitch);
    void stop_all();

private:
    struct Output;
    struct Voice;

    std::unique_ptr<Output> output_;
    std::list<Voice> voices_; ///< The oldest comes first.
};

} // namespace mote::editor
