#include "export/engines/looks.hpp"

#include "export/pixels.hpp"
#include "export/sheet.hpp"
#include "render/sky.hpp"

#include <glm/geometric.hpp>

namespace mote {
namespace {

/// Follows a function with as few keys as keep within a few hundredths of it.
Curve traced(const std::function<glm::dvec4(double)>& value_at) {
    constexpr int intervals = 100;
    std::vector<Curve::Key> all;
    glm::dvec4 height{1e-9};
    for (int i = 0; i <= intervals; ++i) {
        all.push_back({i / double{intervals}, value_at(i / double{intervals})});
        height = glm::max(height, glm::abs(all.back().value));
    }
    Curve curve{{all.front(), all.back()}, false};
    const auto error = [&](const Curve::Key& key) {
        return glm::length((curve.at(key.t) - key.value) / (0.02 * height + glm::abs(key.value)));
    };
    for (auto worst = std::ranges::max(all, {}, error); error(worst) > 0.04;
         worst = std::ranges::max(all, {}, error)) {
        curve.keys.insert(std::ranges::upper_bound(curve.keys, worst.t, {}, &Curve::Key::t), worst);
    }
    return curve;
}

Image profile_picture(bool square) {
    constexpr int side = 32;
    Image image = blank_image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 offset = (glm::vec2{x, y} + 0.5F) * (2.0F / side) - 1.0F;
            const float inside = std::max(1 - glm::dot(offset, offset), 0.0F);
            image[{x, y}] = glm::vec4{square ? 1 : inside * inside};
        }
    }
    return image;
}

Frames frames_of(Job& job, Reading& reading, const Module& billboard) {
    const bool square = reading.text(billboard, "profile") == "square";
    if (!billboard.sets("texture")) {
        return {profile_picture(square)};
    }
    const std::string& form = reading.text(billboard, "texture_alpha");
    const auto source = or_fail(
        job.assets.frames(reading.text(billboard, "texture"),
                          form == "premultiplied" ? Alpha::Premultiplied : Alpha::Straight));
    Frames frames =
        cut_into_cells(*source, billboard.sets("sheet")
                                    ? glm::ivec2{glm::round(reading.vector(billboard, "sheet"))}
                                    : glm::ivec2{1});
    if (billboard.sets("frame") && !std::get<Quantity>(billboard["frame"]).varies()) {
        frames = {frames[std::min(static_cast<std::size_t>(reading.number(billboard, "frame")),
                                  frames.size() - 1)]};
    }
    for (Image& frame : form == "brightness" ? std::span{frames} : std::span<Image>{}) {
        for (glm::vec4& pixel : frame.pixels) {
            const float brightness = std::clamp(std::max({pixel.r, pixel.g, pixel.b}), 1e-9F, 1.0F);
            pixel = glm::vec4{glm::vec3{pixel} / brightness, 1} * std::pow(brightness, 1 / 2.2F);
        }
    }
    return frames;
}

/// Paints the gradient map into the frames, and gives the factor by which they were dimmed to fit.
double apply_gradient_map(Frames& frames, Reading& reading, const Module& billboard) {
    if (!billboard.sets("gradient_map")) {
        return 1;
    }
    const Curve map =
        traced([&](double level) { return reading.at(billboard, "gradient_map", level); });
    double peak = 1;
    std::ranges::for_each(map.keys, [&](const Curve::Key& key) {
        peak = std::max({peak, key.value.r, key.value.g, key.value.b});
    });
    for (Image& frame : frames) {
        for (glm::vec4& pixel : frame.pixels) {
            const glm::dvec4 mapped = map.at(glm::dot(glm::vec3{pixel}, {0.2126, 0.7152, 0.0722}));
            pixel = glm::dvec4{glm::dvec3{mapped} / peak, 1} * mapped.a * double{pixel.a};
        }
    }
    return peak;
}

/// An engine's sprites glow, so one that is lit takes about the light that the stage gave it.
glm::dvec3 stage_light(const Scenery& stage, Reading& reading, const Module& billboard,
                       double phase) {
    if (!billboard.sets("lit")) {
        return glm::dvec3{1};
    }
    reading.approximate(billboard, "it is not lit, but tinted by the stage's light");
    const SkyColors sky = colors_of(stage.sky);
    const glm::dvec3 light = glm::dvec3{stage.ambient.value_or(glm::dvec4{sky.ambient, 1})} +
                             0.6 * glm::dvec3{stage.sunlight.value_or(glm::dvec4{sky.sunlight, 1})};
    return glm::mix(glm::dvec3{1}, light, reading.at(billboard, "lit", phase).x);
}

void read_blend(Reading& reading, const Module& billboard, Spray& spray) {
    const std::string& blend = reading.text(billboard, "blend");
    spray.sprite->blend = blend == "additive"   ? Sprite::Blend::Add
                          : blend == "multiply" ? Sprite::Blend::Multiply
                                                : Sprite::Blend::Alpha;
    if (blend == "premultiplied" || blend == "cutout") {
        reading.approximate(billboard, "it is blended by alpha, in place of " + blend);
    }
    for (Curve::Key& key : spray.color.keys) {
        glm::dvec4& color = key.value;
        if (blend == "premultiplied") {
            const double alpha =
                std::clamp(std::max({color.r, color.g, color.b, color.a}), 1e-6, 1.0);
            color = {glm::dvec3{color} / alpha, alpha};
        }
        color = {glm::dvec3{color} * (blend == "additive" ? std::max(color.a, 1.0) : 1),
                 std::min(color.a, 1.0)};
    }
}

void read_facing(Reading& reading, const Module& billboard, const Abilities& abilities,
                 Sprite& sprite) {
    const auto& facing = std::get<std::string>(billboard["facing"]);
    if ((facing == "velocity" && abilities.velocity_facing) ||
        (facing == "flat" && !billboard.sets("axis"))) {
        reading.take(billboard, {"facing"});
        sprite.facing = facing == "flat" ? Sprite::Facing::Flat : Sprite::Facing::Velocity;
    }
    sprite.aspect = billboard.sets("aspect") ? reading.number(billboard, "aspect") : 1;
    reading.take(billboard, {"motion_blur"});
    if (billboard["motion_blur"] != Value{Quantity::constant(0)}) {
        reading.losses.push_back(
            {Loss::Kind::Dropped, reading.emitter.name, "billboard", "its motion_blur"});
    }
}

} // namespace

Sprite sprite_of(Frames frames) {
    constexpr int longest_side = 1024; // Most engines' files hold it as text.
    const int columns = columns_for(frames.size());
    for (Image& frame : frames) {
        while (columns * std::max(frame.size.x, frame.size.y) > longest_side &&
               frame.size != glm::ivec2{1}) {
            frame = halved(frame);
        }
        frame = encoded(std::move(frame), AlphaForm::Straight, Blending::Linear);
    }
    auto sheet = std::make_shared<const Image>(tiled(frames, columns));
    return {.sheet = sheet,
            .cells = sheet->size / frames.front().size,
            .frames = static_cast<int>(frames.size())};
}

void read_looks(Job& job, Reading& reading, const Abilities& abilities, double life_share,
                Spray& spray) {
    const auto over_life = [&](const char* type, const char* key, const glm::dvec4& start) {
        const std::vector<const Module*> modules = reading.take_all(type);
        return traced([&](double phase) {
            glm::dvec4 value = start;
            std::ranges::for_each(modules, [&](const Module* module) {
                value *= reading.at(*module, key, phase * life_share);
            });
            return value;
        });
    };
    spray.scale = over_life("size_over_life", "scale", glm::dvec4{1});
    spray.color = over_life("color_over_life", "color", spray.launch.color);
    for (const Module* spin : reading.take_all("spin")) {
        spray.angle = reading.range(*spin, "angle");
        spray.spin = reading.range(*spin, "rate");
    }

    const auto billboard =
        std::ranges::find_if(reading.emitter.renderers, [](const Module& renderer) {
            return renderer.type == find_module_type("billboard") &&
                   renderer["blend"] != Value{"distort"};
        });
    if (billboard == reading.emitter.renderers.end()) {
        return;
    }
    Frames frames = frames_of(job, reading, *billboard);
    const double dimmed = apply_gradient_map(frames, reading, *billboard);
    spray.color = traced([&](double phase) {
        return spray.color.at(phase) *
               glm::dvec4{
                   dimmed * stage_light(job.effect.stage, reading, *billboard, phase * life_share),
                   1};
    });
    const glm::ivec2 full_size = frames.front().size;
    Sprite& sprite = spray.sprite.emplace(sprite_of(std::move(frames)));
    if (sprite.sheet->size / sprite.cells != full_size) {
        reading.approximate(*billboard, "its texture is scaled down");
    }
    sprite.layer = static_cast<int>(reading.number(*billboard, "layer"));
    sprite.softness = billboard->sets("softness")
                          ? std::optional{reading.number(*billboard, "softness")}
                          : std::nullopt;
    sprite.random_frame = abilities.random_frame && reading.flag(*billboard, "random_start");
    read_blend(reading, *billboard, spray);
    read_facing(reading, *billboard, abilities, sprite);
}

} // namespace mote
