#include "compiler/compiled_effect.hpp"
#include "effect/slots.hpp"
#include "support/effects.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace mote::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Compiler, AKernelHoldsOnlyItsEmittersModulesAndAttributes) {
    const auto compiled = compile(
        make_effect(R"({"modules": [{"type": "gravity"}]}, {"modules": [{"type": "vortex"}]})"));
    const std::string plain = assemble({"sim/update.comp"}, compiled->emitters[0].chunks)[0].text;
    EXPECT_THAT(plain, HasSubstr("Parameters_gravity"));
    EXPECT_THAT(plain, Not(HasSubstr("Parameters_vortex")));
    EXPECT_EQ(compiled->emitters[0].layout.streams(), 2U);
    EXPECT_EQ(compiled->emitters[1].layout.streams(), 3U);
}

TEST(Compiler, NothingThatAUserTypedReachesAShader) {
    const auto compiled = compile(make_effect(
        R"({"id": "typed", "name": "typed", "modules": [{"type": "drag", "id": "typed"}],
        "renderers": [{"type": "billboard", "id": "typed 2", "texture": "typed.png"}],
        "children": [{"id": "typed 3", "spawn": [{"type": "rate", "id": "typed"}], "renderers": [{"type": "billboard"}]}]})"));
    for (const CompiledEmitter& emitter : compiled->emitters) {
        for (const auto& [name, text] : emitter.renderers.at(0).chunks) {
            EXPECT_THAT(text, Not(HasSubstr("typed"))) << name;
        }
    }
}

TEST(Compiler, TheFullestEmitterFitsTheSmallestUniformBlock) {
    const auto fill = [](std::vector<Module>& modules, const Slot& slot) {
        const auto size = [&](const ModuleType& type) {
            return slot.takes(type) ? type.parameters.size() : 0;
        };
        Module largest{*std::ranges::max_element(module_catalogue(), {}, size)};
        for (Value& value : largest.values) {
            if (auto* quantity = std::get_if<Quantity>(&value)) {
                quantity->distribution = Distribution::Normal;
            }
        }
        modules.assign(slot.most, largest);
    };
    Effect effect = make_effect("{}");
    fill(effect.modules, slots::effect_modules);
    fill(effect.emitters[0].modules, slots::modules);
    fill(effect.emitters[0].spawn, slots::spawn);
    fill(effect.emitters[0].renderers, slots::renderers);
    EXPECT_LE(compile(effect)->emitters[0].parameters.block().size() * sizeof(glm::uvec4), 16384U);
}

TEST(Capacity, FollowsFromTheFileAndIsTight) {
    const auto capacity = [](std::string_view emitter, std::string_view settings = "") {
        return plan_room(make_effect(emitter, settings)).at("emitter").capacity;
    };
    EXPECT_NEAR(
        capacity(
            R"({"spawn": [{"type": "rate", "rate": 1000}], "initial": {"lifetime": {"mean": 2, "deviation": 1}}})"),
        5000, 3);
    EXPECT_NEAR(
        capacity(R"({"spawn": [{"type": "rate", "rate": 1000}], "initial": {"lifetime": 9}})",
                 R"("loop": false, "duration": 2)"),
        2000, 3);
    EXPECT_EQ(
        capacity(R"({"spawn": [{"type": "burst", "count": 70}], "initial": {"lifetime": 2.5}})",
                 R"("duration": 1)"),
        210U);
    EXPECT_EQ(capacity(R"({"capacity": 12, "spawn": [{"type": "rate"}]})"), 12U);
    EXPECT_EQ(capacity(R"({"spawn": [{"type": "rate", "rate": 1e9}]})"),
              limits::automatic_capacity);
}

} // namespace
} // namespace mote::test
