// libFuzzer's entry point for Mote's own parsers. MOTE_FUZZ selects the parser, and scripts/fuzz
// runs them all.
#include "fuzz/readers.hpp"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto reader = mote::test::readers().at(std::getenv("MOTE_FUZZ"));
    reader({reinterpret_cast<const char*>(data), size});
    return 0;
}
