#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace mote {

// Every default in this file is part of the file format.

/// How a picture's file holds alpha.
enum class AlphaForm { Premultiplied, Straight, Additive };
/// Whether whatever shows it blends light, or sRGB values.
enum class Blending { Linear, Srgb };

struct BundleExport {
    bool operator==(const BundleExport&) const = default;
};

struct FlipbookExport {
    enum class Format { Png, Exr };
    enum class Seam { Auto, On, Off };
    enum class Framing { Fit, Camera };

    Format format = Format::Png;
    std::uint32_t frames = 64;
    std::optional<std::uint32_t> columns;
    glm::dvec2 size{256, 256};
    std::optional<double> start;
    std::optional<double> length;
    Seam seamless = Seam::Auto;
    Framing framing = Framing::Fit;
    AlphaForm alpha = AlphaForm::Premultiplied;
    Blending blending = Blending::Linear;
    bool tone_map = false;
    bool motion_vectors = false;
    bool green_down = false;

    bool operator==(const FlipbookExport&) const = default;
};

struct FramesExport {
    enum class Format { Png, Exr, Mp4, Gif };

    Format format = Format::Png;
    glm::dvec2 size{1280, 720};
    double fps = 30;
    double start = 0;
    std::optional<double> length;
    AlphaForm alpha = AlphaForm::Straight;
    Blending blending = Blending::Srgb;
    bool tone_map = true;
    bool stage = false;

    bool operator==(const FramesExport&) const = default;
};

struct PointsExport {
    enum class Format { All, Ply, Csv, Pcache };

    Format format = Format::All;
    std::optional<double> time;
    std::uint32_t frames = 1;
    double fps = 30;

    bool operator==(const PointsExport&) const = default;
};

struct EngineExport {
    enum class StandIn { None, Flipbook };

    StandIn stand_in = StandIn::None;

    bool operator==(const EngineExport&) const = default;
};

struct ExportSettings {
    BundleExport bundle;
    FlipbookExport flipbook;
    FramesExport frames;
    PointsExport points;
    EngineExport godot4;
    EngineExport godot3;
    EngineExport quarks;

    bool operator==(const ExportSettings&) const = default;
};

/// Calls `visit(name, settings)` on each target.
template <class Exports, class Visit>
void for_each_target(Exports& all, const Visit& visit) {
    using std::literals::operator""sv;
    visit("bundle"sv, all.bundle);
    visit("flipbook"sv, all.flipbook);
    visit("frames"sv, all.frames);
    visit("points"sv, all.points);
    visit("godot4"sv, all.godot4);
    visit("godot3"sv, all.godot3);
    visit("quarks"sv, all.quarks);
}

} // namespace mote
