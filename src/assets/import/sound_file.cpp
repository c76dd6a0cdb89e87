#include "assets/import/sound_file.hpp"

#include "assets/builtin/builtins.hpp"
#include "core/embedded.hpp"

#include <fmt/format.h>
#include <sndfile.hh>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

constexpr std::size_t max_sound_bytes = 64U << 20U;
constexpr sf_count_t max_sound_samples = sf_count_t{1} << 25U;

constexpr BuiltinFolder sound_folder{"", "sound", embedded_sounds};

/// A file in memory, for libsndfile's callbacks.
struct SoundStream {
    std::string_view bytes;
    sf_count_t position = 0;

    static SoundStream& of(void* user) { return *static_cast<SoundStream*>(user); }
    static sf_count_t size(void* user) { return std::ssize(of(user).bytes); }
    static sf_count_t tell(void* user) { return of(user).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* user) {
        offset += whence == SEEK_CUR ? tell(user) : whence == SEEK_END ? size(user) : 0;
        return of(user).position = std::clamp<sf_count_t>(offset, 0, size(user));
    }
    static sf_count_t read(void* into, sf_count_t count, void* user) {
        const auto copied = static_cast<sf_count_t>(
            of(user).bytes.copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                                static_cast<std::size_t>(tell(user))));
        of(user).position += copied;
        return copied;
    }
};

} // namespace

std::vector<std::string> builtin_sound_names() {
    return sound_folder.names();
}

Result<std::string> read_sound_file(const FileSource& source, const std::string& name) {
    return name.starts_with(builtin_prefix)
               ? sound_folder.path_of(name).map([](const std::string& path) {
                     return std::string{*find_embedded(embedded_sounds(), path)};
                 })
               : source.read(name, max_sound_bytes);
}

Result<Sound> decode_sound(std::string_view bytes) {
    SoundStream stream{bytes};
    SF_VIRTUAL_IO callbacks{SoundStream::size, SoundStream::seek, SoundStream::read, nullptr,
                            SoundStream::tell};
    SndfileHandle file{callbacks, &stream};
    if (file.error() != SF_ERR_NO_ERROR) {
        return fail({.cause = "this is not a sound that Mote reads, or it is damaged",
                     .hint = "Save it as WAV, Ogg, FLAC or MP3"});
    }
    if (file.channels() > 2 || file.frames() > max_sound_samples / file.channels()) {
        return fail(
            {.cause = fmt::format("the sound has over 2 channels or {} samples", max_sound_samples),
             .hint = "Shorten it, and save it as mono or stereo"});
    }
    // libsndfile does not scale the samples of a floating-point file when it reads them as
    // integers.
    std::vector<float> samples(static_cast<std::size_t>(file.frames() * file.channels()));
    samples.resize(static_cast<std::size_t>(file.read(samples.data(), std::ssize(samples))));
    Sound sound{file.samplerate(), file.channels()};
    std::ranges::transform(samples, std::back_inserter(sound.samples), [](float sample) {
        return static_cast<std::int16_t>(std::fmax(std::fmin(sample, 1.0F), -1.0F) * 32767);
    });
    return sound;
}

} // namespace mote
