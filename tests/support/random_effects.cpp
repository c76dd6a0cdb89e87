#include "support/random_effects.hpp"

#include "effect/analysis/birth_groups.hpp"
#include "effect/model/settings.hpp"
#include "effect/model/slots.hpp"
#include "support/key_coverage.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <random>

namespace mote::test {
namespace {

class RandomEffectGenerator {
public:
    explicit RandomEffectGenerator(std::uint32_t seed) : engine_(seed) {}

    Effect effect() {
        Effect effect{.name = std::string{generated_name}};
        effect.seed = below(1000);
        effect.duration = 0.3;
        effect.emitters = {emitter(false)};
        effect.emitters[0].children = {emitter(true)};
        effect.modules = {module(slots::effect_modules, false)};
        assign_missing_ids(effect);
        return effect;
    }

private:
    std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }
    double fraction() { return below(1001) / 1000.0; }

    glm::dvec4 amount(const Parameter& parameter) {
        const glm::dvec4 fractions{fraction(), fraction(), fraction(), fraction()};
        // Counts stay small, so that the test is quick.
        const bool counts = parameter.type == ValueType::Integer;
        const glm::dvec4 value =
            glm::mix(glm::dvec4{parameter.slider.min},
                     glm::dvec4{counts ? std::min(parameter.slider.max, parameter.slider.min + 3)
                                       : parameter.slider.max},
                     fractions);
        return parameter.padded(glm::clamp(counts ? glm::round(value) : value, parameter.range.min,
                                           parameter.range.max));
    }

    Quantity quantity(const Parameter& parameter) {
        const glm::dvec4 a = amount(parameter);
        const glm::dvec4 b = amount(parameter);
        switch (parameter.varies ? below(6) : 0) {
        case 1: return {Distribution::Uniform, glm::min(a, b), glm::max(a, b)};
        case 2: return {Distribution::Normal, a, glm::abs(a - b) / 4.0};
        case 3:
            return {.base = a,
                    .curve = {.keys = {{0, glm::dvec4{fraction()}}, {1, glm::dvec4{fraction()}}}}};
        case 4:
            return parameter.components() > 1
                       ? Quantity::constant(a)
                       : Quantity::computed(fmt::format("{} * abs(cos(9 * time)) * random()", a.x));
        default: return Quantity::constant(a);
        }
    }

    void vary(Module& module) {
        for (const Parameter& parameter : module.type->parameters) {
            if (below(3) > 0) {
                continue;
            }
            if (parameter.components() > 0) {
                module[parameter.name] = quantity(parameter);
            } else if (parameter.type == ValueType::Boolean) {
                module[parameter.name] = below(2) == 0;
            } else if (parameter.type == ValueType::Choice) {
                module[parameter.name] = parameter.options[below(parameter.options.size())];
            }
        }
    }

    Module module(const ModuleSlot& slot, bool has_parent) {
        std::vector<ModuleTypePtr> fitting;
        for (const ModuleTypePtr& type : module_catalogue()) {
            if (slot.accepts(*type) && (has_parent || !type->needs_parent())) {
                fitting.push_back(type);
            }
        }
        Module made{fitting[below(fitting.size())]};
        made.id.clear();
        vary(made);
        return made;
    }

    Emitter emitter(bool has_parent) {
        Emitter made{.name = has_parent ? "child" : "parent"};
        made.integrator = static_cast<Integrator>(below(4));
        made.space = static_cast<Space>(below(2));
        made.spawn = {Module{module_ids::burst}, module(slots::spawn, has_parent)};
        made.spawn[0]["count"] = Quantity::constant(5);
        made.shape = module(slots::shape, has_parent);
        made.capacity =
            static_cast<std::uint32_t>(std::max<std::uint64_t>(birth_group_size(made.shape), 200));
        for (Module* own : {&made.placement, &made.initial, &made.inherit}) {
            vary(*own);
        }
        for (std::uint32_t count = 1 + below(4); count > 0; --count) {
            made.modules.push_back(module(slots::modules, has_parent));
        }
        made.renderers = {module(slots::renderers, has_parent)};
        return made;
    }

    std::mt19937 engine_;
};

} // namespace

Effect random_effect(std::uint32_t seed) {
    return RandomEffectGenerator{seed}.effect();
}

} // namespace mote::test
