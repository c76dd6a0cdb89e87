#include "compiler/compiled_effect.hpp"

#include "compiler/declaration_code.hpp"
#include "compiler/stage_code.hpp"
#include "effect/activity.hpp"
#include "effect/hue.hpp"
#include "effect/limits.hpp"
#include "effect/settings.hpp"
#include "effect/trails.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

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

std::string define_if(bool wanted, std::string_view macro) {
    return wanted ? fmt::format("#define {}\n", macro) : "";
}

std::string include_if(bool wanted, std::string_view file) {
    return wanted ? fmt::format("#include \"{}\"\n", file) : "";
}

std::string stepping_code(const Emitter& emitter, const CompiledEmitter& compiled) {
    const Interactions& interactions = compiled.interactions;
    return define_if(true, "INTEGRATOR_" + upper_case(name_of(emitter.integrator))) +
           define_if(emitter.space == Space::Local, "LOCAL_SPACE") +
           define_if(emitter.inherit.sets("velocity"), "INHERITS_VELOCITY") +
           // A teleport would tear a cloth from its pins if it did not take it along.
           define_if(compiled.rides_instance || compiled.weave, "RIDES_INSTANCE") +
           define_if(interactions.solving.has_value(), "SOLVED") +
           define_if(first_of(emitter.modules, "liquid") != nullptr, "SOLVES_LIQUID") +
           define_if(interactions.birth_sight.has_value(), "BIRTHS_SEE");
}

/// What kind of thing its particles make.
std::string structure_code(const Emitter& emitter) {
    return define_if(brood_of(emitter.shape) > 1, "BROODS") +
           define_if(weave_of(emitter.shape).has_value(), "WOVEN") +
           define_if(emitter.shape.is("tree"), "GROWN") +
           define_if(emitter.shape.is("fracture"), "FRACTURED") +
           define_if(draws_strands(emitter), "STRANDS") + define_if(is_rooted(emitter), "ROOTED");
}

/// Files that only some emitters need, and that others should not have to compile.
Chunks optional_files(const Emitter& emitter, const Interactions& interactions) {
    return {{"rows", include_if(true, "lib/neighbours/rows.glsl")},
            {"senses", include_if(!interactions.glances.empty(), "lib/stages/sense.glsl")},
            {"solution", include_if(interactions.solving.has_value(), "lib/solve/result.glsl")},
            {"rigid", include_if(emitter.shape.is("fracture"), "lib/rigid.glsl")},
            {"tips", include_if(draws_strands(emitter), "lib/trace.glsl")},
            {"sway", include_if(emitter.shape.is("tree"), "lib/draw/sway.glsl")}};
}

/// Whether a size or colour could come out as a NaN or an infinity.
bool appearance_is_unchecked(const Emitter& emitter) {
    bool unchecked = emitter.inherit.sets("color") || emitter.inherit.sets("size");
    for_each_module(emitter, [&](const Module& module) {
        unchecked |= !module.type->built_in() ||
                     module.any_quantity([](const Quantity& one) { return one.is_expression(); });
    });
    return unchecked;
}

glm::vec3 first_place(const Emitter& emitter) {
    const auto& position = std::get<Quantity>(emitter.placement["position"]);
    const auto* path = std::get_if<Path>(&emitter.placement["path"]);
    return glm::dvec3{position.first * position.curve.at(0)} +
           (path != nullptr ? path->points.front() : glm::dvec3{0});
}

std::string drawing_code(Drawing drawing) {
    return define_if(drawing == Drawing::Quads, "DRAWS_QUADS") +
           define_if(drawing == Drawing::Strands, "DRAWS_STRANDS") +
           define_if(drawing == Drawing::Trees, "DRAWS_TREES") +
           define_if(drawing == Drawing::Volume, "DRAWS_VOLUME") +
           define_if(drawing == Drawing::Light, "DRAWS_LIGHT");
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
        if (!faults_.empty()) {
            return fail(std::move(faults_));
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
            check_broods(emitter, place);
            check_memory(compiled, place);
            generate_code(emitter, parent ? &out[*parent].layout : nullptr, compiled);
            if (compiled.parameters.used() > limits::values) {
                faults_.push_back({.place = place,
                                   .cause = fmt::format("its modules hold {} values, and {} fit",
                                                        compiled.parameters.used(), limits::values),
                                   .remedy = "Remove modules, or shorten expressions"});
            }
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

    void check_memory(const CompiledEmitter& compiled, const std::string& place) {
        const bool fitted = particle_bytes_ <= limits::particle_bytes;
        particle_bytes_ +=
            std::uint64_t{compiled.room.capacity} * compiled.layout.streams() * sizeof(glm::uvec4);
        if (fitted && particle_bytes_ > limits::particle_bytes) {
            faults_.push_back(
                {.place = place,
                 .cause = fmt::format("with this emitter, the particles need {} MiB of GPU memory, "
                                      "and the limit is {} MiB",
                                      particle_bytes_ >> 20U, limits::particle_bytes >> 20U),
                 .remedy = "Lower rates, lifetimes or capacities"});
        }
    }

    /// Here, because nothing has yet been allocated.
    void check_broods(const Emitter& emitter, const std::string& place) {
        const auto brood = static_cast<double>(brood_of(emitter.shape));
        const double wanted = rooms_.at(emitter.id).wanted;
        const double all = emitter.capacity || std::isinf(wanted) ? brood : std::max(wanted, brood);
        if (brood > 1 && all > limits::automatic_capacity) {
            faults_.push_back(
                {.place = place + ".shape",
                 .cause = fmt::format(
                     "each birth makes a whole {} of {:.0f} particles{}, and the limit is {}",
                     emitter.shape.type->id, brood,
                     all > brood ? fmt::format(", which comes to {:.0f}", all) : "",
                     limits::automatic_capacity),
                 .remedy = emitter.shape.is("tree")
                               ? "Lower its levels, twigs or leaves, or make fewer trees"
                               : "Give it fewer parts or fewer births"});
        }
        if (const auto recipe = fracturing_of(emitter.shape);
            recipe &&
            fractures_.emplace(std::get<std::string>(emitter.shape["mesh"]), *recipe).second &&
            fractures_.size() == limits::fractures + 1) {
            faults_.push_back(
                {.place = place + ".shape",
                 .cause = fmt::format("the effect cuts meshes in over {} ways", limits::fractures),
                 .remedy = "Cut some of them alike"});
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

        compiled.chunks["sources"] = sources_code(emitter, parent);
        compiled.chunks["stepping"] = stepping_code(emitter, compiled);
        compiled.chunks.merge(optional_files(emitter, compiled.interactions));
        compiled.chunks["emitter"] =
            fmt::format("#define VALUE_COUNT {}\n{}{}{}{}", compiled.parameters.value_count(),
                        structure_code(emitter), define_if(parent != nullptr, "HAS_PARENT"),
                        define_if(appearance_is_unchecked(emitter), "CHECKS_APPEARANCE"),
                        compiled.layout.to_glsl("PARTICLE"));
        for (CompiledRenderer& renderer : compiled.renderers) {
            renderer.chunks.insert(compiled.chunks.begin(), compiled.chunks.end());
        }
    }

    const Effect& effect_;
    std::map<std::string, Room> rooms_;
    SharedNames names_;
    std::set<std::pair<std::string, Fracturing>> fractures_;
    Diagnostics faults_;
    std::uint64_t particle_bytes_ = 0;
};

} // namespace

Result<std::shared_ptr<const CompiledEffect>> compile(const Effect& effect) {
    return Compiler{with_trails_as_children(effect)}.run();
}

} // namespace mote
