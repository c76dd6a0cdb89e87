#include "support/key_coverage.hpp"

#include "effect/model/settings.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace mote::test {
namespace {

const std::filesystem::path key_lists = MOTE_KEY_LIST_DIR;

enum class Listed { All, Changed };

void list_keys(const Module& module, Listed listed, Keys& keys) {
    if (!module.type->built_in()) {
        return;
    }
    keys.insert(module.type->id);
    for (const Parameter& parameter : module.type->parameters) {
        const std::string& owner = parameter.name == convert_axes_key ? "mesh"
                                   : parameter.group.empty()          ? module.type->id
                                                                      : parameter.group;
        if (listed == Listed::All || module.sets(parameter.name)) {
            keys.insert(fmt::format("{}.{}", owner, parameter.name));
        }
    }
}

template <class Owner>
void list_keys(std::string_view name, const Owner& owner, Listed listed, Keys& keys) {
    const Settings<Owner>& settings = settings_of(owner);
    const std::vector<Value> values = settings.get(owner);
    const std::vector<Value> defaults = settings.get(Owner{});
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (listed == Listed::All || values[index] != defaults[index]) {
            keys.insert(fmt::format("{}.{}", name, settings.parameters[index].name));
        }
    }
}

void list_settings(const Effect& effect, Listed listed, Keys& keys) {
    list_keys("effect", effect, listed, keys);
    list_keys("camera", effect.camera, listed, keys);
    list_keys("stage", effect.scene, listed, keys);
    list_keys("post", effect.post, listed, keys);
    list_keys("scalability", effect.scalability, listed, keys);
    list_keys("character", effect.character, listed, keys);
    for (const State& state : effect.states) {
        list_keys("state", state, listed, keys);
    }
    for (const SoundCue& cue : effect.sounds) {
        list_keys("sound", cue, listed, keys);
        list_keys("sound", cue.schedule, listed, keys);
    }
    for (const TrackEvent& event : effect.preview_track) {
        list_keys("preview_track", event, listed, keys);
    }
    for_each_emitter(effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        list_keys("emitter", emitter.schedule, listed, keys);
        list_keys("emitter", emitter, listed, keys);
        list_keys("emitter.scalability", emitter.scalability, listed, keys);
        list_keys("group", emitter.group.value_or(EmitterGroup{}), listed, keys);
        list_keys("emitter.schedule", emitter.own_schedule.value_or(OwnSchedule{}), listed, keys);
    });
}

class KeyList : public testing::Environment {
public:
    Keys keys;

    void TearDown() override {
        if (const char* suite = std::getenv("MOTE_TEST")) {
            std::filesystem::create_directories(key_lists);
            std::ofstream file{key_lists / suite};
            std::ranges::copy(keys, std::ostream_iterator<std::string>{file, "\n"});
        }
    }
};

// GoogleTest owns it from here on.
auto* const counted = static_cast<KeyList*>(testing::AddGlobalTestEnvironment(new KeyList));

} // namespace

Keys all_keys() {
    Keys keys;
    const Effect effect{.states = {State{}},
                        .sounds = {SoundCue{}},
                        .preview_track = {TrackEvent{}},
                        .emitters = {Emitter{}}};
    list_settings(effect, Listed::All, keys);
    for_each_target(effect.exports, [&](std::string_view target, const auto& settings) {
        list_keys(target, settings, Listed::All, keys);
    });
    for (const ModuleTypePtr& type : module_catalogue()) {
        list_keys(Module{type}, Listed::All, keys);
    }
    return keys;
}

void count_keys_of(const Effect& effect) {
    if (effect.name != generated_name) {
        list_settings(effect, Listed::Changed, counted->keys);
        for_each_module_in(effect, [](const Module& module) {
            list_keys(module, Listed::Changed, counted->keys);
        });
    }
}

void count_export_keys_of(const Effect& effect, std::string_view target) {
    if (effect.name != untitled_name) {
        counted->keys.insert("effect.name"); // It names the files.
    }
    for_each_target(effect.exports, [&](std::string_view name, const auto& settings) {
        if (name == target) {
            list_keys(name, settings, Listed::Changed, counted->keys);
        }
    });
}

Keys keys_counted_by(std::string_view suite) {
    std::ifstream file{key_lists / suite};
    return {std::istream_iterator<std::string>{file}, {}};
}

} // namespace mote::test
