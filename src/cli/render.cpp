#include "cli/playback.hpp"
#include "export/picture_file.hpp"

namespace mote::cli {
Exit render(const RunOptions& run, const RenderOptions& options) {
    const auto format = picture_format_of(options.output);
    if (!format) {
        return report({{.file = options.output,
                        .cause = "Mote cannot write this kind of picture",
                        .remedy = "End the name in .png, .jpg, .hdr or .exr"}},
                      Exit::WrongUsage);
    }
    return with_playback(run, [&](const Playback& playback) {
        const Canvas canvas{playback.device, run.size};
        const View view{playback.effect.camera, run.size};
        Staging staging{playback.effect.stage, !options.raw, options.colliders};
        staging.scenery.sky = options.sky.value_or(staging.scenery.sky);
        staging.scenery.grid &= !options.no_grid;
        playback.player.draw(view, canvas, staging);

        const auto saved = save_picture(options.raw ? canvas.light().read()
                                                    : canvas.developed_light(playback.effect.post),
                                        *format, options.output);
        return saved ? Exit::Done : report(saved.error());
    });
}

} // namespace mote::cli
