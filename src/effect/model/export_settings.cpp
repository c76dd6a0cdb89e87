#include "effect/model/settings_declaration.hpp"

namespace mote {

// Each list is in the order of its enum.
using Options = std::vector<std::string>;
static Options names_of(AlphaForm /*any*/) {
    return {"premultiplied", "straight", "additive"};
}
static Options names_of(Blending /*any*/) {
    return {"linear", "srgb"};
}
static Options names_of(FlipbookExport::Format /*any*/) {
    return {"png", "exr"};
}
static Options names_of(FlipbookExport::Seam /*any*/) {
    return {"auto", "on", "off"};
}
static Options names_of(FlipbookExport::Framing /*any*/) {
    return {"fit", "camera"};
}
static Options names_of(FramesExport::Format /*any*/) {
    return {"png", "exr", "mp4", "gif"};
}
static Options names_of(PointsExport::Format /*any*/) {
    return {"all", "ply", "csv", "pcache"};
}
static Options names_of(EngineExport::StandIn /*any*/) {
    return {"none", "flipbook"};
}

namespace {

template <class Enum>
Parameter choice_parameter(const char* name, const char* description) {
    return {.name = name,
            .type = ValueType::Choice,
            .description = description,
            .options = names_of(Enum{})};
}

Parameter boolean_parameter(std::string name, std::string description) {
    return {
        .name = std::move(name), .type = ValueType::Boolean, .description = std::move(description)};
}

Parameter count_parameter(std::string name, double maximum, std::string description,
                          std::string when_unset = "") {
    return {.name = std::move(name),
            .type = ValueType::Integer,
            .range = {1, maximum},
            .slider = {1, 128},
            .description = std::move(description),
            .when_unset = std::move(when_unset)};
}

Parameter time_parameter(std::string name, double minimum, std::string description,
                         std::string when_unset = "") {
    return {.name = std::move(name),
            .range = {minimum, 3600},
            .slider = {0, 10},
            .unit = "s",
            .description = std::move(description),
            .when_unset = std::move(when_unset)};
}

Parameter size_parameter(std::string description) {
    return {.name = "size",
            .type = ValueType::Vector2,
            .range = {8, 8192},
            .slider = {16, 2048},
            .unit = "px",
            .description = std::move(description)};
}

Parameter hex_parameter(std::string name, std::string description) {
    return {.name = std::move(name),
            .type = ValueType::Text,
            .description = std::move(description),
            .on_demand = true};
}

Parameter frame_rate() {
    return {.name = "fps",
            .range = {0.1, 1000},
            .slider = {1, 120},
            .unit = "Hz",
            .description = "How many frames are exported for each second.",
            .label = "Frame rate"};
}

template <class Owner>
void declare_color_settings(Settings<Owner>& all) {
    declare<&Owner::alpha>(
        all,
        choice_parameter<AlphaForm>(
            "alpha", "How the image stores alpha. Only premultiplied holds fire and smoke exactly. "
                     "Additive is on black, without alpha. An EXR is always premultiplied."));
    declare<&Owner::blending>(
        all, choice_parameter<Blending>("blending",
                                        "How the image will be blended: in linear colour, as 3D "
                                        "engines do, or as sRGB values, as most 2D engines do."));
    declare<&Owner::tone_map>(
        all, boolean_parameter("tone_map",
                               "Applies the effect's bloom and tone mapping. Otherwise colours "
                               "above 1 are clipped. It is never applied to an EXR."));
    declare<&Owner::palette>(
        all,
        hex_parameter(
            "palette",
            "Makes pixel art: each pixel is either transparent or the nearest of these colours, "
            "which are hex codes such as #ffcc33, with spaces or commas between them."));
    declare<&Owner::outline>(
        all, hex_parameter("outline",
                           "Draws a line of one pixel round everything, in the colour with this "
                           "hex code. Each pixel is then either transparent or opaque."));
}

Settings<FlipbookExport> declare_flipbook() {
    using Own = FlipbookExport;
    Settings<Own> all;
    declare<&Own::format>(all, choice_parameter<Own::Format>(
                                   "format", "The image format. An EXR keeps colours above 1."));
    declare<&Own::frames>(all,
                          count_parameter("frames", 1024, "How many frames the flipbook has."));
    declare<&Own::columns>(
        all,
        count_parameter("columns", 1024,
                        "How many frames there are in each row of the sprite sheet.", "Automatic"));
    declare<&Own::size>(all, size_parameter("The width and height of one frame."));
    declare<&Own::start>(
        all, time_parameter("start", 0, "The effect's time at the first frame.", "Automatic"));
    declare<&Own::length>(all, time_parameter("length", 0.01,
                                              "How much of the effect's time the frames cover.",
                                              "Automatic"));
    declare<&Own::seamless>(
        all, choice_parameter<Own::Seam>(
                 "seamless",
                 "Makes the last frame lead into the first. Auto does so if the effect loops."));
    declare<&Own::framing>(
        all, choice_parameter<Own::Framing>(
                 "framing", "Fit looks along the saved view, without perspective, and frames "
                            "everything that is visible. Camera uses the saved view as it is."));
    declare_color_settings(all);
    declare<&Own::motion_vectors>(
        all,
        boolean_parameter(
            "motion_vectors",
            "Also writes a sprite sheet that records how each pixel moves to the next frame."));
    Parameter green = boolean_parameter(
        "green_down",
        "Makes green above 0.5 mean downward motion in the motion vectors, instead of upward.");
    green.depends_on = "motion_vectors";
    green.label = "Flip green";
    declare<&Own::green_down>(all, green);
    return all;
}

Settings<FramesExport> declare_frames() {
    using Own = FramesExport;
    Settings<Own> all;
    declare<&Own::format>(
        all, choice_parameter<Own::Format>(
                 "format", "The file format. MP4 and GIF need ffmpeg, and have no alpha."));
    declare<&Own::size>(all, size_parameter("The width and height of each frame."));
    declare<&Own::fps>(all, frame_rate());
    declare<&Own::start>(all, time_parameter("start", 0, "The effect's time at the first frame."));
    declare<&Own::length>(all, time_parameter("length", 0.01,
                                              "How much of the effect's time the frames cover.",
                                              "Automatic"));
    declare_color_settings(all);
    Parameter scene = boolean_parameter("stage", "Draws the preview scene with the effect.");
    scene.label = "Preview scene";
    declare<&Own::stage>(all, scene);
    return all;
}

Settings<BundleExport> declare_bundle() {
    Parameter spirv = boolean_parameter(
        "spirv", "Adds the effect's shaders as SPIR-V, which every graphics API but OpenGL needs.");
    spirv.label = "SPIR-V";
    Settings<BundleExport> all;
    declare<&BundleExport::spirv>(all, spirv);
    declare<&BundleExport::game_textures>(
        all, boolean_parameter("game_textures",
                               "Adds the shaders that a game needs to replace the effect's "
                               "textures with its own, on any graphics API but OpenGL."));
    return all;
}

Settings<PointsExport> declare_points() {
    using Own = PointsExport;
    Settings<Own> all;
    declare<&Own::format>(
        all, choice_parameter<Own::Format>("format",
                                           "The file format. A pcache is for Unity's VFX Graph."));
    declare<&Own::time>(all,
                        time_parameter("time", 0,
                                       "The time at which the particles are captured. If this is "
                                       "unset, it is half of the duration, and at most 3 s.",
                                       "Automatic"));
    declare<&Own::frames>(
        all,
        count_parameter("frames", 100000,
                        "How many moments are captured. More than one makes a numbered sequence."));
    Parameter rate = frame_rate();
    rate.depends_on = "frames";
    declare<&Own::fps>(all, rate);
    return all;
}

Settings<HtmlExport> declare_html() {
    Settings<HtmlExport> all;
    declare<&HtmlExport::still_time>(
        all, time_parameter("still_time", 0,
                            "The time of the picture that the page shows while it loads, and in a "
                            "browser without WebGPU. If this is unset, it is half of the duration, "
                            "and at most 3 s.",
                            "Automatic"));
    return all;
}

Settings<EngineExport> declare_engine() {
    Settings<EngineExport> all;
    declare<&EngineExport::stand_in>(
        all, choice_parameter<EngineExport::StandIn>(
                 "stand_in", "What replaces the emitters that the engine cannot run."));
    return all;
}

} // namespace

const Settings<BundleExport>& settings_of(const BundleExport& /*bundle*/) {
    static const Settings<BundleExport> settings = declare_bundle();
    return settings;
}

const Settings<HtmlExport>& settings_of(const HtmlExport& /*html*/) {
    static const Settings<HtmlExport> settings = declare_html();
    return settings;
}

const Settings<FlipbookExport>& settings_of(const FlipbookExport& /*flipbook*/) {
    static const Settings<FlipbookExport> settings = declare_flipbook();
    return settings;
}

const Settings<FramesExport>& settings_of(const FramesExport& /*frames*/) {
    static const Settings<FramesExport> settings = declare_frames();
    return settings;
}

const Settings<PointsExport>& settings_of(const PointsExport& /*points*/) {
    static const Settings<PointsExport> settings = declare_points();
    return settings;
}

const Settings<EngineExport>& settings_of(const EngineExport& /*engine*/) {
    static const Settings<EngineExport> settings = declare_engine();
    return settings;
}

} // namespace mote
