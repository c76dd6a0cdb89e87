#include "assets/import/mesh/uri.hpp"

#include <charconv>
#include <cstdint>

namespace mote {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string percent_decoded(std::string uri) {
    for (std::size_t at = uri.find('%'); at != std::string::npos && at + 2 < uri.size();
         at = uri.find('%', at + 1)) {
        if (unsigned char byte = 0;
            std::from_chars(&uri[at + 1], &uri[at + 3], byte, 16).ptr == &uri[at + 3]) {
            uri.replace(at, 3, 1, static_cast<char>(byte));
        }
    }
    return uri;
}

std::string to_data_uri(std::string_view bytes, std::string_view media_type) {
    std::string uri = "data:" + std::string{media_type} + ";base64,";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8U | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            uri += i <= group.size() ? base64_digits[bits >> (18 - 6 * i) & 63U] : '=';
        }
    }
    return uri;
}

std::string from_data_uri(std::string_view uri) {
    std::string bytes;
    std::size_t bits = 0;
    unsigned held = 0;
    for (const char character : uri.substr(uri.find(',') + 1)) {
        const std::size_t digit = base64_digits.find(character);
        if (digit == std::string_view::npos) {
            break;
        }
        bits = bits << 6U | digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

} // namespace mote
