#pragma once

#include "gpu/errors.hpp"

#include <mote/backend.h>

#include <optional>
#include <span>
#include <string>

namespace mote::callbacks {

/// A host's callbacks.
class Table : public mote_backend {
public:
    explicit Table(const mote_backend& callbacks) : mote_backend(callbacks) {}

    template <class Callback, class... Arguments>
    auto call(Callback mote_backend::*callback, const Arguments&... arguments) const {
        return (this->*callback)(arguments..., user);
    }

    [[nodiscard]] std::optional<mote_texture_info> info_of(std::uint32_t texture) const;
    void throw_if_lost() const;
    /// Returns the result of a callback that creates `what`, and throws if that is 0.
    [[nodiscard]] std::uint32_t created(std::uint32_t object, const std::string& what) const;

private:
    [[nodiscard]] std::string reason() const;
};

/// Returns the names of the required callbacks that are null.
[[nodiscard]] std::string missing_callbacks(const mote_backend& table);

/// A gpu:: handle holds the host's number for the object.
template <class Handle>
[[nodiscard]] std::uint32_t id_of(Handle handle) {
    return static_cast<std::uint32_t>(handle);
}

template <class Range>
[[nodiscard]] mote_bytes bytes_of(const Range& range) {
    return {range.data(), std::span{range}.size_bytes()};
}

} // namespace mote::callbacks
