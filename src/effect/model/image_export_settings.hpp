#pragma once

#include "effect/model/parameter.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace mote {

// Every default in this file is part of the file format.

/// How an exported image stores alpha.
enum class AlphaForm { Premultiplied, Straight, Additive };
/// Whether the program that displays the export blends linear colour or sRGB values.
enum class Blending { Linear, Srgb };

/// What one channel of a flipbook's packed sheet holds.
enum class PackedChannel {
    None,
    Alpha,
    Brightness,
    Emission,
    Temperature,
    Depth,
    NormalX,
    NormalY,
    MotionX,
    MotionY,
    Right,
    Top,
    Back,
    Left,
    Bottom,
    Front
};

struct FlipbookExport {
    enum class Format { Png, Exr };
    enum class Seam { Auto, On, Off };
    enum class Framing { Fit, Camera };

    static constexpr Range crop_range{-1, 0.45};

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
    std::string palette;
    std::string outline;

    std::string emitters;
    glm::dvec2 crop_x{0};
    glm::dvec2 crop_y{0};
    bool trim = true;
    double time_ease = 1;
    std::uint32_t supersampling = 1;
    double exposure = 0;

    bool six_way = false;
    bool normals = false;
    bool depth = false;
    bool emission = false;
    bool temperature = false;
    PackedChannel pack_red = PackedChannel::None;
    PackedChannel pack_green = PackedChannel::None;
    PackedChannel pack_blue = PackedChannel::None;
    PackedChannel pack_alpha = PackedChannel::None;

    [[nodiscard]] std::array<PackedChannel, 4> packed() const {
        return {pack_red, pack_green, pack_blue, pack_alpha};
    }

    bool operator==(const FlipbookExport&) const = default;
};

[[nodiscard]] std::string name_of(PackedChannel channel);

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
    std::string palette;
    std::string outline;

    bool operator==(const FramesExport&) const = default;
};

} // namespace mote
