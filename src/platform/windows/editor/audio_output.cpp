#include "editor/preview/audio_output.hpp"

#include "platform/windows/editor/com.hpp"

#include <xaudio2.h>

namespace mote::editor {
namespace {

class XAudioVoice final : public Voice {
public:
    XAudioVoice(IXAudio2SourceVoice* source, const Sound& sound, float volume, float pitch)
        : samples_(sound.samples),
          source_(source, [](IXAudio2SourceVoice* own) { own->DestroyVoice(); }) {
        const XAUDIO2_BUFFER buffer{.Flags = XAUDIO2_END_OF_STREAM,
                                    .AudioBytes =
                                        static_cast<UINT32>(samples_.size() * sizeof(std::int16_t)),
                                    .pAudioData = reinterpret_cast<const BYTE*>(samples_.data())};
        source_->SubmitSourceBuffer(&buffer);
        source_->SetVolume(volume);
        source_->SetFrequencyRatio(pitch);
        source_->Start();
    }

    [[nodiscard]] bool is_over() const override {
        XAUDIO2_VOICE_STATE state{};
        source_->GetState(&state, XAUDIO2_VOICE_NOSAMPLESPLAYED);
        return state.BuffersQueued == 0;
    }

private:
    std::vector<std::int16_t> samples_; ///< XAudio2 reads them as it plays.
    std::shared_ptr<IXAudio2SourceVoice> source_;
};

class XAudioOutput final : public AudioOutput {
public:
    XAudioOutput() {
        win32::start_com();
        // The engine destroys its mastering voice.
        if (IXAudio2MasteringVoice* master = nullptr;
            SUCCEEDED(XAudio2Create(&engine_, 0, XAUDIO2_DEFAULT_PROCESSOR)) &&
            FAILED(engine_->CreateMasteringVoice(&master))) {
            engine_.Reset();
        }
    }

    std::unique_ptr<Voice> play(const Sound& sound, float volume, float pitch) override {
        const auto frame_bytes = static_cast<WORD>(2 * sound.channels);
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = static_cast<WORD>(sound.channels),
                                  .nSamplesPerSec = static_cast<DWORD>(sound.sample_rate),
                                  .nAvgBytesPerSec =
                                      static_cast<DWORD>(sound.sample_rate * frame_bytes),
                                  .nBlockAlign = frame_bytes,
                                  .wBitsPerSample = 16};
        IXAudio2SourceVoice* source = nullptr;
        if (!engine_ || FAILED(engine_->CreateSourceVoice(&source, &format, 0, pitch))) {
            return nullptr;
        }
        return std::make_unique<XAudioVoice>(source, sound, volume, pitch);
    }

private:
    win32::ComPtr<IXAudio2> engine_;
};

} // namespace

std::unique_ptr<AudioOutput> open_audio_output() {
    return std::make_unique<XAudioOutput>();
}

} // namespace mote::editor
