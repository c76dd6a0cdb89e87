#pragma once

#include "core/curve.hpp"
#include "core/image.hpp"

#include <glm/mat3x3.hpp>

#include <set>
#include <span>
#include <string>
#include <vector>

namespace mote {

/// The text of a Godot scene, in the spelling of Godot 3 or 4.
class SceneText {
public:
    using Properties = std::vector<std::pair<std::string, std::string>>;

    explicit SceneText(int major) : four(major == 4) {}

    const bool four;

    /// Of the two spellings of something, this version's.
    [[nodiscard]] std::string either(const char* in_3, const char* in_4) const {
        return four ? in_4 : in_3;
    }

    // Each gives what refers to it.
    std::string resource(const std::string& type, const Properties& properties);
    std::string file(const std::string& type, const std::string& path);
    std::string curve_texture(const Curve& curve, double factor);
    /// Its values are from 0 to 1.
    std::string gradient_texture(const Curve& gradient);
    std::string image_texture(glm::ivec2 size, const char* format,
                              std::span<const std::uint8_t> bytes, bool smooth);

    /// The first is the root, and the rest are its children. Godot's signs for paths are left out
    /// of a name.
    [[nodiscard]] std::string claim_node_name(std::string wanted);
    void node(const std::string& name, const std::string& type, const Properties& properties);

    [[nodiscard]] std::string text() const;

    // Values.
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
    std::set<std::string> node_names_;
};

} // namespace mote
