#pragma once

#include "editor/preview/audio_output.hpp"

#include <list>

namespace mote::editor {

/// Opens the audio device at the first sound, and is silent if there is none.
class SoundPlayer {
public:
    void play(const Sound& sound, float volume, float pitch);
    void stop_all() { voices_.clear(); }

private:
    std::unique_ptr<AudioOutput> output_;
    std::list<std::unique_ptr<Voice>> voices_; ///< The oldest comes first.
};

} // namespace mote::editor
