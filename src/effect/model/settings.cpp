#include "effect/model/settings.hpp"

#include "effect/model/limits.hpp"
#include "effect/model/settings_declaration.hpp"

#include <limits>

namespace mote {

// Each list is in the order of its enum.
static std::vector<std::string> names_of(Integrator /*any*/) {
    return {"euler", "midpoint", "rk4", "adaptive"};
}
static std::vector<std::string> names_of(Space /*any*/) {
    return {"world", "local"};
}

static std::vector<std::string> names_of(Sky /*any*/) {
    return {"night", "day"};
}
static std::vector<std::string> names_of(ToneMapping /*any*/) {
    return {"film", "contrast", "reinhard", "clip"};
}

namespace {

Settings<Effect> declare_effect() {
    Settings<Effect> all;
    declare<&Effect::name>(
        all, {.name = "name",
              .type = ValueType::Text,
              .description = "The effect's title, which also names its exported files."});
    declare<&Effect::seed>(
        all, {.name = "seed",
              .type = ValueType::Integer,
              .range = {0, std::numeric_limits<std::uint32_t>::max()},
              .slider = {0, 100},
              .description =
                  "Chooses the random numbers. The same seed always gives the same particles."});
    declare<&Effect::step_rate>(
        all, {.name = "step_rate",
              .range = {1, 10000},
              .slider = {15, 240},
              .unit = "Hz",
              .description = "How many fixed steps the simulation takes each second."});
    declare<&Effect::duration>(all, {.name = "duration",
                                     .range = {0.001, 1e6},
                                     .slider = {0.1, 20},
                                     .unit = "s",
                                     .description = "How long the spawn schedule runs."});
    declare<&Effect::loop>(all, {.name = "loop",
                                 .type = ValueType::Boolean,
                                 .description = "Starts the spawn schedule again when it ends."});
    declare<&Effect::prewarm>(
        all,
        {.name = "prewarm",
         .range = {0, 3600},
         .slider = {0, 10},
         .unit = "s",
         .description = "How long the effect has already been playing when it first appears."});
    return all;
}

Settings<Camera> declare_camera() {
    Settings<Camera> all;
    declare<&Camera::position>(all, position_parameter("position", "The position of the camera."));
    declare<&Camera::target>(all,
                             position_parameter("target", "The point that the camera looks at."));
    declare<&Camera::height>(
        all, {.name = "height",
              .range = {0.001, limits::distance},
              .slider = {1, 50},
              .unit = "m",
              .description = "If this is set, the view is orthographic and covers this height.",
              .when_unset = "Perspective",
              .label = "Ortho height"});
    declare<&Camera::fov>(all, {.name = "fov",
                                .range = {0.1, 170},
                                .slider = {10, 120},
                                .unit = "°",
                                .description = "The camera's vertical field of view."});
    return all;
}

Settings<PreviewScene> declare_preview_scene() {
    const auto light = [](std::string name, std::string description) {
        return Parameter{.name = std::move(name),
                         .type = ValueType::Color,
                         .range = {0, 1e4},
                         .slider = {0, 4},
                         .description = std::move(description),
                         .when_unset = "The sky's"};
    };
    Parameter figure = position_parameter(
        "figure", "Shows a person 1.8 m tall at this position, as a reference for scale.");
    figure.when_unset = "None";
    figure.label = "Scale figure";
    Settings<PreviewScene> all;
    declare<&PreviewScene::sky>(all,
                                {.name = "sky",
                                 .type = ValueType::Choice,
                                 .description = "The background, and the light that comes with it.",
                                 .options = names_of(Sky{})});
    declare<&PreviewScene::floor>(
        all, {.name = "floor",
              .type = ValueType::Boolean,
              .description = "Shows a floor at a height of 0, which receives light and shadow and "
                             "hides what is below it. Particles do not collide with it."});
    declare<&PreviewScene::grid>(all, {.name = "grid",
                                       .type = ValueType::Boolean,
                                       .description = "Shows lines on the ground, 1 m apart."});
    declare<&PreviewScene::figure>(all, figure);
    declare<&PreviewScene::character>(
        all, {.name = "character",
              .type = ValueType::Boolean,
              .description = "Shows the effect's character, which plays its clip.",
              .on_demand = true,
              .label = "Show character"});
    declare<&PreviewScene::level>(
        all, {.name = "level",
              .type = ValueType::Asset,
              .description = "A mesh of your own level. It hides particles, takes decals, and is "
                             "what scene depth colliders meet.",
              .when_unset = "None",
              .use = AssetUse::Vertices});
    declare<&PreviewScene::level_position>(
        all, depending_on("level", position_parameter("level_position",
                                                      "The position of the level's origin.")));
    declare<&PreviewScene::level_rotation>(
        all,
        depending_on("level", rotation_parameter("level_rotation",
                                                 "Rotates the level about X, then Y, then Z.")));
    declare<&PreviewScene::level_scale>(
        all, depending_on("level", {.name = "level_scale",
                                    .range = {1e-6, 1e6},
                                    .slider = {0.01, 4},
                                    .description = "Scales the level."}));
    declare<&PreviewScene::backdrop>(
        all, {.name = "backdrop",
              .type = ValueType::Asset,
              .description = "A picture, such as a screenshot of your game, that fills the view in "
                             "place of the sky. It shows on the floor too.",
              .when_unset = "None"});
    declare<&PreviewScene::sun>(all, {.name = "sun",
                                      .type = ValueType::Vector3,
                                      .range = anywhere,
                                      .slider = {-1, 1},
                                      .description = "The direction toward the sun or the moon.",
                                      .label = "Sun direction"});
    declare<&PreviewScene::sunlight>(
        all, light("sunlight", "The colour of the sunlight, given as the radiance of a white "
                               "surface that faces the sun."));
    declare<&PreviewScene::ambient>(
        all, light("ambient", "The colour of the ambient light, given as the radiance of a white "
                              "surface that faces the sky."));
    return all;
}

Settings<PostProcessing> declare_post() {
    Settings<PostProcessing> all;
    declare<&PostProcessing::exposure>(
        all, {.name = "exposure",
              .range = {-20, 20},
              .slider = {-4, 4},
              .unit = "stops",
              .description = "Brightens or darkens the image. Each stop doubles the brightness."});
    declare<&PostProcessing::bloom>(
        all, {.name = "bloom",
              .range = {0, 1},
              .slider = {0, 1},
              .description = "The fraction of the light that is scattered into a glow."});
    declare<&PostProcessing::tone_mapping>(
        all, {.name = "tone_mapping",
              .type = ValueType::Choice,
              .description =
                  "How bright colours are fitted to the display. Film burns out through yellow to "
                  "white. Contrast also deepens shadows. Reinhard keeps hues. Clip cuts off at 1.",
              .options = names_of(ToneMapping{})});
    return all;
}

Settings<Emitter> declare_emitter() {
    Settings<Emitter> all;
    declare<&Emitter::name>(
        all, {.name = "name",
              .type = ValueType::Text,
              .description = "The emitter's name. Changing it does not change any particle."});
    declare<&Emitter::enabled>(
        all, {.name = "enabled",
              .type = ValueType::Boolean,
              .description = "An emitter that is switched off does not play and is not exported, "
                             "and neither are its sub-emitters.",
              .on_demand = true});
    declare<&Emitter::capacity>(
        all, {.name = "capacity",
              .type = ValueType::Integer,
              .range = {0, limits::capacity},
              .slider = {100, 1e6},
              .description = "The most particles that can be alive at once. If this is unset, it "
                             "is worked out from the spawn modules and the lifetime. Particles "
                             "that do not fit are dropped and counted.",
              .when_unset = "Automatic",
              .label = "Max particles"});
    declare<&Emitter::delay>(
        all, {.name = "delay",
              .range = {0, 1e4},
              .slider = {0, 5},
              .unit = "s",
              .description = "Starts the emitter's spawn schedule this much later, to the nearest "
                             "step. A sub-emitter starts at this age of its parent particle."});
    declare<&Emitter::duration>(
        all, {.name = "duration",
              .range = {0, 1e4},
              .slider = {0, 5},
              .unit = "s",
              .description = "Stops spawning this long after the delay, in each run of the spawn "
                             "schedule. The emitter still responds to triggers.",
              .when_unset = "To the end"});
    declare<&Emitter::space>(
        all, {.name = "space",
              .type = ValueType::Choice,
              .description = "In world space, particles stay behind when the emitter or its parent "
                             "moves. In local space, they move and rotate with it.",
              .options = names_of(Space{}),
              .label = "Simulation space"});
    declare<&Emitter::integrator>(
        all, {.name = "integrator",
              .type = ValueType::Choice,
              .description = "The method that turns forces into motion. The options run from the "
                             "cheapest to the most exact.",
              .options = names_of(Integrator{})});
    declare<&Emitter::tolerance>(
        all, {.name = "tolerance",
              .range = {1e-7, 1},
              .slider = {1e-6, 0.01},
              .unit = "m",
              .description =
                  "The position error that the adaptive integrator allows in one of its steps.",
              .depends_on = "integrator"});
    return all;
}

} // namespace

std::string name_of(Integrator integrator) {
    return std::get<std::string>(to_value(integrator));
}

const Settings<Effect>& settings_of(const Effect& /*effect*/) {
    static const Settings<Effect> settings = declare_effect();
    return settings;
}

const Settings<Camera>& settings_of(const Camera& /*camera*/) {
    static const Settings<Camera> settings = declare_camera();
    return settings;
}

const Settings<PreviewScene>& settings_of(const PreviewScene& /*scene*/) {
    static const Settings<PreviewScene> settings = declare_preview_scene();
    return settings;
}

const Settings<PostProcessing>& settings_of(const PostProcessing& /*post*/) {
    static const Settings<PostProcessing> settings = declare_post();
    return settings;
}

const Settings<Emitter>& settings_of(const Emitter& /*emitter*/) {
    static const Settings<Emitter> settings = declare_emitter();
    return settings;
}

} // namespace mote
