#pragma once

#include "export/engines/portable_emitter_reader.hpp"
#include "export/engines/tscn_writer.hpp"

namespace mote::godot4 {

/// Returns a file of the folder `shaders`.
[[nodiscard]] std::string_view shader_file(std::string_view name);

/// Returns a number or a vector in Godot's shading language.
[[nodiscard]] std::string literal(const glm::dvec4& value, int components);
[[nodiscard]] inline std::string literal(double value) {
    return literal(glm::dvec4{value}, 1);
}

/// Writes one Godot shader from the parts of a template, which start with a line `== name`.
///
///     $key             the module's value for that key, or a variable. `~` ends the name
///     [key] line       only if the key is set or true, or the variable is not empty. `[!key]`
///     negates [key=a|b] line   only if the choice is one of those > name           another part
///
/// A key counts as read only when a line uses it, so the export reports all others as dropped. No
/// text that a user typed appears in the shader.
class ShaderWriter {
public:
    enum class Kind { Process, Surface };
    using Variables = std::map<std::string, std::string, std::less<>>;

    /// Where `$key` finds its value.
    struct Scope {
        PortableEmitterReader& reader;
        const Module& module;
        Variables variables{};
        /// The texture whose copies of the sampling keys are meant.
        KeyName texture = group_keys::surface::texture;
    };

    ShaderWriter(Kind kind, const Effect& effect, TscnWriter& scene)
        : kind_(kind), effect_(effect), scene_(scene) {}

    [[nodiscard]] static bool has_part(Kind kind, std::string_view name);
    [[nodiscard]] std::string expand(std::string_view part, const Scope& scope, int indent = 0);

    /// Declares a texture, and returns its name.
    std::string add_texture(const std::string& name, std::string_view hints,
                            const std::string& resource);
    /// Declares a curve over 0 to 1 as a texture, and returns its name.
    std::string add_curve(const std::string& name, const Curve& curve, bool is_stepped = false);
    void set_parameter(const std::string& name, const std::string& resource);
    /// Returns the code for the seconds into the effect's schedule at a time.
    [[nodiscard]] std::string schedule_seconds(const std::string& time) const;

    /// Writes the part `shader` to a file, and returns a ShaderMaterial that uses it.
    [[nodiscard]] std::string finish(ExportJob& job, const std::string& file, Scope scope,
                                     TscnWriter::Properties properties = {});

private:
    [[nodiscard]] bool holds(std::string_view condition, const Scope& scope);
    [[nodiscard]] std::string substitute(std::string_view line, const Scope& scope);
    [[nodiscard]] static const Parameter& find_key(std::string_view name, const Scope& scope);
    [[nodiscard]] bool can_translate(const Quantity& quantity, const Parameter& parameter) const;
    [[nodiscard]] std::string value_of(const Parameter& parameter, const Scope& scope);
    [[nodiscard]] std::string sample_of(const Quantity& quantity, const Parameter& parameter,
                                        const Scope& scope, const std::string& name);
    [[nodiscard]] std::string curve_of(const Quantity& quantity, const Parameter& parameter,
                                       const Scope& scope, const std::string& name);
    [[nodiscard]] std::string add_uniform(const std::string& name, const glm::dvec4& value,
                                          int components);
    [[nodiscard]] std::uint32_t salt_of(const Module& module) const;

    Kind kind_;
    const Effect& effect_;
    TscnWriter& scene_;
    std::string uniforms_;
    std::set<std::string> names_;
    TscnWriter::Properties parameters_;
    std::map<std::pair<const Module*, const Parameter*>, std::string> values_;
};

} // namespace mote::godot4
