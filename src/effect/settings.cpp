#include "effect/settings.hpp"

#include "effect/declaring.hpp"
#include "effect/limits.hpp"

#include <limits>

namespace mote {

// Each in the order of its enum.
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

constexpr Range anywhere{-limits::distance, limits::distance};

Parameter place(std::string name, std::string description) {
    return {.name = std::move(name),
            .type = ValueType::Vector3,
            .range = anywhere,
            .slider = {-10, 10},
            .unit = "m",
            .description = std::move(description)};
}

Settings<Effect> declare_effect() {
    Settings<Effect> all;
    declare<&Effect::name>(
        all, {.name = "name", .type = ValueType::Text, .description = "The effect's title."});
    declare<&Effect::seed>(all, {.name = "seed",
                                 .type = ValueType::Integer,
                                 .range = {0, std::numeric_limits<std::uint32_t>::max()},
                                 .slider = {0, 100},
                                 .description = "The same seed gives the same particles."});
    declare<&Effect::step_rate>(all, {.name = "step_rate",
                                      .range = {1, 10000},
                                      .slider = {15, 240},
                                      .unit = "Hz",
                                      .description = "Fixed simulation steps a second."});
    declare<&Effect::duration>(all, {.name = "duration",
                                     .range = {0.001, 1e6},
                                     .slider = {0.1, 20},
                                     .unit = "s",
                                     .description = "How long the spawn schedule runs."});
    declare<&Effect::loop>(all, {.name = "loop",
                                 .type = ValueType::Boolean,
                                 .description = "Starts the spawn schedule again when it ends."});
    declare<&Effect::prewarm>(all,
                              {.name = "prewarm",
                               .range = {0, 3600},
                               .slider = {0, 10},
                               .unit = "s",
                               .description = "How long it has already played when it begins."});
    return all;
}

Settings<Camera> declare_camera() {
    Settings<Camera> all;
    declare<&Camera::position>(all, place("position", "Where the camera stands."));
    declare<&Camera::target>(all, place("target", "The point that it looks at."));
    declare<&Camera::height>(
        all, {.name = "height",
              .range = {0.001, limits::distance},
              .slider = {1, 50},
              .unit = "m",
              .description = "If set, the view is orthographic and shows this much.",
              .when_unset = "Perspective"});
    declare<&Camera::fov>(all, {.name = "fov",
                                .range = {0.1, 170},
                                .slider = {10, 120},
                                .unit = "°",
                                .description = "The vertical field of view."});
    return all;
}

Settings<Scenery> declare_scenery() {
    const auto light = [](std::string name, std::string description) {
        return Parameter{.name = std::move(name),
                         .type = ValueType::Color,
                         .range = {0, 1e4},
                         .slider = {0, 4},
                         .description = std::move(description),
                         .when_unset = "The sky's"};
    };
    Parameter figure = place("figure", "Where a person 1.8 m tall stands, for scale.");
    figure.when_unset = "None";
    Settings<Scenery> all;
    declare<&Scenery::sky>(all, {.name = "sky",
                                 .type = ValueType::Choice,
                                 .description = "The background, and the light that comes with it.",
                                 .options = names_of(Sky{})});
    declare<&Scenery::floor>(all,
                             {.name = "floor",
                              .type = ValueType::Boolean,
                              .description = "Ground at a height of 0, which takes light and "
                                             "shadow and hides what is below. It is no collider."});
    declare<&Scenery::grid>(all, {.name = "grid",
                                  .type = ValueType::Boolean,
                                  .description = "Lines on the ground, 1 m apart."});
    declare<&Scenery::figure>(all, figure);
    declare<&Scenery::sun>(all, {.name = "sun",
                                 .type = ValueType::Vector3,
                                 .range = anywhere,
                                 .slider = {-1, 1},
                                 .description = "Points toward the sun or the moon."});
    declare<&Scenery::sunlight>(all,
                                light("sunlight", "The radiance of white that faces the sun."));
    declare<&Scenery::ambient>(all, light("ambient", "The radiance of white that faces the sky."));
    return all;
}

Settings<Post> declare_post() {
    Settings<Post> all;
    declare<&Post::exposure>(all, {.name = "exposure",
                                   .range = {-20, 20},
                                   .slider = {-4, 4},
                                   .unit = "stops",
                                   .description = "Each stop doubles the brightness."});
    declare<&Post::bloom>(all,
                          {.name = "bloom",
                           .range = {0, 1},
                           .slider = {0, 1},
                           .description = "The share of the light that is scattered into a glow."});
    declare<&Post::tone_mapping>(
        all, {.name = "tone_mapping",
              .type = ValueType::Choice,
              .description = "Film burns out through yellow to white. Contrast also deepens "
                             "shadows. Reinhard keeps hues. Clip cuts off at 1.",
              .options = names_of(ToneMapping{})});
    return all;
}

Settings<Emitter> declare_emitter() {
    Settings<Emitter> all;
    declare<&Emitter::name>(all, {.name = "name",
                                  .type = ValueType::Text,
                                  .description = "A label. Changing it changes no particle."});
    declare<&Emitter::capacity>(
        all, {.name = "capacity",
              .type = ValueType::Integer,
              .range = {0, limits::capacity},
              .slider = {100, 1e6},
              .description = "The most live particles. Unset, it follows from births and "
                             "lifetime. Births that do not fit are dropped and counted.",
              .when_unset = "Automatic"});
    declare<&Emitter::delay>(all,
                             {.name = "delay",
                              .range = {0, 1e4},
                              .slider = {0, 5},
                              .unit = "s",
                              .description = "Begins its schedule this much later, to the nearest "
                                             "step. In a child, at this age of the parent."});
    declare<&Emitter::duration>(
        all, {.name = "duration",
              .range = {0, 1e4},
              .slider = {0, 5},
              .unit = "s",
              .description = "Stops its births this long after its delay, in each run of its "
                             "schedule. Triggers are still heard.",
              .when_unset = "To the end"});
    declare<&Emitter::space>(all,
                             {.name = "space",
                              .type = ValueType::Choice,
                              .description = "World particles stay behind when the emitter or its "
                                             "parent moves. Local ones move and turn with it.",
                              .options = names_of(Space{})});
    declare<&Emitter::integrator>(
        all, {.name = "integrator",
              .type = ValueType::Choice,
              .description = "How forces become motion, from the cheapest to the most exact.",
              .options = names_of(Integrator{})});
    declare<&Emitter::tolerance>(
        all, {.name = "tolerance",
              .range = {1e-7, 1},
              .slider = {1e-6, 0.01},
              .unit = "m",
              .description = "The error that the adaptive integrator allows in one of its steps.",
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

const Settings<Scenery>& settings_of(const Scenery& /*scenery*/) {
    static const Settings<Scenery> settings = declare_scenery();
    return settings;
}

const Settings<Post>& settings_of(const Post& /*post*/) {
    static const Settings<Post> settings = declare_post();
    return settings;
}

const Settings<Emitter>& settings_of(const Emitter& /*emitter*/) {
    static const Settings<Emitter> settings = declare_emitter();
    return settings;
}

} // namespace mote
