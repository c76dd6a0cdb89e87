#pragma once

#include "export/engines/godot4/shader_writer.hpp"

namespace mote::godot4 {

/// Writes the mesh, the textures and the spatial shader that draw a renderer module.
class SurfaceWriter {
public:
    SurfaceWriter(ExportJob& job, TscnWriter& scene) : job_(job), scene_(scene) {}

    /// Textures that are no files, by the names that renderers give them.
    std::map<std::string, Frames> baked_textures;

    [[nodiscard]] static bool can_draw(const Module& renderer);
    /// Returns the properties of a GPUParticles3D. `file` names the shader.
    [[nodiscard]] TscnWriter::Properties write(const Effect& effect, PortableEmitterReader& reader,
                                               const Module& renderer, const std::string& file);

private:
    [[nodiscard]] std::string texture_functions(ShaderWriter& shader, ShaderWriter::Scope& scope,
                                                KeyName key, const std::string& name);
    [[nodiscard]] Frames frames_of(const ShaderWriter::Scope& scope, KeyName key, Alpha alpha);
    [[nodiscard]] std::string mesh_of(PortableEmitterReader& reader, const Module& renderer);
    /// Writes a file unless an identical one has been written, and returns its resource.
    [[nodiscard]] std::string add_file(const std::string& type, std::string_view kind,
                                       std::string_view extension, const std::string& bytes);

    ExportJob& job_;
    TscnWriter& scene_;
    std::map<std::string, std::string> files_;
};

} // namespace mote::godot4
