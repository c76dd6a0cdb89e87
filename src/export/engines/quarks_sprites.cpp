#include "export/engines/quarks_sprites.hpp"

#include "export/engines/appearance.hpp"
#include "export/engines/quarks_generators.hpp"
#include "export/writers/image_operations.hpp"

#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

#include <numeric>

namespace mote::quarks {
namespace {

using Kind = ExportWarning::Kind;

// These are the values of three.js's and three.quarks's own constants.
enum class RenderMode { Billboard = 0, Stretched = 1, Horizontal = 4, Vertical = 5 };
constexpr int normal_blending = 1;
constexpr int additive_blending = 2;
constexpr int multiply_blending = 4;
constexpr int double_side = 2;
constexpr int repeat_wrapping = 1000;
constexpr int clamp_to_edge_wrapping = 1001;
constexpr int linear_filter = 1006;
constexpr int trilinear_filter = 1008;

double mean_of(Range range) {
    return std::midpoint(range.min, range.max);
}

Range in_radians(Range degrees) {
    return {glm::radians(degrees.min), glm::radians(degrees.max)};
}

double mean_over_life(const std::function<double(double)>& value_at) {
    constexpr int count = 32;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        sum += value_at((i + 0.5) / count);
    }
    return sum / count;
}

/// Returns the mean speed at a fraction of a life of the mean length.
double speed_at(const PortableEmitter& portable, double phase) {
    const Range life = portable.launch.lifetime;
    return portable.mean_speed.at(phase * mean_of(life) / std::max(life.max, 1e-9)).x;
}

double mean_size(const PortableEmitter& portable) {
    const double scale = mean_over_life([&](double phase) { return portable.scale.at(phase).x; });
    return std::max(mean_of(portable.launch.size) * scale, 1e-6);
}

/// Returns how far a typical particle travels in the time of its streak, measured in its size.
double typical_streak(const PortableEmitter& portable) {
    const double speed = mean_over_life([&](double phase) { return speed_at(portable, phase); });
    return speed * (portable.sprite->stretch + portable.sprite->motion_blur) / mean_size(portable);
}

RenderMode render_mode(const PortableEmitter& portable) {
    switch (portable.sprite ? portable.sprite->facing : Sprite::Facing::Camera) {
    case Sprite::Facing::Velocity: return RenderMode::Stretched;
    case Sprite::Facing::Flat: return RenderMode::Horizontal;
    case Sprite::Facing::Upright: return RenderMode::Vertical;
    case Sprite::Facing::Camera: break;
    }
    // Only a stretched billboard streaks. It is seen edge-on when it flies at the camera, which is
    // too high a price for a short streak.
    return portable.sprite && portable.sprite->is_round && typical_streak(portable) > 1
               ? RenderMode::Stretched
               : RenderMode::Billboard;
}

bool is_stretched(const PortableEmitter& portable) {
    return render_mode(portable) == RenderMode::Stretched;
}

/// Returns the sprite's right and upper sides, measured in its size. The engine does not rotate a
/// stretched billboard, so that has its angle built in.
glm::dmat2 sides_of(const PortableEmitter& portable) {
    const bool is_turned = is_stretched(portable) && !portable.sprite->is_round;
    const double angle = is_turned ? glm::radians(mean_of(portable.angle)) : 0;
    const glm::dvec2 right{std::cos(angle), std::sin(angle)};
    return {right, portable.sprite->aspect * glm::dvec2{-right.y, right.x}};
}

/// Returns a stretched billboard's length at rest, measured in its size.
double rest_length(const PortableEmitter& portable) {
    return glm::length(glm::dvec2{0, 1} * sides_of(portable));
}

/// Returns where the corner of the texture at `uv` lies in the engine's quad.
glm::dvec2 corner_at(const PortableEmitter& portable, glm::dvec2 uv) {
    const glm::dmat2 sides = sides_of(portable);
    const glm::dvec2 centre = sides * -portable.sprite->pivot;
    const glm::dvec2 offset = sides * (uv - 0.5);
    if (!is_stretched(portable)) {
        return centre + offset;
    }
    // The engine's Y runs across the streak. Its X runs backward in lengths of the whole streak,
    // and is -0.5 at the particle.
    const double length = rest_length(portable);
    const double streak = typical_streak(portable);
    const double ahead = offset.y / length + (centre.y - streak / 2) / (length + streak);
    return {-0.5 - ahead, centre.x + offset.x};
}

Json quad_of(const PortableEmitter& portable) {
    Json positions = Json::array();
    Json uvs = Json::array();
    for (const glm::dvec2& uv : {glm::dvec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const glm::dvec2 corner = corner_at(portable, uv);
        positions.insert(positions.end(), {corner.x, corner.y, 0});
        uvs.insert(uvs.end(), {uv.x, uv.y});
    }
    return {{"type", "BufferGeometry"},
            {"data",
             {{"attributes",
               {{"position", {{"itemSize", 3}, {"type", "Float32Array"}, {"array", positions}}},
                {"uv", {{"itemSize", 2}, {"type", "Float32Array"}, {"array", uvs}}}}},
              {"index", {{"type", "Uint16Array"}, {"array", {0, 1, 2, 0, 2, 3}}}},
              // three.js sorts a layer's batches by this centre, which a pivot must not move.
              {"boundingSphere", {{"center", {0, 0, 0}}, {"radius", 1}}}}}};
}

/// Returns what is left of a sprite's brightness once motion blur has spread it over its streak.
double blur_dimming(const PortableEmitter& portable, double phase) {
    if (!is_stretched(portable)) {
        return 1;
    }
    const double speed = speed_at(portable, phase) / mean_size(portable);
    const double sharp_length = rest_length(portable) + speed * portable.sprite->stretch;
    return sharp_length / (sharp_length + speed * portable.sprite->motion_blur);
}

/// The engine's shader multiplies a particle's colour by the texel and does not premultiply the
/// product, so both must be premultiplied already.
glm::dvec4 vertex_color(const Sprite& sprite, const glm::dvec4& color) {
    if (sprite.blend == Sprite::Blend::Cutout) {
        // The alpha test is against 1, so that what passes leaves the canvas opaque.
        return {glm::dvec3{color}, color.a / std::max(sprite.cutoff, 1e-3)};
    }
    const double weight = sprite.blend == Sprite::Blend::Premultiplied ? 1 : color.a;
    return {glm::dvec3{color} * weight, color.a};
}

Curve color_over_life(const PortableEmitter& portable) {
    const auto color_at = [&](double phase) {
        return vertex_color(*portable.sprite, portable.color.at(phase)) *
               blur_dimming(portable, phase);
    };
    return fit_curve(color_at, 100, 0.02);
}

/// The colour over life includes the mean initial colour, so this is each particle's ratio to that.
/// It is the even range that runs from the darker particles to the brighter ones.
Json start_color(const PortableEmitter& portable) {
    const std::vector<glm::vec4>& colors = portable.launch.colors;
    if (std::ranges::adjacent_find(colors, std::not_equal_to{}) == colors.end()) {
        return color_range(glm::dvec4{1}, glm::dvec4{1});
    }
    const glm::dvec4 unit = glm::max(vertex_color(*portable.sprite, portable.launch.color), 1e-9);
    std::vector<glm::dvec4> ratios;
    std::ranges::transform(colors, std::back_inserter(ratios), [&](const glm::vec4& color) {
        return vertex_color(*portable.sprite, color) / unit;
    });
    std::ranges::sort(ratios, {}, [&](const glm::dvec4& ratio) { return glm::dot(ratio, unit); });
    const auto mean = [](auto first, auto last) {
        return std::accumulate(first, last, glm::dvec4{0}) / static_cast<double>(last - first);
    };
    const auto median = ratios.begin() + std::ssize(ratios) / 2;
    const glm::dvec4 middle = mean(ratios.begin(), ratios.end());
    // The means of an even range's two halves are half of its width apart.
    const glm::dvec4 half_width = mean(median, ratios.end()) - mean(ratios.begin(), median);
    glm::dvec4 limit = middle;
    if (portable.sprite->blend != Sprite::Blend::Add &&
        portable.sprite->blend != Sprite::Blend::Cutout) {
        limit.a = std::clamp(1 / unit.a - middle.a, 0.0, middle.a); // Coverage cannot exceed 1.
    }
    const glm::dvec4 reach = glm::min(glm::max(half_width, -limit), limit);
    return color_range(middle - reach, middle + reach);
}

/// Returns the tile over a particle's life: a ramp that stops at the last frame, or a sawtooth.
std::vector<Curve::Key> frame_keys(const Sprite& sprite, double frames_per_life) {
    const double end = sprite.loops ? sprite.frames : sprite.frames - 1;
    std::vector<Curve::Key> keys;
    for (double played = 0; played < frames_per_life && (sprite.loops || keys.empty());
         played += end) {
        const double reached = std::min(end, frames_per_life - played);
        keys.push_back({played / frames_per_life, glm::dvec4{0}});
        keys.push_back({(played + reached) / frames_per_life, glm::dvec4{reached}});
    }
    return keys;
}

void add_flipbook(ExportJob& job, const PortableEmitter& portable, Json& system) {
    const Sprite& sprite = *portable.sprite;
    const bool plays = sprite.frames > 1 && sprite.frames_per_life > 0;
    const bool holds_random_frame = sprite.random_frame && !plays;
    system.update(
        {{"startTileIndex", generator(Range{0, holds_random_frame ? sprite.frames - 1e-3 : 0})},
         {"uTileCount", sprite.cells.x},
         {"vTileCount", sprite.cells.y},
         {"blendTiles", plays && sprite.blends_frames}});
    if (!plays) {
        return;
    }
    constexpr double max_loops = 256; // Each is a piece of the curve.
    const double frames_per_life = sprite.loops
                                       ? std::min(sprite.frames_per_life, max_loops * sprite.frames)
                                       : sprite.frames_per_life;
    system["behaviors"].push_back(
        {{"type", "FrameOverLife"}, {"frame", generator(frame_keys(sprite, frames_per_life))}});
    if (frames_per_life < sprite.frames_per_life) {
        portable.warn(job, Kind::Approximated, "billboard", "its flipbook loops more slowly");
    }
    if (sprite.random_frame) {
        portable.warn(job, Kind::Dropped, "billboard", "its random_start");
    }
}

void add_rotation(ExportJob& job, const PortableEmitter& portable, Json& system) {
    const bool spins = portable.spin.min != 0 || portable.spin.max != 0;
    if (rotates(portable)) {
        system["startRotation"] = generator(in_radians(portable.angle));
        if (spins) {
            system["behaviors"].push_back(
                {{"type", "RotationOverLife"},
                 {"angularVelocity", generator(in_radians(portable.spin))}});
        }
    } else if (!portable.sprite->is_round && (spins || portable.angle.min < portable.angle.max)) {
        portable.warn(job, Kind::Approximated, "billboard",
                      "sprites that face along their velocity keep their mean start angle");
    }
}

void add_streak(ExportJob& job, const PortableEmitter& portable, Json& system) {
    const Sprite& sprite = *portable.sprite;
    const bool stretched = is_stretched(portable);
    if (stretched) {
        // The engine multiplies both factors by the particle's size.
        system["rendererEmitterSettings"] = {
            {"speedFactor", (sprite.stretch + sprite.motion_blur) / mean_size(portable)},
            {"lengthFactor", rest_length(portable)}};
    }
    for (const auto& [seconds, key] :
         {std::pair{sprite.stretch, "its stretch"}, {sprite.motion_blur, "its motion_blur"}}) {
        if (seconds > 0) {
            portable.warn(job, stretched ? Kind::Approximated : Kind::Dropped, "billboard",
                          std::string{key} + (stretched ? " grows with a particle's size" : ""));
        }
    }
}

/// The engine blends a flipbook's last frame into the next cell, so a loop needs its first frame
/// there. If the sheet is full, the texture's wrapping does that.
Image looped(const Sprite& sprite) {
    Image sheet = *sprite.sheet;
    const glm::ivec2 size = sheet.size / sprite.cells;
    const glm::ivec2 next =
        size * glm::ivec2{sprite.frames % sprite.cells.x, sprite.frames / sprite.cells.x};
    for (int y = 0; y < size.y && next.y < sheet.size.y; ++y) {
        std::copy_n(&sheet[{0, y}], size.x, &sheet[next + glm::ivec2{0, y}]);
    }
    return sheet;
}

} // namespace

bool rotates(const PortableEmitter& portable) {
    const auto is_set = [](Range range) { return range.min != 0 || range.max != 0; };
    return portable.sprite && !portable.sprite->is_round && !is_stretched(portable) &&
           (is_set(portable.angle) || is_set(portable.spin));
}

Range start_speed(const PortableEmitter& portable) {
    const double least = is_stretched(portable) ? 1e-4 : 0;
    return {std::max(portable.launch.speed.min, least), std::max(portable.launch.speed.max, least)};
}

std::string SpriteWriter::shared(const char* list, Json entry) {
    const auto [known, is_new] =
        uuids_.try_emplace(entry.dump(), list + std::to_string(file_[list].size()));
    if (is_new) {
        entry["uuid"] = known->second;
        file_[list].push_back(std::move(entry));
    }
    return known->second;
}

/// The pixels are written as numbers, which load without a browser.
std::string SpriteWriter::texture_of(const Sprite& sprite) {
    const bool loops = sprite.loops && sprite.frames > 1;
    Image upright = loops ? looped(sprite) : *sprite.sheet;
    flip_rows(upright);
    const std::string image = shared("images", {{"url",
                                                 {{"data", to_bytes(upright)},
                                                  {"width", upright.size.x},
                                                  {"height", upright.size.y},
                                                  {"type", "Uint8Array"}}}});
    return shared(
        "textures",
        {{"image", image},
         {"colorSpace", "srgb"},
         {"flipY", false},
         {"wrap", {clamp_to_edge_wrapping, loops ? repeat_wrapping : clamp_to_edge_wrapping}},
         {"magFilter", linear_filter},
         {"minFilter", trilinear_filter},
         {"generateMipmaps", true}});
}

std::string SpriteWriter::material_of(const Sprite& sprite) {
    const bool is_cutout = sprite.blend == Sprite::Blend::Cutout;
    Json material{{"type", "MeshBasicMaterial"},
                  {"color", 0xFFFFFF},
                  {"transparent", !is_cutout},
                  {"depthWrite", is_cutout},
                  {"alphaTest", is_cutout ? 1 : 0},
                  {"premultipliedAlpha", !is_cutout},
                  {"blending", sprite.blend == Sprite::Blend::Add        ? additive_blending
                               : sprite.blend == Sprite::Blend::Multiply ? multiply_blending
                                                                         : normal_blending},
                  {"side", double_side}};
    if (sprite.sheet) {
        material["map"] = texture_of(sprite);
    }
    return shared("materials", std::move(material));
}

void SpriteWriter::add(const PortableEmitter& portable, Json& system) {
    // An emitter that only carries sub-emitters keeps these, and its particles have no size.
    system.update({{"material", material_of(portable.sprite.value_or(Sprite{}))},
                   {"renderMode", render_mode(portable)},
                   {"rendererEmitterSettings", Json::object()},
                   {"layers", 1},
                   {"startColor", color_range(glm::dvec4{1}, glm::dvec4{1})},
                   {"startSize", generator(0)},
                   {"startRotation", generator(0)},
                   {"startTileIndex", generator(0)}});
    if (!portable.sprite) {
        return;
    }
    const Sprite& sprite = *portable.sprite;
    system.update({{"instancingGeometry", shared("geometries", quad_of(portable))},
                   {"renderOrder", sprite.layer},
                   {"startColor", start_color(portable)},
                   {"startSize", generator(portable.launch.size)}});
    system["behaviors"].push_back(
        {{"type", "ColorOverLife"}, {"color", gradient(color_over_life(portable))}});
    system["behaviors"].push_back(
        {{"type", "SizeOverLife"}, {"size", generator(portable.scale.keys)}});
    add_rotation(job_, portable, system);
    add_streak(job_, portable, system);
    add_flipbook(job_, portable, system);
    if (sprite.softness) {
        portable.warn(job_, Kind::Dropped, "billboard", "its softness");
    }
    if (sprite.blend == Sprite::Blend::Alpha || sprite.blend == Sprite::Blend::Premultiplied) {
        portable.warn(job_, Kind::Approximated, "billboard", "it is not sorted by depth");
    }
}

} // namespace mote::quarks
