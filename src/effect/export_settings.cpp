#include "effect/declaring.hpp"

namespace mote {

// Each in the order of its enum.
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
Parameter one_of(const char* name, const char* description) {
    return {.name = name,
            .type = ValueType::Choice,
            .description = description,
            .options = names_of(Enum{})};
}

Parameter yes_or_no(std::string name, std::string description) {
    return {
        .name = std::move(name), .type = ValueType::Boolean, .description = std::move(description)};
}

Parameter how_many(std::string name, double most, std::string description,
                   std::string when_unset = "") {
    return {.name = std::move(name),
            .type = ValueType::Integer,
            .range = {1, most},
            .slider = {1, 128},
            .description = std::move(description),
            .when_unset = std::move(when_unset)};
}

Parameter in_seconds(std::string name, double least, std::string description,
                     std::string when_unset = "") {
    return {.name = std::move(name),
            .range = {least, 3600},
            .slider = {0, 10},
            .unit = "s",
            .description = std::move(description),
            .when_unset = std::move(when_unset)};
}

Parameter in_pixels(std::string description) {
    return {.name = "size",
            .type = ValueType::Vector2,
            .range = {8, 8192},
            .slider = {16, 2048},
            .unit = "px",
            .description = std::move(description)};
}

Parameter frame_rate() {
    return {.name = "fps",
            .range = {0.1, 1000},
            .slider = {1, 120},
            .unit = "Hz",
            .description = "Frames a second."};
}

template <class Owner>
void declare_look(Settings<Owner>& all) {
    declare<&Owner::alpha>(
        all,
        one_of<AlphaForm>("alpha", "Only premultiplied holds fire and smoke exactly. Additive is "
                                   "on black, without alpha. An EXR is always premultiplied."));
    declare<&Owner::blending>(
        all, one_of<Blending>("blending", "How it will be blended: as light, by a 3D engine, or as "
                                          "sRGB values, by most 2D ones."));
    declare<&Owner::tone_map>(
        all, yes_or_no("tone_map", "Applies the effect's bloom and tone mapping. Otherwise light "
                                   "above 1 is cut off. Never in an EXR."));
}

Settings<FlipbookExport> declare_flipbook() {
    using Own = FlipbookExport;
    Settings<Own> all;
    declare<&Own::format>(all, one_of<Own::Format>("format", "An EXR keeps light above 1."));
    declare<&Own::frames>(all, how_many("frames", 1024, "How many cells are filled."));
    declare<&Own::columns>(all, how_many("columns", 1024, "Cells in a row.", "Automatic"));
    declare<&Own::size>(all, in_pixels("Of one cell."));
    declare<&Own::start>(all, in_seconds("start", 0, "The time of the first frame.", "Automatic"));
    declare<&Own::length>(
        all, in_seconds("length", 0.01, "The time that the frames cover.", "Automatic"));
    declare<&Own::seamless>(
        all, one_of<Own::Seam>(
                 "seamless",
                 "Makes the last frame lead into the first. Auto does so if the effect loops."));
    declare<&Own::framing>(
        all, one_of<Own::Framing>("framing", "Fit looks along the saved view, without perspective, "
                                             "at all that shows. Camera is that view as it is."));
    declare_look(all);
    declare<&Own::motion_vectors>(
        all, yes_or_no("motion_vectors",
                       "Also writes a sheet of how each pixel moves to the next frame."));
    Parameter green = yes_or_no("green_down", "Green above a half means down, instead of up.");
    green.depends_on = "motion_vectors";
    declare<&Own::green_down>(all, green);
    return all;
}

Settings<FramesExport> declare_frames() {
    using Own = FramesExport;
    Settings<Own> all;
    declare<&Own::format>(
        all, one_of<Own::Format>("format", "MP4 and GIF need ffmpeg, and have no alpha."));
    declare<&Own::size>(all, in_pixels("Of each picture."));
    declare<&Own::fps>(all, frame_rate());
    declare<&Own::start>(all, in_seconds("start", 0, "The time of the first frame."));
    declare<&Own::length>(
        all, in_seconds("length", 0.01, "The time that the frames cover.", "Automatic"));
    declare_look(all);
    declare<&Own::stage>(all, yes_or_no("stage", "Draws the sky and the floor behind it."));
    return all;
}

Settings<PointsExport> declare_points() {
    using Own = PointsExport;
    Settings<Own> all;
    declare<&Own::format>(all, one_of<Own::Format>("format", "A pcache is for Unity's VFX Graph."));
    declare<&Own::time>(
        all,
        in_seconds("time", 0, "The moment. Unset, it is half of the duration, and at most 3 s.",
                   "Automatic"));
    declare<&Own::frames>(all,
                          how_many("frames", 100000, "More than one makes a numbered sequence."));
    Parameter rate = frame_rate();
    rate.depends_on = "frames";
    declare<&Own::fps>(all, rate);
    return all;
}

Settings<EngineExport> declare_engine() {
    Settings<EngineExport> all;
    declare<&EngineExport::stand_in>(
        all, one_of<EngineExport::StandIn>(
                 "stand_in", "What takes the place of the emitters that the engine cannot run."));
    return all;
}

} // namespace

const Settings<BundleExport>& settings_of(const BundleExport& /*bundle*/) {
    static const Settings<BundleExport> settings;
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
