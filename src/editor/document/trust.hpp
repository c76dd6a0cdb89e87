#pragma once

#include "effect/effect.hpp"

#include <filesystem>

namespace mote::editor {

/// The module files that the user has agreed to run. It keeps a copy of each, so that trust goes
/// with the very code, and not with a name or a place.
class TrustedModules {
public:
    explicit TrustedModules(std::filesystem::path folder) : folder_(std::move(folder)) {}
    /// The user's own, under $XDG_CONFIG_HOME or ~/.config.
    [[nodiscard]] static TrustedModules of_user();

    [[nodiscard]] bool covers(const Effect& effect) const;
    /// If a copy cannot be written, the user is just asked again next time.
    void add(const Effect& effect) const;

private:
    [[nodiscard]] std::filesystem::path copy_of(const ModuleType& type) const;

    std::filesystem::path folder_;
};

} // namespace mote::editor
