#pragma once

#include "core/curve.hpp"
#include "core/image.hpp"

#include <glm/mat3x3.hpp>

#include <set>
#include <span>
#include <string>
#include <vector>

namespace mote {

/// Writes the text of a Godot scene, in the syntax of Godot 3 or 4.
class TscnWriter {
public:
    /// The most steps that Godot samples a curve in.
    static constexpr int curve_intervals = 1000;

    using Properties = std::vector<std::pair<std::string, std::string>>;

    explicit TscnWriter(int major) : is_godot4(major == 4) {}

    const bool is_godot4;

    /// Returns the spelling for this version of Godot.
    [[nodiscard]] std::string spelling(const char* in_3, const char* in_4) const {
        return is_godot4 ? in_4 : in_3;
    }

    // Each of these adds a resource, and returns the text that refers to it.
    std::string resource(const std::string& type, const Properties& properties);
    std::string file(const std::string& type, const std::string& path);
    std::string curve_texture(const Curve& curve, double factor);
    /// In Godot 3, the gradient's values must be from 0 to 1, and it cannot be stepped.
    std::string gradient_texture(const Curve& gradient, bool is_stepped = false);
    std::string image_texture(glm::ivec2 size, const char* format,
                              std::span<const std::uint8_t> bytes, bool smooth);

    /// The first node is the root, and the rest are its children. Characters that Godot reserves
    /// for paths are replaced in a name.
    [[nodiscard]] std::string claim_node_name(std::string wanted);
    void node(const std::string& name, const std::string& type, const Properties& properties);
    /// Adds an instance of a scene to the root, and sets properties of the scene's first child.
    void instance(const std::string& name, const std::string& scene, const std::string& child,
                  const Properties& properties);

    [[nodiscard]] std::string text() const;

    // These format values.
    [[nodiscard]] static std::string real(double number);
    [[nodiscard]] static std::string flag(bool value) { return value ? "true" : "false"; }
    [[nodiscard]] static std::string call(const std::string& type, std::span<const double> numbers);
    [[nodiscard]] static std::string vector(const glm::dvec3& v) {
        return call("Vector3", std::array{v.x, v.y, v.z});
    }
    [[nodiscard]] std::string reals(std::span<const double> numbers) const;
    [[nodiscard]] std::string transform(const glm::dmat3& axes, const glm::dvec3& origin) const;

private:
    [[nodiscard]] std::string id_of(int number) const;

    int resources_ = 0;
    std::string files_;
    std::string bodies_;
    std::string nodes_;
    std::string editable_;
    std::set<std::string> node_names_;
};

} // namespace mote
