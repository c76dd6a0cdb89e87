#pragma once

#include "core/result.hpp"

#include <exception>

namespace mote {

/// Ends an export. `export_effect` makes a Result of it.
struct ExportFailure : std::exception {
    explicit ExportFailure(Diagnostics all) : faults(std::move(all)) {}
    ExportFailure(std::string file, std::string cause, std::string remedy)
        : faults{{std::move(file), "", std::move(cause), std::move(remedy)}} {}

    Diagnostics faults;
};

template <class T>
T or_fail(Result<T> result) {
    if (!result) {
        throw ExportFailure{result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace mote
