#include "generate_assets/encoders.hpp"

#include <sndfile.h>

#include <memory>
#include <sstream>
#include <stdexcept>

namespace mote {
namespace {

std::ostringstream& wav_stream(void* stream) {
    return *static_cast<std::ostringstream*>(stream);
}

/// Lets libsndfile write to a string stream.
SF_VIRTUAL_IO wav_stream_io() {
    return {
        .get_filelen = [](void* stream) -> sf_count_t {
            return std::ssize(wav_stream(stream).view());
        },
        .seek = [](sf_count_t offset, int whence, void* stream) -> sf_count_t {
            const auto origin = whence == SEEK_SET   ? std::ios::beg
                                : whence == SEEK_CUR ? std::ios::cur
                                                     : std::ios::end;
            return wav_stream(stream).seekp(offset, origin).tellp();
        },
        .write = [](const void* bytes, sf_count_t count, void* stream) -> sf_count_t {
            return wav_stream(stream).write(static_cast<const char*>(bytes), count) ? count : 0;
        },
        .tell = [](void* stream) -> sf_count_t { return wav_stream(stream).tellp(); },
    };
}

} // namespace

std::string encode_wav16(std::span<const double> samples, int sample_rate) {
    std::ostringstream stream;
    SF_VIRTUAL_IO io = wav_stream_io();
    SF_INFO info{
        .samplerate = sample_rate, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{
        sf_open_virtual(&io, SFM_WRITE, &info, &stream), sf_close};
    const sf_count_t count = std::ssize(samples);
    if (!file || sf_write_double(file.get(), samples.data(), count) != count) {
        throw std::runtime_error{sf_strerror(file.get())};
    }
    file.reset(); // Closing writes the sizes into the header.
    return stream.str();
}

} // namespace mote
