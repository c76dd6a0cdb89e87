#include "effect/io/emitter_reader.hpp"

#include "effect/io/settings_reader.hpp"

#include <fmt/format.h>

namespace mote {

std::vector<Emitter> EmitterReader::read_emitters(const std::optional<json::Node>& list,
                                                  int depth) {
    std::vector<Emitter> emitters;
    for (const json::Node& node :
         list ? list->items(limits::emitters) : std::vector<json::Node>{}) {
        if (depth == limits::hierarchy_depth) {
            node.reject(fmt::format("emitters are nested over {} deep", limits::hierarchy_depth),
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

Emitter EmitterReader::read_emitter(const json::Node& node, int depth) {
    Emitter emitter;
    const auto& placement = emitter.placement.type->parameters;
    read_settings(
        node, emitter,
        read_inline_settings(node, emitter.schedule,
                             json::with_names({"id", "spawn", "shape", "initial", "inherit",
                                               "modules", "renderers", "scalability", "children"},
                                              placement)));
    emitter.placement.values = json::read_values(node, placement, named_);
    emitter.id = read_unique_id(node, emitter_ids_);
    if (const auto part = node.find("scalability"); part && part->expect_object()) {
        read_settings(*part, emitter.scalability, {});
    }

    const bool has_parent = depth > 0;
    IdSet ids{emitter.placement.id, emitter.initial.id, emitter.inherit.id};
    emitter.spawn = modules_.read_modules(node, slots::spawn, has_parent, ids);
    emitter.shape.id.clear();
    if (const auto shape = node.find(slots::shape.key)) {
        emitter.shape =
            modules_.read_module(*shape, slots::shape, has_parent, ids).value_or(emitter.shape);
    }
    for (Module* module : {&emitter.initial, &emitter.inherit}) {
        if (const auto values = node.find(module->id); values && values->expect_object()) {
            modules_.read_values(*values, *module, {});
        }
    }
    emitter.modules = modules_.read_modules(node, slots::modules, has_parent, ids);
    emitter.renderers = modules_.read_modules(node, slots::renderers, has_parent, ids);
    emitter.children = read_emitters(node.find("children"), depth + 1);
    return emitter;
}

} // namespace mote
