#include "effect/model/settings_declaration.hpp"

namespace mote {
namespace {

Settings<CharacterSettings> declare_character() {
    Settings<CharacterSettings> all;
    declare<&CharacterSettings::mesh>(
        all, {.name = "mesh",
              .type = ValueType::Asset,
              .description = "A glTF or FBX file with its skeleton, morph targets and clips.",
              .use = AssetUse::Character});
    declare<&CharacterSettings::scale>(
        all, {.name = "scale",
              .range = {1e-6, 1e6},
              .slider = {0.01, 4},
              .description = "Scales the character, unless a game gives its bones."});
    declare<&CharacterSettings::clip>(
        all, {.name = "clip",
              .type = ValueType::Clip,
              .description = "The animation that plays, unless a game gives the bones.",
              .when_unset = "Rest pose"});
    declare<&CharacterSettings::speed>(
        all, depending_on("clip", {.name = "speed",
                                   .range = {0, 100},
                                   .slider = {0, 2},
                                   .description = "Multiplies the speed of the clip."}));
    declare<&CharacterSettings::loop>(
        all,
        depending_on("clip", {.name = "loop",
                              .type = ValueType::Boolean,
                              .description = "Repeats the clip. Otherwise its last pose stays."}));
    declare<&CharacterSettings::dissolve_direction>(
        all, {.name = "dissolve_direction",
              .type = ValueType::Vector3,
              .range = anywhere,
              .slider = {-1, 1},
              .description = "The direction in which a dissolve crosses the rest pose.",
              .on_demand = true});
    declare<&CharacterSettings::dissolve_noise>(
        all, {.name = "dissolve_noise",
              .range = {0, 1},
              .slider = {0, 1},
              .description = "At 0 the edge of a dissolve is straight. At 1 the noise or the "
                             "texture alone decides what goes first.",
              .on_demand = true});
    declare<&CharacterSettings::dissolve_noise_size>(
        all, {.name = "dissolve_noise_size",
              .range = {1e-4, 1e6},
              .slider = {0.02, 1},
              .unit = "m",
              .description = "The size of the noise's features.",
              .on_demand = true,
              .label = "Noise size"});
    declare<&CharacterSettings::dissolve_texture>(
        all, {.name = "dissolve_texture",
              .type = ValueType::Asset,
              .description = "A grey picture on the mesh's UVs, in place of the noise. Its darkest "
                             "parts go first.",
              .when_unset = "Noise",
              .use = AssetUse::HeightField});
    return all;
}

} // namespace

const Settings<CharacterSettings>& settings_of(const CharacterSettings& /*character*/) {
    static const Settings<CharacterSettings> settings = declare_character();
    return settings;
}

} // namespace mote
