#include "export/json_text.hpp"
#include "export/picture_file.hpp"
#include "export/pixels.hpp"
#include "export/sheet.hpp"
#include "runtime/image_file.hpp"

#include <fmt/core.h>

namespace mote {
namespace {

Json size_of(glm::ivec2 size) {
    return {{"w", size.x}, {"h", size.y}};
}

Json rectangle(glm::ivec2 corner, glm::ivec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

/// TexturePacker's hash form. The pivot is the effect's origin.
Json atlas_of(const BakedSheet& sheet, const std::string& stem, int columns) {
    const glm::ivec2 cell = sheet.frames.front().size;
    const glm::vec4 origin = View{sheet.camera, cell}.world_to_clip[3];
    const glm::vec2 pivot =
        origin.w > 0 ? 0.5F + glm::vec2{origin.x, -origin.y} / (2 * origin.w) : glm::vec2{0.5};
    const Json point{{"x", std::round(pivot.x * 1e4) / 1e4},
                     {"y", std::round(pivot.y * 1e4) / 1e4}};
    Json atlas;
    for (int index = 0; index < std::ssize(sheet.frames); ++index) {
        const std::string name = fmt::format("{}_{:04}.png", stem, index);
        atlas["frames"][name] = {
            {"frame", rectangle(cell * glm::ivec2{index % columns, index / columns}, cell)},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", rectangle({0, 0}, cell)},
            {"sourceSize", size_of(cell)},
            {"anchor", point},
            {"pivot", point}};
        atlas["animations"][stem].push_back(name);
    }
    return atlas;
}

/// Gives the motion, in cells a frame, that full scale stands for.
float write_motion(Job& job, BakedSheet& sheet, const std::string& name, int columns) {
    float most = 1e-6F;
    for (const Image& frame : sheet.motion) {
        for (const glm::vec4& pixel : frame.pixels) {
            most = std::max({most, std::abs(pixel.x), std::abs(pixel.y)});
        }
    }
    Image vectors = tiled(sheet.motion, columns);
    const glm::vec2 scale =
        glm::vec2{0.5, job.effect.exports.flipbook.green_down ? -0.5 : 0.5} / most;
    for (glm::vec4& pixel : vectors.pixels) {
        pixel = {0.5F + glm::vec2{pixel} * scale, 0, 1};
    }
    job.output.write(name, or_fail(encode_deep_png(vectors)));
    for_each_emitter(job.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        if (std::ranges::count(emitter.renderers, Drawing::Volume,
                               [](const Module& one) { return one.type->drawing; }) > 0) {
            job.losses.push_back(
                {Loss::Kind::Dropped, emitter.name, "volume", "it has no motion vectors"});
        }
    });
    return most;
}

} // namespace

void export_flipbook(Job& job) {
    const FlipbookExport& settings = job.effect.exports.flipbook;
    const auto frames = static_cast<int>(settings.frames);
    const int columns =
        settings.columns ? static_cast<int>(*settings.columns) : columns_for(settings.frames);
    const glm::ivec2 grid{columns, (frames + columns - 1) / columns};
    const glm::ivec2 size = grid * glm::ivec2{glm::round(settings.size)};
    if (std::max(size.x, size.y) > longest_image_side) {
        throw ExportFailure{"",
                            fmt::format("the sheet would be {}x{}, and the most is {} a side",
                                        size.x, size.y, longest_image_side),
                            "Use fewer frames or smaller cells"};
    }

    job.phase = {0, 0.9};
    BakedSheet sheet = bake_sheet(job, settings);
    job.phase = {0.9, 1};
    const bool exr = settings.format == FlipbookExport::Format::Exr;
    const AlphaForm alpha = exr ? AlphaForm::Premultiplied : settings.alpha;
    const std::string image = job.stem + (exr ? "_sheet.exr" : "_sheet.png");
    for (Image& frame : exr ? std::span<Image>{} : sheet.frames) {
        frame = encoded(std::move(frame), alpha, settings.blending);
    }
    const Image whole = tiled(sheet.frames, columns);
    job.output.write(
        image, or_fail(exr ? encode_exr(whole, Channels::Rgba)
                           : encode_png(whole, alpha == AlphaForm::Additive ? Channels::Rgb
                                                                            : Channels::Rgba)));
    job.progress(0.5);

    Json own{
        {"name", job.effect.name},
        {"columns", grid.x},
        {"rows", grid.y},
        {"frames", frames},
        {"fps", 1 / sheet.frame_seconds()},
        {"start", sheet.start},
        {"loop", sheet.seamless},
        {"alpha",
         std::array{"premultiplied", "straight", "additive"}.at(static_cast<std::size_t>(alpha))},
        {"blending", exr || settings.blending == Blending::Linear ? "linear" : "srgb"},
        {"camera",
         {{"position", triple(sheet.camera.position)}, {"target", triple(sheet.camera.target)}}}};
    own["camera"][sheet.camera.height ? "height" : "fov"] =
        sheet.camera.height.value_or(sheet.camera.fov);
    if (settings.motion_vectors) {
        const std::string name = job.stem + "_motion.png";
        own["motion"] = {{"image", name},
                         {"scale", write_motion(job, sheet, name, columns)},
                         {"green", settings.green_down ? "down" : "up"}};
    }
    Json atlas = atlas_of(sheet, job.stem, columns);
    atlas["meta"] = {{"app", "Mote"},
                     {"version", "1.0"},
                     {"image", image},
                     {"format", exr ? "RGBA32F" : "RGBA8888"},
                     {"size", size_of(size)},
                     {"scale", "1"},
                     {"mote", own}};
    job.output.write(job.stem + "_sheet.json", text_of(atlas, 2));
}

} // namespace mote
