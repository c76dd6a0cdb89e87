#pragma once

#include "export/export.hpp"
#include "support/scene.hpp"

#include <nlohmann/json.hpp>

namespace mote::test {

/// A Godot project with the add-on unzipped into it, as a user would have it.
class GodotProject {
public:
    GodotProject();

    Folder folder;

    /// Exports into the folder `name`, under the same name. Returns the export's warnings.
    std::vector<ExportWarning> add(Effect effect, const std::string& target,
                                   const std::string& name) const;
    /// Exports an effect of tests/godot/effects as a bundle.
    void add_bundle(const std::string& name) const;

    /// Each of these fails the test unless Godot exits normally, and returns what it printed.
    std::string import() const;
    std::string run(const std::string& arguments) const;

    /// Adds an exported scene or bundle to those that `draw_shots` plays. Each of `emitters` is
    /// also drawn alone.
    void add_shot(const std::string& scene, const Effect& effect, double seconds,
                  const std::vector<std::string>& emitters = {});
    void draw_shots() const;
    [[nodiscard]] Image shot(const std::string& scene, const std::string& emitter = "") const;

private:
    nlohmann::json shots_ = nlohmann::json::array();
};

/// Returns the lines of Godot's output that report errors and warnings.
[[nodiscard]] std::string complaints_in(const std::string& output);

/// Draws what a shot should show, in the same light.
[[nodiscard]] Image expected_shot(Scene& scene, double seconds,
                                  const std::set<std::string>& hidden = {});

/// How an effect changes the background of a shot, in blocks of pixels after tone mapping.
class Footprint {
public:
    Footprint(const Image& image, int block);

    /// Returns the sum of all changes. One pixel that turns white counts about 1.
    [[nodiscard]] double total() const;
    /// Returns the sum of the differences, as a fraction of this one's total.
    [[nodiscard]] double difference_from(const Footprint& other) const;
    /// Returns the share of this one's total that is in blocks where the other has at least a fifth
    /// as much.
    [[nodiscard]] double share_covered_by(const Footprint& other) const;

private:
    std::vector<glm::dvec3> blocks_;
};

/// Saves two shots side by side under the build folder, for a person to look at.
void save_comparison(const std::string& name, const Image& expected, const Image& drawn);

struct Preset {
    std::string name;
    Effect effect; ///< Without its preview track, which a game ignores.
    double seconds;
    /// Multiplies the margin, for the presets that amplify rounding. CONTRIBUTING.md explains them.
    double tolerance;
};
/// Returns one half of the presets, at the times of their reference pictures. MOTE_PRESETS can list
/// others.
[[nodiscard]] std::vector<Preset> half_of_the_presets(int half);

} // namespace mote::test
