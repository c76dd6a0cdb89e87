#include "effect/activity.hpp"
#include "export/picture_file.hpp"
#include "export/piped_program.hpp"
#include "export/pixels.hpp"
#include "export/take.hpp"

#include <fmt/core.h>

namespace mote {
namespace {

std::vector<std::string> ffmpeg_command(const FramesExport& settings, glm::ivec2 size,
                                        const std::filesystem::path& file) {
    std::vector<std::string> words{"ffmpeg",
                                   "-loglevel",
                                   "error",
                                   "-f",
                                   "rawvideo",
                                   "-pixel_format",
                                   "rgb0",
                                   "-video_size",
                                   fmt::format("{}x{}", size.x, size.y),
                                   "-framerate",
                                   fmt::format("{}", settings.fps),
                                   "-i",
                                   "pipe:0"};
    if (settings.format == FramesExport::Format::Gif) {
        words.insert(words.end(), {"-filter_complex",
                                   "split[a][b];[a]palettegen[colors];[b][colors]paletteuse"});
    } else {
        // Players want even sides, and this pixel format.
        words.insert(words.end(),
                     {"-vf",
                      "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
                      "-colorspace", "bt709", "-movflags", "+faststart"});
    }
    words.push_back("file:" + file.string());
    return words;
}

} // namespace

void export_frames(Job& job) {
    const FramesExport& settings = job.effect.exports.frames;
    const glm::ivec2 size = glm::round(settings.size);
    const double length = settings.length.value_or(
        job.effect.loop ? job.effect.duration : showing_time(job.effect) - settings.start);
    const auto count = static_cast<int>(std::clamp(std::round(length * settings.fps), 1.0, 1e7));
    const int digits = std::max(static_cast<int>(std::to_string(count - 1).size()), 4);

    std::optional<PipedProgram> video;
    if (settings.format >= FramesExport::Format::Mp4) {
        const auto file = job.output.reserve(
            job.stem + (settings.format == FramesExport::Format::Gif ? ".gif" : ".mp4"));
        video.emplace(ffmpeg_command(settings, size, file), job.output.scratch("log"),
                      [&] { job.check_cancelled(); });
    }
    Take take{job, job.effect};
    for (int frame = 0; frame < count; ++frame) {
        job.progress(static_cast<double>(frame) / count);
        take.go_to(settings.start + frame / settings.fps);
        const Image picture = take.picture(
            job.effect.camera, size,
            settings.tone_map && settings.format != FramesExport::Format::Exr, settings.stage);
        job.show(picture, 1 / settings.fps);
        const std::string name = fmt::format("{}_{:0{}}", job.stem, frame, digits);
        if (video) {
            video->send(to_bytes(encoded(picture, AlphaForm::Additive, Blending::Srgb)));
        } else if (settings.format == FramesExport::Format::Exr) {
            job.output.write(name + ".exr", or_fail(encode_exr(picture, Channels::Rgba)));
        } else {
            job.output.write(
                name + ".png",
                or_fail(encode_png(encoded(picture, settings.alpha, settings.blending),
                                   settings.alpha == AlphaForm::Additive ? Channels::Rgb
                                                                         : Channels::Rgba)));
        }
    }
    if (video) {
        video->finish();
    }
    take.note_mishaps();
    if (!settings.stage) {
        note_baking_losses(job);
    }
}

} // namespace mote
