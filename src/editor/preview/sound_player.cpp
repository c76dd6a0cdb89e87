#include "editor/preview/sound_player.hpp"

#include <functional>

namespace mote::editor {

void SoundPlayer::play(const Sound& sound, float volume, float pitch) {
    if (!output_) {
        output_ = open_audio_output();
    }
    constexpr std::size_t max_voices = 32;
    voices_.remove_if(std::mem_fn(&Voice::is_over));
    if (voices_.size() == max_voices) {
        voices_.pop_front();
    }
    if (std::unique_ptr<Voice> voice = output_->play(sound, volume, pitch)) {
        voices_.push_back(std::move(voice));
    }
}

} // namespace mote::editor
