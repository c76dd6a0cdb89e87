#include "compiler/compiled_effect.hpp"

#include "compiler/stage_code.hpp"
#include "effect/hue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

std::string sources_code(const Emitter& emitter, const Layout* parent) {
    if (parent == nullptr) {
        return "#include \"lib/source_schedule.glsl\"\n";
    }
    std::vector<int> words;
    for (const Module& spawner : emitter.spawn) {
        words.push_back(parent->remainder_word(emitter, spawner));
    }
    words.resize(std::max<std::size_t>(words.size(), 1), Layout::absent);
    return fmt::format("{}#define REMAINDER_WORDS int[]({})\n#include \"lib/source_parent.glsl\"\n",
                       parent->to_glsl("PARENT"), fmt::join(words, ", "));
}

std::optional<std::string> texture_of(const Module& renderer) {
    const auto* name = std::get_if<std::string>(&renderer["texture"]);
    return name == nullptr ? std::nullopt : std::optional{*name};
}

void generate_code(const Effect& effect, const Emitter& emitter, const Layout* parent,
                   CompiledEmitter& compiled) {
    std::vector<ModuleUse> uses;
    for_each_module(emitter, [&](const Module& module) { uses.push_back({&module, false}); });
    for (const Module& module : effect.modules) {
        uses.push_back({&module, true});
    }
    const auto generate = [&](Stage stage) {
        compiled.chunks.emplace(name_of(stage), stage_code(stage, uses, compiled.parameters));
    };

    // What drawing needs comes first in the block, so that a new force recompiles no drawing.
    generate(Stage::Initial);
    generate(Stage::Appearance);
    for (const Module& renderer : emitter.renderers) {
        const ModuleUse use{&renderer};
        compiled.renderers.push_back(
            {.chunks = {{"renderer", stage_code(Stage::Renderer, {&use, 1}, compiled.parameters)}},
             .texture = texture_of(renderer)});
    }
    for (const Stage stage :
         {Stage::Spawn, Stage::Shape, Stage::Force, Stage::Flow, Stage::Collider}) {
        generate(stage);
    }

    compiled.chunks["sources"] = sources_code(emitter, parent);
    compiled.chunks["emitter"] =
        fmt::format("#define VALUE_COUNT {}\n{}", compiled.parameters.value_count(),
                    compiled.layout.to_glsl("PARTICLE"));
    for (CompiledRenderer& renderer : compiled.renderers) {
        renderer.chunks.insert(compiled.chunks.begin(), compiled.chunks.end());
    }
}

void compile_emitters(const Effect& effect, const std::vector<Emitter>& emitters,
                      std::optional<std::size_t> parent, const std::map<std::string, Room>& rooms,
                      std::vector<CompiledEmitter>& out) {
    for (const Emitter& emitter : emitters) {
        CompiledEmitter compiled{.id = emitter.id,
                                 .name = emitter.name,
                                 .parent = parent,
                                 .has_children = !emitter.children.empty(),
                                 .room = rooms.at(emitter.id),
                                 .automatic_capacity = !emitter.capacity,
                                 .spawners = static_cast<std::uint32_t>(emitter.spawn.size()),
                                 .single_hue = single_hue(emitter),
                                 .layout = {emitter, effect.modules},
                                 .parameters = {emitter, effect.step_rate}};
        generate_code(effect, emitter, parent ? &out[*parent].layout : nullptr, compiled);
        out.push_back(std::move(compiled));
        compile_emitters(effect, emitter.children, out.size() - 1, rooms, out);
    }
}

double period_of(const Effect& effect) {
    const double steps = effect.duration * effect.step_rate;
    const double whole = std::round(steps);
    return std::max(std::abs(steps - whole) < 1e-6 ? whole : steps, 1.0);
}

} // namespace

std::shared_ptr<const CompiledEffect> compile(const Effect& effect) {
    CompiledEffect compiled{.seed = effect.seed,
                            .step_rate = effect.step_rate,
                            .period = period_of(effect),
                            .loop = effect.loop};
    compile_emitters(effect, effect.emitters, {}, plan_room(effect), compiled.emitters);
    return std::make_shared<const CompiledEffect>(std::move(compiled));
}

} // namespace mote
