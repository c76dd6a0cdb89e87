#pragma once

#include "effect/model/image_export_settings.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

// Every default in this file is part of the file format.

struct BundleExport {
    bool spirv = true;
    bool game_textures = false;

    bool operator==(const BundleExport&) const = default;
};

struct HtmlExport {
    std::optional<double> still_time;

    bool operator==(const HtmlExport&) const = default;
};

struct PointsExport {
    enum class Format { All, Ply, Csv, Pcache };

    Format format = Format::All;
    std::optional<double> time;
    std::uint32_t frames = 1;
    double fps = 30;

    bool operator==(const PointsExport&) const = default;
};

struct VatExport {
    double fps = 30;
    double start = 0;
    std::optional<double> length;

    bool operator==(const VatExport&) const = default;
};

struct VdbExport {
    enum class Up { Z, Y };

    double fps = 24;
    double start = 0;
    std::optional<double> length;
    Up up = Up::Z;
    bool velocity = true;

    bool operator==(const VdbExport&) const = default;
};

struct FieldExport {
    enum class Format { All, Fga, Vf };

    Format format = Format::All;
    std::optional<double> time;
    std::optional<double> length;
    std::uint32_t max_resolution = 64;

    bool operator==(const FieldExport&) const = default;
};

struct EngineExport {
    enum class StandIn { None, Flipbook };

    StandIn stand_in = StandIn::None;

    bool operator==(const EngineExport&) const = default;
};

/// Every export target, as `X(name, settings type, needs a GPU, is a bake, title, description)`.
/// The name is the target's key in a file and its value for `--to`. A target consists of its line
/// here, a function `export_<name>` under src/export and, for a new settings type, a `settings_of`
/// in export_settings.cpp.
// clang-format off
#define MOTE_FOR_EACH_EXPORT_TARGET(X) \
    X(bundle, BundleExport, false, false, "Bundle", \
      "The effect and all of its assets, for libmote, Godot or the web. It plays exactly as it does here.") \
    X(html, HtmlExport, true, true, "Web page", \
      "One file that plays the effect in a browser, to send to someone or to put on a site.") \
    X(flipbook, FlipbookExport, true, true, "Flipbook", \
      "A sprite sheet of frames, for Unity, Unreal and any 2D engine.") \
    X(frames, FramesExport, true, true, "Frames", \
      "An image sequence or a video, seen through the saved view.") \
    X(points, PointsExport, true, true, "Points", \
      "The particles of one or more moments, as point data.") \
    X(vat, VatExport, true, true, "Vertex animation", \
      "Meshes and vertex animation textures of particles, cloth and fracture, with shaders that play them.") \
    X(vdb, VdbExport, true, true, "OpenVDB", \
      "The gas as a sequence of OpenVDB volumes, for Blender and other renderers.") \
    X(field, FieldExport, true, true, "Vector field", \
      "The velocity of the gas, for Unreal's Niagara and Unity's VFX Graph.") \
    X(godot4, EngineExport, true, false, "Godot 4", "A scene of GPUParticles3D nodes, for Godot 4.4 or later. The Godot add-on plays a bundle exactly.") \
    X(godot3, EngineExport, true, false, "Godot 3", \
      "A scene of Particles nodes, for the GLES3 renderer.") \
    X(quarks, EngineExport, true, false, "three.quarks", "A particle system for three.js.")
// clang-format on

/// The settings of every target, each in a member with the target's name.
struct ExportSettings {
#define MOTE_MEMBER(name, Type, ...) Type name;
    MOTE_FOR_EACH_EXPORT_TARGET(MOTE_MEMBER)
#undef MOTE_MEMBER

    bool operator==(const ExportSettings&) const = default;
};

/// Calls `visit(name, settings)` on each target.
template <class Exports, class Visit>
void for_each_target(Exports& all, const Visit& visit) {
#define MOTE_VISIT(name, ...) visit(std::string_view{#name}, all.name);
    MOTE_FOR_EACH_EXPORT_TARGET(MOTE_VISIT)
#undef MOTE_VISIT
}

} // namespace mote
