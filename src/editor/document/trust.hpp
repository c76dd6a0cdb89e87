#pragma once

#include "effect/model/effect.hpp"

#include <filesystem>

namespace mote::editor {

/// The module files that the user has agreed to run. A copy of each is stored, so that trust is
/// tied to the exact code and not to a name or a path.
class TrustedModules {
public:
    explicit TrustedModules(std::filesystem::path folder) : folder_(std::move(folder)) {}
    /// Returns the user's store, under $XDG_CONFIG_HOME or ~/.config.
    [[nodiscard]] static TrustedModules of_user();

    [[nodiscard]] bool covers(const Effect& effect) const;
    /// If a copy cannot be written, the user is just asked again next time.
    void add(const Effect& effect) const;

private:
    [[nodiscard]] std::filesystem::path copy_of(const ModuleType& type) const;

    std::filesystem::path folder_;
};

} // namespace mote::editor
