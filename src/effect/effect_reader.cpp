#include "core/files.hpp"
#include "core/names.hpp"
#include "effect/effect_file.hpp"
#include "effect/json/values.hpp"
#include "effect/settings.hpp"
#include "effect/slots.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace mote {
namespace {

using json::Node;
using Ids = std::set<std::string>;

/// Whether the rest of the document is worth reading.
bool check_format(const Node& root) {
    const std::string remedy = fmt::format(R"(An effect begins {{"format": "{}", "version": {})",
                                           format_name, format_version);
    const auto format = root.require("format", remedy);
    const auto name = format ? format->text() : std::nullopt;
    if (name && *name != format_name) {
        format->reject(json::quote(*name) + " is not Mote's format", remedy);
    }
    if (name != format_name) {
        return false;
    }
    const auto version = root.require("version", remedy);
    const auto number = version ? version->number({1, 1e9}) : std::nullopt;
    if (number && std::floor(*number) != *number) {
        version->reject_type("a whole number");
    } else if (number > format_version) {
        version->reject(fmt::format("the file is format version {}, newer than the version {} "
                                    "that this Mote reads",
                                    *number, format_version),
                        "Update Mote");
    }
    return number == format_version;
}

template <class Owner>
void read_settings(const Node& node, Owner& owner, const std::vector<std::string>& other_keys) {
    const Settings<Owner>& settings = settings_of(owner);
    settings.set(owner, json::read_values(node, settings.parameters, other_keys));
}

std::string read_id(const Node& object, Ids& taken) {
    const auto node = object.find("id");
    std::string id = node ? node->text().value_or("") : "";
    if (!id.empty() && !taken.insert(id).second) {
        node->reject("the id " + json::quote(id) + " is used twice",
                     "Change one, or leave it out to have one chosen");
    }
    return id;
}

const ModuleType* read_module_type(const Node& object, const Slot& slot, bool has_parent) {
    std::vector<std::string> fitting;
    for (const ModuleType& type : module_catalogue()) {
        if (slot.takes(type)) {
            fitting.push_back(type.id);
        }
    }
    const std::string choices = fmt::format("Use one of: {}", fmt::join(fitting, ", "));
    const auto node = object.require("type", choices);
    const auto name = node ? node->text() : std::nullopt;
    if (!name) {
        return nullptr;
    }
    const ModuleType* type = find_module_type(*name);
    if (type == nullptr) {
        node->reject("unknown module " + json::quote(*name), suggest_name(*name, fitting));
    } else if (!slot.takes(*type)) {
        node->reject(
            fmt::format("the {} module \"{}\" cannot go here", name_of(type->stage), *name),
            choices);
    } else if (type->needs_parent() && !has_parent) {
        node->reject(json::quote(*name) + " needs a parent particle",
                     R"(Move this emitter into another's "children")");
    } else {
        return type;
    }
    return nullptr;
}

std::optional<Module> read_module(const Node& node, const Slot& slot, bool has_parent, Ids& ids) {
    const ModuleType* type =
        node.expect_object() ? read_module_type(node, slot, has_parent) : nullptr;
    if (type == nullptr) {
        return {};
    }
    Module module{*type};
    module.id = read_id(node, ids);
    module.values = json::read_values(node, type->parameters, {"type", "id"});
    return module;
}

std::vector<Module> read_modules(const Node& owner, const Slot& slot, bool has_parent, Ids& ids) {
    std::vector<Module> modules;
    if (const auto list = owner.find(slot.key)) {
        for (const Node& node : list->items(slot.most)) {
            if (auto module = read_module(node, slot, has_parent, ids)) {
                modules.push_back(std::move(*module));
            }
        }
    }
    return modules;
}

class EmitterReader {
public:
    std::vector<Emitter> read_list(const std::optional<Node>& list, int depth) {
        std::vector<Emitter> emitters;
        for (const Node& node : list ? list->items(limits::emitters) : std::vector<Node>{}) {
            if (depth == limits::hierarchy_depth) {
                node.reject(
                    fmt::format("emitters are nested over {} deep", limits::hierarchy_depth),
                    "Move this one up");
            } else if (++count_ == limits::emitters + 1) {
                node.reject(fmt::format("the effect has over {} emitters", limits::emitters),
                            "Split it into several effects");
            } else if (count_ <= limits::emitters && node.expect_object()) {
                emitters.push_back(read(node, depth));
            }
        }
        return emitters;
    }

private:
    Emitter read(const Node& node, int depth) {
        Emitter emitter;
        read_settings(node, emitter,
                      {"id", "spawn", "shape", "initial", "modules", "renderers", "children"});
        emitter.id = read_id(node, emitter_ids_);

        const bool has_parent = depth > 0;
        Ids ids{emitter.initial.id};
        emitter.spawn = read_modules(node, slots::spawn, has_parent, ids);
        emitter.shape.id.clear();
        if (const auto shape = node.find(slots::shape.key)) {
            emitter.shape =
                read_module(*shape, slots::shape, has_parent, ids).value_or(emitter.shape);
        }
        if (const auto initial = node.find(slots::initial.key);
            initial && initial->expect_object()) {
            emitter.initial.values =
                json::read_values(*initial, emitter.initial.type->parameters, {});
        }
        emitter.modules = read_modules(node, slots::modules, has_parent, ids);
        emitter.renderers = read_modules(node, slots::renderers, has_parent, ids);
        emitter.children = read_list(node.find("children"), depth + 1);
        return emitter;
    }

    Ids emitter_ids_;
    std::size_t count_ = 0;
};

Effect read_effect(const Node& root) {
    Effect effect;
    read_settings(root, effect, {"format", "version", "camera", "modules", "emitters"});
    if (const auto camera = root.find("camera"); camera && camera->expect_object()) {
        read_settings(*camera, effect.camera, {});
    }
    Ids ids;
    effect.modules = read_modules(root, slots::effect_modules, false, ids);
    effect.emitters = EmitterReader{}.read_list(root.find("emitters"), 0);
    assign_missing_ids(effect);
    return effect;
}

} // namespace

Result<Effect> parse_effect(std::string_view text) {
    return json::parse(text).and_then([](const json::Document& document) -> Result<Effect> {
        Diagnostics faults;
        const Node root{*document, "", faults};
        if (root.expect_object() && check_format(root)) {
            Effect effect = read_effect(root);
            if (faults.empty()) {
                return effect;
            }
        }
        return fail(std::move(faults));
    });
}

Result<Effect> load_effect(const std::filesystem::path& path) {
    return read_file(path, limits::file_bytes)
        .and_then(parse_effect)
        .map_error([&](const Diagnostics& faults) { return in_file(path.string(), faults); });
}

} // namespace mote
