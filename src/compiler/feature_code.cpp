#include "compiler/feature_code.hpp"

#include "compiler/declaration_code.hpp"
#include "effect/settings.hpp"

#include <fmt/format.h>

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

} // namespace

Chunks feature_code(const Emitter& emitter, const Layout* parent, const CompiledEmitter& compiled) {
    Chunks chunks = optional_files(emitter, compiled.interactions);
    chunks["sources"] = sources_code(emitter, parent);
    chunks["stepping"] = stepping_code(emitter, compiled);
    chunks["emitter"] =
        fmt::format("#define VALUE_COUNT {}\n{}{}{}{}", compiled.parameters.value_count(),
                    structure_code(emitter), define_if(parent != nullptr, "HAS_PARENT"),
                    define_if(appearance_is_unchecked(emitter), "CHECKS_APPEARANCE"),
                    compiled.layout.to_glsl("PARTICLE"));
    return chunks;
}

std::string drawing_code(Drawing drawing) {
    return define_if(drawing == Drawing::Quads, "DRAWS_QUADS") +
           define_if(drawing == Drawing::Strands, "DRAWS_STRANDS") +
           define_if(drawing == Drawing::Trees, "DRAWS_TREES") +
           define_if(drawing == Drawing::Volume, "DRAWS_VOLUME") +
           define_if(drawing == Drawing::Light, "DRAWS_LIGHT");
}

} // namespace mote
