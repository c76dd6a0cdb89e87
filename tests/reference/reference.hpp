#pragma once

#include "support/scene.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace mote::test {

struct EmitterStatistics {
    double count = 0;
    glm::dvec3 centre{0};
    glm::dvec3 spread{0}; ///< The standard deviation along each axis.
};

/// An effect at one moment.
struct Snapshot {
    std::map<std::string, EmitterStatistics> emitters; ///< By id. Empty emitters are omitted.
    Image image;                                       ///< In sRGB.
};

/// A line of tests/reference/effects.txt.
struct Reference {
    std::string name;
    std::filesystem::path file;
    double seconds = 0;          ///< After the prewarm.
    double image_tolerance = 1;  ///< Multiplies the image margins. A line may omit it.
    double vulkan_tolerance = 1; ///< Multiplies them again on Vulkan. A line may omit it.

    /// Returns the snapshot that scripts/record-references saved.
    [[nodiscard]] Snapshot recorded() const;
    /// Plays the scene to the same moment, and measures it in the same way.
    [[nodiscard]] Snapshot played(Scene& scene) const;
    /// Returns one line for each measurement that differs from the recording by more than its
    /// margin.
    [[nodiscard]] std::string differences(Scene& scene) const;
};

[[nodiscard]] std::vector<Reference> references();

} // namespace mote::test
