#pragma once

#include "core/asset_provider.hpp"
#include "core/names.hpp"

#include <array>

namespace mote {

/// The assets of one kind that Mote makes itself.
template <class Asset, std::size_t Count>
struct Builtins {
    struct Entry {
        std::string_view name;
        Asset (*make)();
    };

    std::string_view kind;
    std::array<Entry, Count> entries;

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const Entry& entry : entries) {
            all.push_back(std::string{builtin_prefix}.append(entry.name));
        }
        return all;
    }

    [[nodiscard]] Result<Asset> make(const std::string& name) const {
        for (const Entry& entry : entries) {
            if (name == std::string{builtin_prefix}.append(entry.name)) {
                return entry.make();
            }
        }
        return fail({.file = name,
                     .cause = std::string{"Mote has no such "}.append(kind),
                     .remedy = suggest_name(name, names())});
    }
};

} // namespace mote
