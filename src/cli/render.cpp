#include "cli/playback.hpp"
#include "export/writers/image_writer.hpp"

namespace mote::cli {
Exit render(const RunOptions& run, const RenderOptions& options) {
    const auto format = image_format_of(options.output);
    if (!format) {
        return report({{.file = options.output,
                        .cause = "Mote cannot write this kind of picture",
                        .hint = "End the name in .png, .jpg, .hdr or .exr"}},
                      Exit::WrongUsage);
    }
    return with_playback(run, [&](const Playback& playback) {
        const FrameTargets targets{playback.device, run.size};
        const View view{playback.effect.camera, run.size};
        SceneInputs scene_inputs{playback.effect.scene, !options.raw, options.colliders};
        scene_inputs.scene.sky = options.sky.value_or(scene_inputs.scene.sky);
        scene_inputs.scene.grid &= !options.no_grid;
        playback.player.draw(view, targets, scene_inputs);

        const auto saved =
            save_image(options.raw ? targets.hdr_color().read()
                                   : targets.read_post_processed(playback.effect.post),
                       *format, options.output);
        return saved ? Exit::Done : report(saved.error());
    });
}

} // namespace mote::cli
