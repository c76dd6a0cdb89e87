#include "core/files.hpp"
#include "core/names.hpp"
#include "effect/clip.hpp"
#include "effect/effect_file.hpp"
#include "effect/json/values.hpp"
#include "effect/module_file.hpp"
#include "effect/settings.hpp"
#include "effect/slots.hpp"

#include <fmt/format.h>

#include <algorithm>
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
    const bool known = name && lower_case(*name) == format_name;
    if (name && !known) {
        format->reject(json::quote(*name) + " is not Mote's format", remedy);
    }
    if (!known) {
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
    settings.set(owner, json::read_values(node, settings.parameters));
    node.allow_only(json::with_names(other_keys, settings.parameters));
}

ModuleFileList read_module_files(const Node& list, const FileSource& source) {
    ModuleFileList types;
    for (const Node& item : list.items(limits::module_files)) {
        const auto name = item.text();
        const auto type = name ? load_module_file(source, *name) : fail(Diagnostics{});
        if (!type) {
            item.reject(type.error());
        } else if (std::ranges::count(types, (*type)->id, &ModuleType::id) > 0) {
            item.reject("another module file has the id " + json::quote((*type)->id),
                        "Change one of their headers");
        } else {
            types.push_back(*type);
        }
    }
    return types;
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

/// Reads the modules and emitters of an effect whose parameters and module files are known.
class ContentsReader {
public:
    explicit ContentsReader(const Effect& effect)
        : named_(effect.parameters), types_(module_types_of(effect)) {}

    std::vector<Module> read_modules(const Node& owner, const Slot& slot, bool has_parent,
                                     Ids& ids) const {
        std::vector<Module> modules;
        if (const auto list = owner.find(slot.key)) {
            for (const Node& node : list->items(slot.most)) {
                // A stand-in keeps the places of the rest, for faults that are found later.
                modules.push_back(
                    read_module(node, slot, has_parent, ids).value_or(Module{"point"}));
            }
        }
        return modules;
    }

    std::vector<Emitter> read_emitters(const std::optional<Node>& list, int depth) {
        std::vector<Emitter> emitters;
        for (const Node& node : list ? list->items(limits::emitters) : std::vector<Node>{}) {
            if (depth == limits::hierarchy_depth) {
                node.reject(
                    fmt::format("emitters are nested over {} deep", limits::hierarchy_depth),
                    "Move this one up");
            } else if (++count_ == limits::emitters + 1) {
                node.reject(fmt::format("the effect has over {} emitters", limits::emitters),
                            "Split it into several effects");
            } else if (count_ <= limits::emitters) {
                emitters.push_back(node.expect_object() ? read_emitter(node, depth) : Emitter{});
            }
        }
        return emitters;
    }

    /// Whatever is read may come to have a parent.
    Clip read_clip(const Node& root) {
        Clip clip;
        Ids ids;
        if (root.find("emitters")) {
            clip.emitters = read_emitters(root.find("emitters"), 1);
            clip.modules = read_modules(root, slots::clip, true, ids);
        } else if (!root.find("type")) {
            clip.emitters = {read_emitter(root, 1)};
        } else if (auto module = read_module(root, slots::clip, true, ids)) {
            clip.modules = {*module};
        }
        return clip;
    }

private:
    [[nodiscard]] ModuleTypePtr read_type(const Node& object, const Slot& slot,
                                          bool has_parent) const {
        std::vector<std::string> fitting;
        for (const ModuleTypePtr& type : types_) {
            if (slot.takes(*type)) {
                fitting.push_back(type->id);
            }
        }
        const std::string choices = fmt::format("Use one of: {}", fmt::join(fitting, ", "));
        const auto node = object.require("type", choices);
        const auto name = node ? node->text() : std::nullopt;
        if (!name) {
            return nullptr;
        }
        const auto type = std::ranges::find(types_, lower_case(*name), &ModuleType::id);
        if (type == types_.end()) {
            node->reject("unknown module " + json::quote(*name), suggest_name(*name, fitting));
        } else if (!slot.takes(**type)) {
            node->reject(
                fmt::format("the {} module \"{}\" cannot go here", name_of((*type)->stage), *name),
                choices);
        } else if ((*type)->needs_parent() && !has_parent) {
            node->reject(json::quote(*name) + " needs a parent particle",
                         R"(Move this emitter into another's "children")");
        } else {
            return *type;
        }
        return nullptr;
    }

    void read_values(const Node& node, Module& module,
                     const std::vector<std::string>& other_keys) const {
        module.values = json::read_values(node, module.type->parameters, named_);
        node.allow_only(json::with_names(other_keys, module.type->parameters));
    }

    std::optional<Module> read_module(const Node& node, const Slot& slot, bool has_parent,
                                      Ids& ids) const {
        const ModuleTypePtr type =
            node.expect_object() ? read_type(node, slot, has_parent) : nullptr;
        if (type == nullptr) {
            return {};
        }
        Module module{type};
        module.id = read_id(node, ids);
        read_values(node, module, {"type", "id"});
        return module;
    }

    Emitter read_emitter(const Node& node, int depth) {
        Emitter emitter;
        const auto& placement = emitter.placement.type->parameters;
        read_settings(node, emitter,
                      json::with_names({"id", "spawn", "shape", "initial", "inherit", "modules",
                                        "renderers", "children"},
                                       placement));
        emitter.placement.values = json::read_values(node, placement, named_);
        emitter.id = read_id(node, emitter_ids_);

        const bool has_parent = depth > 0;
        Ids ids{emitter.placement.id, emitter.initial.id, emitter.inherit.id};
        emitter.spawn = read_modules(node, slots::spawn, has_parent, ids);
        emitter.shape.id.clear();
        if (const auto shape = node.find(slots::shape.key)) {
            emitter.shape =
                read_module(*shape, slots::shape, has_parent, ids).value_or(emitter.shape);
        }
        for (Module* module : {&emitter.initial, &emitter.inherit}) {
            if (const auto values = node.find(module->id); values && values->expect_object()) {
                read_values(*values, *module, {});
            }
        }
        emitter.modules = read_modules(node, slots::modules, has_parent, ids);
        emitter.renderers = read_modules(node, slots::renderers, has_parent, ids);
        emitter.children = read_emitters(node.find("children"), depth + 1);
        return emitter;
    }

    const NamedParameters& named_;
    std::vector<ModuleTypePtr> types_;
    Ids emitter_ids_;
    std::size_t count_ = 0;
};

void read_exports(const Node& node, ExportSettings& exports) {
    std::vector<std::string> targets;
    for_each_target(exports, [&](std::string_view target, auto& own) {
        targets.emplace_back(target);
        if (const auto part = node.find(target); part && part->expect_object()) {
            read_settings(*part, own, {});
        }
    });
    node.allow_only(targets);
}

Effect read_effect(const Node& root, const FileSource& source, const Diagnostics& faults) {
    Effect effect;
    read_settings(root, effect,
                  {"$schema", "format", "version", "camera", "stage", "post", "export",
                   "parameters", "module_files", "modules", "emitters"});
    if (const auto schema = root.find("$schema")) {
        effect.schema = schema->text().value_or("");
    }
    const auto read_part = [&](std::string_view key, auto& part) {
        if (const auto node = root.find(key); node && node->expect_object()) {
            read_settings(*node, part, {});
        }
    };
    read_part("camera", effect.camera);
    read_part("stage", effect.stage);
    read_part("post", effect.post);
    if (const auto node = root.find("export"); node && node->expect_object()) {
        read_exports(*node, effect.exports);
    }
    if (const auto named = root.find("parameters"); named && named->expect_object()) {
        effect.parameters = json::read_named_parameters(*named);
    }
    if (const auto files = root.find("module_files")) {
        const std::size_t before = faults.size();
        effect.module_files = read_module_files(*files, source);
        if (faults.size() > before) {
            return effect; // Every use of the module would be told as a fault too.
        }
    }
    ContentsReader contents{effect};
    Ids ids;
    effect.modules = contents.read_modules(root, slots::effect_modules, false, ids);
    effect.emitters = contents.read_emitters(root.find("emitters"), 0);
    assign_missing_ids(effect);
    return effect;
}

} // namespace

PartlyRead parse_what_can_be(std::string_view text, const FileSource& source) {
    PartlyRead read;
    const auto document = json::parse(text, read.faults);
    if (!document) {
        return {.faults = document.error()};
    }
    if (const Node root{**document, "", read.faults}; root.expect_object() && check_format(root)) {
        read.effect = read_effect(root, source, read.faults);
    }
    return read;
}

Result<Effect> parse_effect(std::string_view text, const FileSource& source) {
    PartlyRead read = parse_what_can_be(text, source);
    return read.faults.empty() ? Result<Effect>{std::move(read.effect)}
                               : fail(std::move(read.faults));
}

Result<Clip> parse_clip(std::string_view text, const Effect& into) {
    return json::parse(text).and_then([&](const json::Document& document) -> Result<Clip> {
        Diagnostics faults;
        const Node root{*document, "", faults};
        Clip clip;
        if (root.expect_object()) {
            Effect context{.parameters = into.parameters, .module_files = into.module_files};
            if (const auto named = root.find("parameters"); named && named->expect_object()) {
                context.parameters = json::read_named_parameters(*named);
                context.parameters.insert(into.parameters.begin(), into.parameters.end());
            }
            const auto files = root.find("module_files");
            for (const ModuleTypePtr& type :
                 files ? read_module_files(*files, {}) : ModuleFileList{}) {
                if (std::ranges::count(into.module_files, type->id, &ModuleType::id) == 0) {
                    context.module_files.push_back(type);
                }
            }
            clip = ContentsReader{context}.read_clip(root);
            clip.parameters = std::move(context.parameters);
            clip.module_files.assign(context.module_files.begin() + std::ssize(into.module_files),
                                     context.module_files.end());
        }
        return faults.empty() ? Result<Clip>{std::move(clip)} : fail(std::move(faults));
    });
}

Result<Effect> load_effect(const std::filesystem::path& path) {
    return read_file(path, limits::file_bytes)
        .and_then([&](const std::string& text) { return parse_effect(text, path.parent_path()); })
        .map_error([&](const Diagnostics& faults) { return in_file(path.string(), faults); });
}

} // namespace mote
