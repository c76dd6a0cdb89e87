#include "compiler/compiled_effect.hpp"

#include "compiler/declaration_code.hpp"
#include "compiler/feature_code.hpp"
#include "compiler/size_checks.hpp"
#include "compiler/stage_code.hpp"
#include "effect/activity.hpp"
#include "effect/hue.hpp"
#include "effect/settings.hpp"
#include "effect/trails.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

glm::vec3 first_place(const Emitter& emitter) {
    const auto& position = std::get<Quantity>(emitter.placement["position"]);
    const auto* path = std::get_if<Path>(&emitter.placement["path"]);
    return glm::dvec3{position.first * position.curve.at(0)} +
           (path != nullptr ? path->points.front() : glm::dvec3{0});
}

/// For a renderer that makes its own triangles: how many corners to a particle.
std::uint32_t vertices_of(const Module& renderer, const CompiledEmitter& emitter) {
    if (renderer.is("terrain")) {
        const auto cells = static_cast<std::uint32_t>(renderer.number("cells"));
        return 6 * cells * cells;
    }
    return renderer.is("fabric") || renderer.is("pieces")
               ? 3 * emitter.weave.value_or(Weave{.faces = 1}).faces
               : 0;
}

std::optional<TableUse> pieces_of(const Module& shape) {
    const auto recipe = fracturing_of(shape);
    return recipe ? std::optional{TableUse{std::get<std::string>(shape["mesh"]), AssetUse::Fracture,
                                           recipe}}
                  : std::nullopt;
}

/// The trigger that a module fires or listens for, if there is one.
const std::string* trigger_named_by(const Module& module) {
    const auto& parameters = module.type->parameters;
    const auto found = std::ranges::find(parameters, ValueType::Text, &Parameter::type);
    const bool unused = found == parameters.end() || !module.type->built_in() ||
                        (module.is("shatter") && !module.sets("trigger"));
    return unused ? nullptr : &std::get<std::string>(module[found->name]);
}

/// The trigger that a module fires, if it does.
const std::string* trigger_of(const Module& module) {
    return module.type->stage == Stage::Event ? &std::get<std::string>(module["trigger"]) : nullptr;
}

/// In steps.
double last_birth_of(const Effect& effect) {
    const std::map<std::string, Activity> activity = activity_of(effect);
    double last = 0;
    for (const Emitter& emitter : effect.emitters) {
        last = std::max(last, activity.at(emitter.id).births.max);
    }
    return std::ceil(last * effect.step_rate) + 1;
}

class Compiler {
public:
    explicit Compiler(const Effect& effect)
        : effect_(effect), rooms_(plan_room(effect)), names_{effect.parameters} {
        for_each_module_in(effect, [&](const Module& module) {
            if (const std::string* name = trigger_named_by(module);
                name && std::ranges::count(names_.triggers, *name) == 0) {
                names_.triggers.push_back(*name);
            }
        });
    }

    Result<std::shared_ptr<const CompiledEffect>> run() {
        CompiledEffect compiled{.seed = effect_.seed,
                                .step_rate = effect_.step_rate,
                                .period = period(),
                                .loop = effect_.loop,
                                .prewarm = std::round(effect_.prewarm * effect_.step_rate),
                                .last_birth = last_birth_of(effect_),
                                .camera = effect_.camera,
                                .scenery = effect_.stage,
                                .parameters = effect_.parameters};
        add(effect_.emitters, {}, "emitters", compiled.emitters);
        if (!sizes_.faults().empty()) {
            return fail(sizes_.faults());
        }
        compiled.triggers = names_.triggers;
        compiled.tables = names_.tables;
        return std::make_shared<const CompiledEffect>(std::move(compiled));
    }

private:
    [[nodiscard]] double period() const {
        const double steps = effect_.duration * effect_.step_rate;
        const double whole = std::round(steps);
        return std::max(std::abs(steps - whole) < 1e-6 ? whole : steps, 1.0);
    }

    void add(const std::vector<Emitter>& emitters, std::optional<std::size_t> parent,
             const std::string& path, std::vector<CompiledEmitter>& out) {
        for (const Emitter& emitter : emitters) {
            const std::string place = fmt::format("{}[{}]", path, &emitter - emitters.data());
            CompiledEmitter compiled{
                .id = emitter.id,
                .name = emitter.name,
                .owner = is_trail(emitter) ? out[*parent].id : emitter.id,
                .parent = parent,
                .room = rooms_.at(emitter.id),
                .automatic_capacity = !emitter.capacity,
                .is_trail = is_trail(emitter),
                .rides_instance =
                    emitter.space == Space::Local && (!parent || out[*parent].rides_instance),
                .place = first_place(emitter) + (parent ? out[*parent].place : glm::vec3{0}),
                .spawners = static_cast<std::uint32_t>(emitter.spawn.size()),
                .single_hue = single_hue(emitter, effect_.modules),
                .brood = static_cast<std::uint32_t>(brood_of(emitter.shape)),
                .rooted = is_rooted(emitter),
                .weave = weave_of(emitter.shape),
                .interactions = {emitter, effect_, rooms_.at(emitter.id)},
                .layout = {emitter, effect_},
                .parameters = {emitter, effect_.step_rate, rooms_.at(emitter.id).largest_size}};
            generate_code(emitter, parent ? &out[*parent].layout : nullptr, compiled);
            sizes_.add(emitter, compiled, place);
            for (const Module& module : emitter.modules) {
                if (const std::string* name = trigger_of(module)) {
                    compiled.fires.push_back(static_cast<std::uint32_t>(
                        std::ranges::find(names_.triggers, *name) - names_.triggers.begin()));
                }
            }
            out.push_back(std::move(compiled));
            add(emitter.children, out.size() - 1, place + ".children", out);
        }
    }

    void generate_code(const Emitter& emitter, const Layout* parent, CompiledEmitter& compiled) {
        std::vector<ModuleUse> uses;
        for_each_module(emitter, [&](const Module& module) { uses.push_back({&module, false}); });
        for (const Module& module : shared_with(emitter, effect_)) {
            uses.push_back({&module, true});
        }
        compiled.has_colliders = std::ranges::any_of(
            uses, [](const ModuleUse& use) { return use.module->type->stage == Stage::Collider; });
        compiled.hits_scene = std::ranges::any_of(uses, [](const ModuleUse& use) {
            return use.module->type == find_module_type("scene_collider");
        });
        const StageCode code{effect_, compiled.parameters, names_};
        const auto generate = [&](Stage stage) {
            compiled.chunks.emplace(name_of(stage), code.of(stage, uses));
        };

        // What drawing needs comes first in the block, so that a new force recompiles no drawing.
        generate(Stage::Initial);
        generate(Stage::Appearance);
        for (const Module& renderer : emitter.renderers) {
            if (renderer.is("foliage") && !emitter.shape.is("tree")) {
                continue;
            }
            const ModuleUse use{&renderer};
            compiled.renderers.push_back(
                {.chunks = {{"renderer", drawing_code(renderer.type->drawing) +
                                             code.of(Stage::Renderer, {&use, 1})}},
                 .module = renderer,
                 .vertices = vertices_of(renderer, compiled),
                 .pieces = renderer.is("pieces") ? pieces_of(emitter.shape) : std::nullopt});
        }
        for (const Stage stage :
             {Stage::Placement, Stage::Inherit, Stage::Spawn, Stage::Shape, Stage::Force,
              Stage::Flow, Stage::Motion, Stage::Collider, Stage::Turn, Stage::Extinction,
              Stage::Event, Stage::Sense, Stage::Constraint}) {
            generate(stage);
        }

        compiled.chunks.merge(feature_code(emitter, parent, compiled));
        for (CompiledRenderer& renderer : compiled.renderers) {
            renderer.chunks.insert(compiled.chunks.begin(), compiled.chunks.end());
        }
    }

    const Effect& effect_;
    std::map<std::string, Room> rooms_;
    SharedNames names_;
    SizeChecks sizes_;
};

} // namespace

Result<std::shared_ptr<const CompiledEffect>> compile(const Effect& effect) {
    return Compiler{with_trails_as_children(effect)}.run();
}

} // namespace mote
