#include "editor/preview/audio_output.hpp"

#include <AL/al.h>
#include <AL/alc.h>

namespace mote::editor {
namespace {

struct OpenAlVoice final : Voice {
    OpenAlVoice(const Sound& sound, float volume, float pitch) {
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
    OpenAlVoice(const OpenAlVoice&) = delete;
    OpenAlVoice& operator=(const OpenAlVoice&) = delete;
    ~OpenAlVoice() override {
        alDeleteSources(1, &source);
        alDeleteBuffers(1, &buffer);
    }

    [[nodiscard]] bool is_over() const override {
        ALint state = AL_STOPPED;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        return state != AL_PLAYING;
    }

    ALuint buffer = 0;
    ALuint source = 0;
};

struct OpenAlOutput final : AudioOutput {
    std::unique_ptr<Voice> play(const Sound& sound, float volume, float pitch) override {
        return is_open ? std::make_unique<OpenAlVoice>(sound, volume, pitch) : nullptr;
    }

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{alcOpenDevice(nullptr),
                                                                 alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{
        device ? alcCreateContext(device.get(), nullptr) : nullptr, alcDestroyContext};
    bool is_open = context && alcMakeContextCurrent(context.get()) == ALC_TRUE;
};

} // namespace

std::unique_ptr<AudioOutput> open_audio_output() {
    return std::make_unique<OpenAlOutput>();
}

} // namespace mote::editor
