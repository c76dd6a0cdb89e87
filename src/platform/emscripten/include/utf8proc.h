/* The part of utf8proc that Mote uses, from the C library, whose tables are a small fraction of the
 * size. */
#pragma once

#include <cstdint>
#include <cwctype>

using utf8proc_int32_t = std::int32_t;

inline utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t point) {
    return static_cast<utf8proc_int32_t>(std::towlower(static_cast<std::wint_t>(point)));
}
