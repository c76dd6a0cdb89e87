#pragma once

#include <map>
#include <string_view>

namespace mote::test {

/// Each reader parses arbitrary bytes as one kind of file, then runs all the CPU processing that
/// follows. A reader throws if input that it accepted proves inconsistent.
[[nodiscard]] const std::map<std::string_view, void (*)(std::string_view)>& readers();

} // namespace mote::test
