#pragma once

#include <map>
#include <string_view>

namespace mote::test {

/// Each takes any bytes as one kind of file, and goes on to all that is done with it before the
/// GPU. It throws if what it accepted does not hold together.
[[nodiscard]] const std::map<std::string_view, void (*)(std::string_view)>& readers();

} // namespace mote::test
