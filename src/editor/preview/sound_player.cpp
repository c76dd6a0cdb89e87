#include "editor/preview/sound_player.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <functional>

namespace mote::editor {

struct SoundPlayer::Output {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{alcOpenDevice(nullptr),
                                                                 alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{
        device ? alcCreateContext(device.get(), nullptr) : nullptr, alcDestroyContext};
    bool is_open = context && alcMakeContextCurrent(context.get()) == ALC_TRUE;
};

struct SoundPlayer::Voice {
    Voice(const Sound& sound, float volume, float pitch) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, sound.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     sound.samples.data(),
                     static_cast<ALsizei>(sound.samples.size() * sizeof(std::int16_t)),
                     sound.sample_rate);
        alGenSources(1, &source);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcef(source, AL_GAIN, volume);
        alSourcef(source, AL_PITCH, pitch);
        alSourcePlay(source);
    }
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() {
        alDeleteSources(1, &source);
        alDeleteBuffers(1, &buffer);
    }

    [[nodiscard]] bool is_over() const {
        ALint state = AL_STOPPED;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        return state != AL_PLAYING;
    }

    ALuint buffer = 0;
    ALuint source = 0;
};

SoundPlayer::SoundPlayer() = default;
SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(const Sound& sound, float volume, float pitch) {
    if (!output_) {
        output_ = std::make_unique<Output>();
    }
    if (output_->is_open) {
        constexpr std::size_t max_voices = 32;
        voices_.remove_if(std::mem_fn(&Voice::is_over));
        if (voices_.size() == max_voices) {
            voices_.pop_front();
        }
        voices_.emplace_back(sound, volume, pitch);
    }
}

void SoundPlayer::stop_all() {
    voices_.clear();
}

} // namespace mote::editor
