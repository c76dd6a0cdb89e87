#include "export/engines/godot4/process.hpp"

#include <fmt/format.h>

namespace mote::godot4 {
namespace {

using Variables = ShaderWriter::Variables;

std::string block_for(const Module& module, const std::string& code) {
    return fmt::format("\t{{ // {}\n{}\t}}\n", module.type->id, code);
}

bool uses_orientation(const Module* renderer) {
    return renderer != nullptr && !renderer->is(module_ids::trail) &&
           std::ranges::count(renderer->attributes(), "orientation") > 0;
}

std::string constants_of(const Effect& effect, const ExportedEmitter& exported,
                         const Module* renderer, const ExportedEmitter* child) {
    const BirthTable& table = exported.table;
    const Emitter& emitter = exported.reader.emitter;
    std::string code = fmt::format("const float STEP_RATE = {};\nconst uint ROWS = {}u;\nconst "
                                   "bool BIRTHS_CHANGE = {};\nconst bool IS_ORIENTED = {};\n",
                                   literal(effect.step_rate), table.rows.size(), table.changes,
                                   uses_orientation(renderer));
    if (exported.parent != nullptr) {
        code += "#define SUB_EMITTER\n";
    } else {
        code += fmt::format(
            "const uint BIRTHS = {}u;\nconst float CYCLE = {};\nconst bool REPEATS = {};\n",
            table.births, literal(table.cycle), table.repeats);
        code += exported.steady_rate ? "#define STEADY\n"
                                     : fmt::format("const float DELAY = {};\nconst uint AMOUNT = "
                                                   "{}u; // The node's amount must match "
                                                   "this.\nconst float SUB_EMITTER_DEPTH = {};\n",
                                                   literal(emitter.delay), exported.amount,
                                                   literal(exported.sub_emitter_depth));
    }
    if (child != nullptr) {
        code += fmt::format("const bool PASSES_ORIENTATION = {};\n#define HAS_SUB_EMITTER\n",
                            child->reader.emitter.inherit.sets(keys::inherit::orientation));
    }
    const auto meets_scene = [](const Module& module) {
        return module.is(module_ids::scene_collider);
    };
    if (std::ranges::any_of(emitter.modules, meets_scene) ||
        std::ranges::any_of(effect.modules, meets_scene)) {
        code += "#define USES_SCENE\n";
    }
    return code;
}

std::string spawn_code(ShaderWriter& shader, ExportedEmitter& child) {
    const Emitter& emitter = child.reader.emitter;
    const Variables timing{{"delay", literal(emitter.delay)},
                           {"open_for", literal(emitter.duration.value_or(1e9))}};
    std::string code = shader.expand("schedule", {child.reader, emitter.inherit, timing}, 1);
    for (const Module& spawner : emitter.spawn) {
        code += can_run(spawner)
                    ? block_for(spawner,
                                shader.expand(spawner.type->id, {child.reader, spawner, timing}, 2))
                    : "";
    }
    if (emitter.inherit.sets(keys::inherit::orientation) &&
        child.reader.number(emitter.inherit, keys::inherit::orientation) != 1) {
        child.reader.approximate(emitter.inherit, "it takes all of its parent's orientation");
    }
    return code;
}

} // namespace

bool can_run(const Module& module) {
    return module.type->built_in() &&
           ShaderWriter::has_part(ShaderWriter::Kind::Process, module.type->id);
}

std::string write_process_material(ExportJob& job, TscnWriter& scene, const Effect& effect,
                                   ExportedEmitter& exported, const Module* renderer,
                                   ExportedEmitter* child, const std::string& file) {
    PortableEmitterReader& reader = exported.reader;
    const Emitter& emitter = reader.emitter;
    ShaderWriter shader{ShaderWriter::Kind::Process, effect, scene};
    if (const std::vector<Birth>& rows = exported.table.rows; exported.births_texture.empty()) {
        exported.births_texture = scene.image_texture(
            {sizeof(Birth) / sizeof(glm::vec4), rows.size()}, "RGBAFloat",
            {reinterpret_cast<const std::uint8_t*>(rows.data()), rows.size() * sizeof(Birth)},
            false);
    }
    shader.set_parameter("births", exported.births_texture);

    const auto uses_pose = [](const Module& module) {
        return module.is(module_ids::orbit) ||
               (module.is(module_ids::tumble) &&
                module.get(keys::tumble::axes) == keys::tumble::Axes::Emitter);
    };
    glm::dvec4 position{0};
    glm::dvec4 rotation{0, 0, 0, 1};
    if (std::ranges::any_of(emitter.modules, uses_pose) ||
        std::ranges::any_of(effect.modules, uses_pose)) {
        const EmitterPath path = record_path(job, effect, emitter);
        position = path.positions.at(0);
        rotation = path.rotations.at(0);
        if (moves(effect, emitter)) {
            reader.approximate(emitter.placement,
                               "its particles orbit and tumble about where it starts");
        }
    }
    const Variables shared{{"emitter_position", literal(position, 3)},
                           {"emitter_rotation", literal(rotation, 4)},
                           {"schedule_seconds", shader.schedule_seconds("p.time")},
                           {"is_child", exported.parent != nullptr ? "true" : ""}};
    Variables stages{{"constants", constants_of(effect, exported, renderer, child)},
                     {"inherit", shader.expand("inherit", {reader, emitter.inherit, shared}, 1)},
                     {"spawn", child != nullptr ? spawn_code(shader, *child) : ""}};
    for (const Stage stage : {Stage::Force, Stage::Flow, Stage::Motion, Stage::Collider,
                              Stage::Turn, Stage::Extinction, Stage::Appearance}) {
        std::string& code = stages[std::string{name_of(stage)}];
        for (const std::vector<Module>* modules : {&emitter.modules, &effect.modules}) {
            for (const Module& module : *modules) {
                if (module.type->stage == stage && can_run(module)) {
                    const ShaderWriter::Scope scope{reader, module, shared};
                    const std::string weight = module.type->has(group_ids::volume)
                                                   ? shader.expand("volume", scope, 2)
                                                   : "";
                    code += block_for(module, weight + shader.expand(module.type->id, scope, 2));
                }
            }
        }
    }
    if (exported.path) {
        const auto phase = [&](std::string_view offset) {
            return fmt::format("({}{}) / {}", shader.schedule_seconds("p.time"), offset,
                               literal(effect.duration));
        };
        const ShaderWriter::Scope scope{
            reader,
            emitter.placement,
            {{"path", shader.add_curve("emitter_path", exported.path->positions)},
             {"rotations", shader.add_curve("emitter_rotations", exported.path->rotations)},
             {"earlier", phase(" - frame.dt")},
             {"now", phase("")},
             {"later", phase(" + frame.dt")}}};
        stages["flow"] += shader.expand("moving_emitter", scope, 1);
        stages["motion"] +=
            block_for(emitter.placement, shader.expand("turning_emitter", scope, 2));
    }
    return shader.finish(job, file, {reader, emitter.placement, stages});
}

} // namespace mote::godot4
