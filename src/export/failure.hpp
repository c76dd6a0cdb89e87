#pragma once

#include "core/result.hpp"

#include <exception>

namespace mote {

/// Thrown to end an export. `export_effect` converts it to a Result.
struct ExportFailure : std::exception {
    explicit ExportFailure(Diagnostics all) : errors(std::move(all)) {}
    ExportFailure(std::string file, std::string cause, std::string hint)
        : errors{{std::move(file), "", std::move(cause), std::move(hint)}} {}

    Diagnostics errors;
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
