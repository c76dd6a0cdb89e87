#include "effect/io/clipboard_contents.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"
#include "effect/model/slots.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace mote {
namespace {

using Lines = std::vector<std::string>;

/// Puts `entries` between the two `brackets`, each on its own indented line.
std::string enclose(std::string_view brackets, const Lines& entries) {
    if (entries.empty()) {
        return std::string{brackets};
    }
    std::string text{brackets.front()};
    for (const std::string& entry : entries) {
        text += &entry == &entries.front() ? "\n  " : ",\n  ";
        for (const char character : entry) {
            text += character;
            text += character == '\n' ? "  " : "";
        }
    }
    return text + '\n' + brackets.back();
}

std::string member(std::string_view key, const std::string& text) {
    return json::quote(key) + ": " + text;
}

bool can_be_left_out(const Parameter& parameter) {
    return parameter.optional() || parameter.on_demand;
}

bool is_saved(const Parameter& parameter, const Value& value) {
    return !can_be_left_out(parameter) || value != parameter.default_value;
}

void add_values(Lines& members, std::span<const Parameter> parameters,
                std::span<const Value> values) {
    // An optional key never comes last, or setting it would also add a comma to the line before.
    const auto last =
        std::ranges::find_if_not(parameters.rbegin(), parameters.rend(), can_be_left_out);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (is_saved(parameters[i], values[i])) {
            const bool trails = !members.empty() &&
                                parameters.begin() + static_cast<std::ptrdiff_t>(i) >= last.base();
            members.insert(members.end() - (trails ? 1 : 0),
                           member(parameters[i].name, json::write_value(values[i], parameters[i])));
        }
    }
}

template <class Owner>
Lines with_settings(Lines members, const Owner& owner) {
    add_values(members, settings_of(owner).parameters, settings_of(owner).get(owner));
    return members;
}

std::string write(const Emitter& emitter);

std::string write(const Module& module) {
    Lines members;
    if (!slots::initial.accepts(*module.type) && !slots::inherit.accepts(*module.type)) {
        members = {member("type", json::quote(module.type->id)),
                   member("id", json::quote(module.id))};
    }
    if (!module.enabled) {
        members.insert(members.end() - 1, member(enabled_parameter(*module.type).name, "false"));
    }
    add_values(members, module.type->parameters, module.values);
    return enclose("{}", members);
}

std::string write(const State& state) {
    return enclose("{}", with_settings({}, state));
}

std::string write(const SoundCue& cue) {
    return enclose("{}", with_settings(with_settings({}, cue), cue.schedule));
}

/// A track can be long, so each event takes one line.
std::string write(const TrackEvent& event) {
    const std::vector<Value> values = settings_of(event).get(event);
    Lines members;
    for (std::size_t i = 0; const Parameter& parameter : settings_of(event).parameters) {
        if (const Value& value = values[i++]; is_saved(parameter, value)) {
            members.push_back(member(parameter.name, json::write_value(value, parameter)));
        }
    }
    if (event.type == TrackEvent::Type::Parameter) {
        members.push_back(
            member("value", json::write_named_parameter({event.value_type, event.value})));
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string write(const Override& one) {
    return fmt::format("{{{}, {}{}, {}}}", member("emitter", json::quote(one.emitter)),
                       one.module.empty() ? "" : member("module", json::quote(one.module)) + ", ",
                       member("key", json::quote(one.key)),
                       one.is_asset ? member("asset", json::quote(one.value))
                                    : member("value", one.value));
}

template <class T>
std::string write(const std::vector<T>& list) {
    Lines entries;
    for (const T& entry : list) {
        entries.push_back(write(entry));
    }
    return enclose("[]", entries);
}

std::string write_group(const Emitter& group) {
    Lines members{member("type", json::quote(group.link ? "link" : "group")),
                  member("id", json::quote(group.id))};
    const auto add_shared = [&](std::span<const Parameter> parameters,
                                std::span<const Value> values) {
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (is_group_key(parameters[i]) && is_saved(parameters[i], values[i])) {
                members.push_back(
                    member(parameters[i].name, json::write_value(values[i], parameters[i])));
            }
        }
    };
    add_shared(settings_of(group).parameters, settings_of(group).get(group));
    add_shared(group.placement.type->parameters, group.placement.values);
    members = with_settings(with_settings(std::move(members), *group.group), group.schedule);
    if (!group.link) {
        members.push_back(member("children", write(group.children)));
        return enclose("{}", members);
    }
    Lines parameters;
    for (const auto& [name, given] : group.link->parameters) {
        parameters.push_back(
            member(name, given.bound_to.empty()
                             ? json::write_named_parameter(given.constant)
                             : '{' + member("parameter", json::quote(given.bound_to)) + '}'));
    }
    members.push_back(member("file", json::quote(group.link->file)));
    members.push_back(member("parameters", enclose("{}", parameters)));
    members.push_back(member("overrides", write(group.link->overrides)));
    return enclose("{}", members);
}

std::string write(const Emitter& emitter) {
    if (emitter.group) {
        return write_group(emitter);
    }
    Lines members = with_settings(with_settings({member("id", json::quote(emitter.id))}, emitter),
                                  emitter.schedule);
    add_values(members, emitter.placement.type->parameters, emitter.placement.values);
    members.push_back(member(slots::spawn.key, write(emitter.spawn)));
    members.push_back(member(slots::shape.key, write(emitter.shape)));
    members.push_back(member(slots::initial.key, write(emitter.initial)));
    members.push_back(member(slots::inherit.key, write(emitter.inherit)));
    members.push_back(member(slots::modules.key, write(emitter.modules)));
    members.push_back(member(slots::renderers.key, write(emitter.renderers)));
    members.push_back(member("scalability", enclose("{}", with_settings({}, emitter.scalability))));
    if (emitter.own_schedule) {
        members.push_back(
            member("schedule", enclose("{}", with_settings({}, *emitter.own_schedule))));
    }
    members.push_back(member("children", write(emitter.children)));
    return enclose("{}", members);
}

std::string write(const ModuleFileList& types) {
    Lines files;
    for (const ModuleTypePtr& type : types) {
        files.push_back(json::quote(type->file));
    }
    return enclose("[]", files);
}

std::string write(const NamedParameters& parameters) {
    Lines members;
    for (const auto& [name, parameter] : parameters) {
        members.push_back(member(name, json::write_named_parameter(parameter)));
    }
    return enclose("{}", members);
}

} // namespace

std::string to_json(const ClipboardContents& contents) {
    return enclose("{}", {member("parameters", write(contents.parameters)),
                          member("module_files", write(contents.module_files)),
                          member("modules", write(contents.modules)),
                          member("emitters", write(contents.emitters))}) +
           '\n';
}

std::string to_json(const Effect& effect) {
    Lines members = with_settings({member("format", json::quote(format_name)),
                                   member("version", std::to_string(format_version))},
                                  effect);
    members.push_back(member("camera", enclose("{}", with_settings({}, effect.camera))));
    members.push_back(member("stage", enclose("{}", with_settings({}, effect.scene))));
    members.push_back(member("post", enclose("{}", with_settings({}, effect.post))));
    members.push_back(member("scalability", enclose("{}", with_settings({}, effect.scalability))));
    if (!effect.schema.empty()) {
        members.insert(members.begin(), member("$schema", json::quote(effect.schema)));
    }
    members.push_back(member("parameters", write(effect.parameters)));
    const auto add_list = [&](std::string_view key, const auto& list) {
        if (!list.empty()) {
            members.push_back(member(key, write(list)));
        }
    };
    add_list("states", effect.states);
    if (effect.character != CharacterSettings{}) {
        members.push_back(member("character", enclose("{}", with_settings({}, effect.character))));
    }
    add_list("sounds", effect.sounds);
    add_list("preview_track", effect.preview_track);
    members.push_back(member("module_files", write(effect.module_files)));
    members.push_back(member(slots::effect_modules.key, write(effect.modules)));
    members.push_back(member("emitters", write(effect.emitters)));
    Lines targets;
    for_each_target(effect.exports, [&](std::string_view target, const auto& own) {
        targets.push_back(member(target, enclose("{}", with_settings({}, own))));
    });
    members.push_back(member("export", enclose("{}", targets)));
    return enclose("{}", members) + '\n';
}

} // namespace mote
