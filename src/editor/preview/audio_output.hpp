// What each system's folder in src/platform implements for SoundPlayer.
#pragma once

#include "assets/import/sound_file.hpp"

#include <memory>

namespace mote::editor {

/// A sound that plays until it ends or this is destroyed.
class Voice {
public:
    virtual ~Voice() = default;
    [[nodiscard]] virtual bool is_over() const = 0;
};

/// The default audio device, which must outlive its voices.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;
    /// Returns null if there is no device.
    [[nodiscard]] virtual std::unique_ptr<Voice> play(const Sound& sound, float volume,
                                                      float pitch) = 0;
};

[[nodiscard]] std::unique_ptr<AudioOutput> open_audio_output();

} // namespace mote::editor
