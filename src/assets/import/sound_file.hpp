#pragma once

#include "core/file_source.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace mote {

inline constexpr std::array<std::string_view, 4> sound_extensions{".wav", ".ogg", ".flac", ".mp3"};

struct Sound {
    int sample_rate = 0;
    int channels = 0;                  ///< One or two.
    std::vector<std::int16_t> samples; ///< Interleaved.
};

[[nodiscard]] std::vector<std::string> builtin_sound_names();

/// Returns the bytes of a sound's file, which may be built in.
[[nodiscard]] Result<std::string> read_sound_file(const FileSource& source,
                                                  const std::string& name);
[[nodiscard]] Result<Sound> decode_sound(std::string_view bytes);

} // namespace mote
