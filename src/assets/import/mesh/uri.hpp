#pragma once

#include <string>
#include <string_view>

namespace mote {

[[nodiscard]] std::string percent_decoded(std::string uri);

// Both of these use base64.
[[nodiscard]] std::string to_data_uri(std::string_view bytes,
                                      std::string_view media_type = "application/octet-stream");
[[nodiscard]] std::string from_data_uri(std::string_view uri);

} // namespace mote
