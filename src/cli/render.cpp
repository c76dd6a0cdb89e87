#include "cli/playback.hpp"
#include "export/picture_file.hpp"

namespace mote::cli {
namespace {

Image developed(const Canvas& canvas) {
    Image image = canvas.develop().read();
    for (glm::vec4& pixel : image.pixels) {
        pixel = {srgb_to_linear(pixel.r), srgb_to_linear(pixel.g), srgb_to_linear(pixel.b), 1};
    }
    return image;
}

} // namespace

Exit render(const RunOptions& run, const RenderOptions& options) {
    const auto format = picture_format_of(options.output);
    if (!format) {
        return report({{.file = options.output,
                        .cause = "Mote cannot write this kind of picture",
                        .remedy = "End the name in .png, .hdr or .exr"}},
                      Exit::WrongUsage);
    }
    return with_playback(run, [&](const Playback& playback) {
        const Canvas canvas{playback.device, run.size};
        const View view{playback.effect.camera, run.size};
        const Backdrop stage = options.no_grid ? Backdrop::Sky : Backdrop::SkyAndGrid;
        canvas.begin(view, options.raw ? Backdrop::Black : stage);
        playback.player.draw(view, canvas);

        const auto saved = save_picture(options.raw ? canvas.light().read() : developed(canvas),
                                        *format, options.output);
        return saved ? Exit::Done : report(saved.error());
    });
}

} // namespace mote::cli
