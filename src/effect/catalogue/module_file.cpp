#include "effect/catalogue/module_file.hpp"

#include "core/paths.hpp"
#include "core/shader_source.hpp"
#include "core/text.hpp"
#include "effect/catalogue/module_header.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/limits.hpp"
#include "effect/model/slots.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

Result<> check_includes(std::string_view source) {
    constexpr std::array<std::string_view, 2> libraries{"lib/color.glsl", "lib/noise.glsl"};
    int number = 1;
    for (std::string_view rest = source; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        const auto path = included_path(line);
        if (path && std::ranges::count(libraries, *path) == 0) {
            return fail({.location = fmt::format("line {}", number),
                         .cause = "a module cannot include " + json::quote(*path),
                         .hint = fmt::format("Use one of: {}", fmt::join(libraries, ", "))});
        }
    }
    return {};
}

Result<> check_header(const ModuleType& type) {
    if (!type.traits.empty()) {
        return fail({.location = "traits",
                     .cause = "only Mote's own modules can have traits",
                     .hint = "Remove the key"});
    }
    if (type.births && type.births->per == BirthRule::Per::Trigger) {
        return fail({.location = "births.per",
                     .cause = "only Mote's own modules can listen for a trigger",
                     .hint = "Use the trigger module"});
    }
    if (type.stage == Stage::Event || type.stage == Stage::Gas || type.stage == Stage::Sense ||
        type.stage == Stage::Constraint ||
        (!slots::modules.accepts(type) && !slots::shape.accepts(type) &&
         !slots::spawn.accepts(type))) {
        return fail({.location = "stage",
                     .cause = fmt::format("only Mote's own modules can be of the {} stage",
                                          name_of(type.stage)),
                     .hint = "Choose another stage"});
    }
    return {};
}

} // namespace

Value carried_over(const Value& value, const Parameter& from, const Parameter& to,
                   const NamedParameters& named) {
    if (std::holds_alternative<Unset>(value) || value == from.default_value) {
        return to.default_value;
    }
    Diagnostics errors;
    const Value read = json::read_value(
        {*json::parse(json::write_value(value, from)).value(), "", errors}, to, named);
    return errors.empty() ? read : to.default_value;
}

Result<std::string> read_module_source(const FileSource& files, const std::string& name) {
    return files.read(name, limits::module_bytes).and_then(decode_text);
}

Result<ModuleTypePtr> load_module_file(const FileSource& files, const std::string& name) {
    return read_module_source(files, name)
        .and_then([](const std::string& source) {
            return check_includes(source).and_then([&] { return parse_module_type(source); });
        })
        .and_then([&](ModuleType type) {
            type.file = name;
            return check_header(type).map(
                [&] { return std::make_shared<const ModuleType>(std::move(type)); });
        })
        .map_error([&](const Diagnostics& errors) {
            return in_file(to_utf8(files.path_of(name)), errors);
        });
}

Effect with_module_file(Effect effect, const ModuleTypePtr& type) {
    const auto is_older = [&](const ModuleTypePtr& other) {
        return !other->built_in() && other->id == type->id;
    };
    std::ranges::replace_if(effect.module_files, is_older, type);
    for_each_module_in(effect, [&](Module& module) {
        if (!is_older(module.type)) {
            return;
        }
        Module renewed{type};
        renewed.id = module.id;
        renewed.enabled = module.enabled;
        for (const Parameter& old : module.type->parameters) {
            const auto same = std::ranges::find(type->parameters, old.name, &Parameter::name);
            if (same != type->parameters.end()) {
                renewed[old.name] = carried_over(module[old.name], old, *same, effect.parameters);
            }
        }
        module = std::move(renewed);
    });
    return effect;
}

} // namespace mote
