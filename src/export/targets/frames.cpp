#include "core/paths.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/analysis/gas.hpp"
#include "export/baking/export_playback.hpp"
#include "export/baking/pixel_art.hpp"
#include "export/writers/child_process.hpp"
#include "export/writers/image_operations.hpp"
#include "export/writers/image_writer.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

struct FrameTiming {
    double fps = 0;
    int count = 0;
    int last_delay = 0; ///< The delay of a GIF's last frame, in centiseconds.
};

/// A GIF's delays are whole centiseconds, and players treat a delay of under 2 as 10.
FrameTiming timing_for_gif(FrameTiming timing) {
    constexpr double max_fps = 50;
    const double centiseconds = std::max(std::round(100 * timing.count / timing.fps), 2.0);
    if (timing.fps > max_fps) {
        timing = {max_fps, static_cast<int>(centiseconds / 2)};
    }
    timing.last_delay =
        static_cast<int>(centiseconds - std::round(100 * (timing.count - 1) / timing.fps));
    return timing;
}

std::vector<std::string> ffmpeg_command(bool gif, const FrameTiming& timing, glm::ivec2 size,
                                        const std::filesystem::path& file) {
    // Without -xerror, ffmpeg can exit with 0 after it has failed to write the end of the file.
    std::vector<std::string> arguments{"ffmpeg",
                                       "-loglevel",
                                       "repeat+error",
                                       "-xerror",
                                       "-f",
                                       "rawvideo",
                                       "-pixel_format",
                                       "rgb0",
                                       "-video_size",
                                       fmt::format("{}x{}", size.x, size.y),
                                       "-framerate",
                                       fmt::format("{}", timing.fps),
                                       "-i",
                                       "pipe:0"};
    if (gif) {
        arguments.insert(arguments.end(),
                         {"-filter_complex",
                          "split[a][b];[a]palettegen[colors];[b][colors]paletteuse", "-final_delay",
                          std::to_string(timing.last_delay)});
    } else {
        // Players want even sides, and this pixel format. The values stay sRGB's, as in a PNG.
        // Some versions of ffmpeg take the tags from the frames, and others from the options.
        const std::string filters =
            "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
            "setparams=color_primaries=bt709:color_trc=iec61966-2-1:colorspace=bt709:range=tv";
        arguments.insert(arguments.end(),
                         {"-vf", filters, "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
                          "-colorspace", "bt709", "-color_range", "tv", "-movflags",
                          "+faststart+write_colr"});
    }
    arguments.push_back("file:" + to_utf8(file));
    return arguments;
}

} // namespace

void export_frames(ExportJob& job) {
    const FramesExport& settings = job.effect.exports.frames;
    const PixelArtFilter pixel_art{settings.palette, settings.outline};
    const glm::ivec2 size = glm::round(settings.size);
    const double length = settings.length.value_or(
        loops_steadily(job.effect) ? job.effect.duration
                                   : preview_duration(job.effect) - settings.start);
    const FrameTiming wanted{
        settings.fps, static_cast<int>(std::clamp(std::round(length * settings.fps), 1.0, 1e7))};
    const bool gif = settings.format == FramesExport::Format::Gif;
    const FrameTiming timing = gif ? timing_for_gif(wanted) : wanted;
    const int count = timing.count;
    if (timing.fps != wanted.fps) {
        job.warnings.push_back(
            {ExportWarning::Kind::Approximated, "", "",
             fmt::format("players slow down a GIF of over {0} fps, so it has {1} frames at {0} fps "
                         "instead of {2} at {3}",
                         timing.fps, count, wanted.count, wanted.fps)});
    }
    const int digits = std::max(static_cast<int>(std::to_string(count - 1).size()), 4);

    std::optional<ChildProcess> video;
    if (settings.format >= FramesExport::Format::Mp4) {
        const std::string name = job.stem + (gif ? ".gif" : ".mp4");
        video.emplace(ffmpeg_command(gif, timing, size, job.output.reserve(name)),
                      job.output.path_of(name), [&] { job.check_cancelled(); });
    }
    ExportPlayback playback{job, at_bake_resolution(job.effect)};
    for (int frame = 0; frame < count; ++frame) {
        job.progress(static_cast<double>(frame) / count);
        playback.seek(settings.start + frame / timing.fps);
        const Image image = pixel_art(playback.image(
            job.effect.camera, size,
            settings.tone_map && settings.format != FramesExport::Format::Exr, settings.stage));
        job.show(image, 1 / timing.fps);
        const std::string name = fmt::format("{}_{:0{}}", job.stem, frame, digits);
        if (video) {
            video->send(to_bytes(encoded_for_file(image, AlphaForm::Additive, Blending::Srgb)));
        } else if (settings.format == FramesExport::Format::Exr) {
            job.output.write(name + ".exr", or_fail(encode_exr(image, Channels::Rgba)));
        } else {
            job.output.write(
                name + ".png",
                or_fail(encode_png(encoded_for_file(image, settings.alpha, settings.blending),
                                   settings.alpha == AlphaForm::Additive ? Channels::Rgb
                                                                         : Channels::Rgba)));
        }
    }
    if (video) {
        video->finish();
    }
    playback.add_limit_warnings();
    if (!settings.stage) {
        add_baking_warnings(job);
    }
}

} // namespace mote
