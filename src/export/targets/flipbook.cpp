#include "assets/image_file.hpp"
#include "export/baking/flipbook_baker.hpp"
#include "export/writers/image_operations.hpp"
#include "export/writers/image_writer.hpp"
#include "export/writers/json_text.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

Json size_of(glm::ivec2 size) {
    return {{"w", size.x}, {"h", size.y}};
}

Json rectangle(glm::ivec2 corner, glm::ivec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

/// Returns an atlas in TexturePacker's hash format. The pivot is the effect's origin.
Json atlas_of(const BakedFlipbook& flipbook, const std::string& stem, int columns) {
    const glm::ivec2 cell = flipbook.frames.front().size;
    const glm::vec4 origin = View{flipbook.camera, cell}.world_to_clip[3];
    const glm::vec2 pivot =
        origin.w > 0 ? 0.5F + glm::vec2{origin.x, -origin.y} / (2 * origin.w) : glm::vec2{0.5};
    const Json point{{"x", std::round(pivot.x * 1e4) / 1e4},
                     {"y", std::round(pivot.y * 1e4) / 1e4}};
    Json atlas;
    for (int index = 0; index < std::ssize(flipbook.frames); ++index) {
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

/// Writes the motion vectors, and returns the motion, in cells per frame, that the full range
/// stands for.
float write_motion(ExportJob& job, BakedFlipbook& flipbook, const std::string& name, int columns) {
    float max_motion = 1e-6F;
    for (const Image& frame : flipbook.motion) {
        for (const glm::vec4& pixel : frame.pixels) {
            max_motion = std::max({max_motion, std::abs(pixel.x), std::abs(pixel.y)});
        }
    }
    Image vectors = tiled(flipbook.motion, columns);
    const glm::vec2 scale =
        glm::vec2{0.5, job.effect.exports.flipbook.green_down ? -0.5 : 0.5} / max_motion;
    for (glm::vec4& pixel : vectors.pixels) {
        pixel = {0.5F + glm::vec2{pixel} * scale, 0, 1};
    }
    job.output.write(name, or_fail(encode_png16(vectors)));
    for_each_emitter(job.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        for (const Module& renderer : emitter.renderers) {
            if (renderer.has(Trait::NoMotionVectors)) {
                job.warnings.push_back({ExportWarning::Kind::Dropped, emitter.name,
                                        renderer.type->id, "it has no motion vectors"});
            }
        }
    });
    return max_motion;
}

} // namespace

void export_flipbook(ExportJob& job) {
    const FlipbookExport& settings = job.effect.exports.flipbook;
    const auto frames = static_cast<int>(settings.frames);
    const int columns =
        settings.columns ? static_cast<int>(*settings.columns) : columns_for(settings.frames);
    const glm::ivec2 grid{columns, (frames + columns - 1) / columns};
    const glm::ivec2 size = grid * glm::ivec2{glm::round(settings.size)};
    if (std::max(size.x, size.y) > max_image_side) {
        throw ExportFailure{"",
                            fmt::format("the sheet would be {}x{}, and the most is {} a side",
                                        size.x, size.y, max_image_side),
                            "Use fewer frames or smaller cells"};
    }

    job.phase = {0, 0.9};
    BakedFlipbook flipbook = bake_flipbook(job, settings);
    job.phase = {0.9, 1};
    const bool exr = settings.format == FlipbookExport::Format::Exr;
    const AlphaForm alpha = exr ? AlphaForm::Premultiplied : settings.alpha;
    const std::string image = job.stem + (exr ? "_sheet.exr" : "_sheet.png");
    for (Image& frame : exr ? std::span<Image>{} : flipbook.frames) {
        frame = encoded_for_file(std::move(frame), alpha, settings.blending);
    }
    const Image sheet = tiled(flipbook.frames, columns);
    job.output.write(
        image, or_fail(exr ? encode_exr(sheet, Channels::Rgba)
                           : encode_png(sheet, alpha == AlphaForm::Additive ? Channels::Rgb
                                                                            : Channels::Rgba)));
    job.progress(0.5);

    Json metadata{{"name", job.effect.name},
                  {"columns", grid.x},
                  {"rows", grid.y},
                  {"frames", frames},
                  {"fps", 1 / flipbook.frame_seconds()},
                  {"start", flipbook.start},
                  {"loop", flipbook.seamless},
                  {"alpha", std::array{"premultiplied", "straight", "additive"}.at(
                                static_cast<std::size_t>(alpha))},
                  {"blending", exr || settings.blending == Blending::Linear ? "linear" : "srgb"},
                  {"camera",
                   {{"position", json_vector(flipbook.camera.position)},
                    {"target", json_vector(flipbook.camera.target)}}}};
    metadata["camera"][flipbook.camera.height ? "height" : "fov"] =
        flipbook.camera.height.value_or(flipbook.camera.fov);
    const std::string motion = job.stem + "_motion.png";
    if (settings.motion_vectors) {
        metadata["motion"] = {{"image", motion},
                              {"scale", write_motion(job, flipbook, motion, columns)},
                              {"green", settings.green_down ? "down" : "up"}};
    }
    Json atlas = atlas_of(flipbook, job.stem, columns);
    atlas["meta"] = {{"app", "Mote"},         {"version", "1.0"},
                     {"image", image},        {"format", exr ? "RGBA32F" : "RGBA8888"},
                     {"size", size_of(size)}, {"scale", "1"},
                     {"mote", metadata}};
    const std::string copies = job.output.copy_for_interim(job.output.names());
    const std::string name = job.stem + "_sheet.json";
    job.output.write(name, json_text(atlas, 2));

    atlas["meta"]["image"] = copies + image;
    if (settings.motion_vectors) {
        atlas["meta"]["mote"]["motion"]["image"] = copies + motion;
    }
    job.output.write_interim(name, json_text(atlas, 2));
}

} // namespace mote
