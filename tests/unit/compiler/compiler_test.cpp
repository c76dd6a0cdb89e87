#include "compiler/compiled_effect.hpp"
#include "effect/model/limits.hpp"
#include "support/effects.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace mote::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Compiler, AKernelHoldsOnlyItsEmittersModulesAndAttributes) {
    const auto compiled =
        compile(
            make_effect(R"({"modules": [{"type": "gravity"}]}, {"modules": [{"type": "vortex"}]})"))
            .value();
    const std::string plain =
        assemble({"sim/update.comp"}, compiled->emitters[0].generated_code)[0].text;
    EXPECT_THAT(plain, HasSubstr("Parameters_gravity"));
    EXPECT_THAT(plain, Not(HasSubstr("Parameters_vortex")));
    EXPECT_EQ(compiled->emitters[0].layout.streams(), 2U);
    EXPECT_EQ(compiled->emitters[1].layout.streams(), 3U);
}

TEST(Compiler, NothingThatAUserTypedReachesAShader) {
    const auto compiled =
        compile(
            make_effect(
                R"({"id": "typed", "name": "typed", "modules": [{"type": "drag", "id": "typed"}],
        "renderers": [{"type": "billboard", "id": "typed 2", "texture": "typed.png"}],
        "children": [{"id": "typed 3", "spawn": [{"type": "rate", "id": "typed"}], "renderers": [{"type": "billboard"}]}]})"))
            .value();
    for (const CompiledEmitter& emitter : compiled->emitters) {
        for (const auto& [name, text] : emitter.renderers.at(0).generated_code) {
            EXPECT_THAT(text, Not(HasSubstr("typed"))) << name;
        }
    }
}

TEST(Compiler, AnEmitterFitsTheSmallestUniformBlockOrIsRefused) {
    std::string sum = "1";
    for (int i = 1; i < 100; ++i) {
        sum += "+1";
    }
    Module drag{module_ids::drag};
    drag["coefficient"] = Quantity::computed(sum);
    Effect effect = make_effect("{}");
    while (const auto compiled = compile(effect)) {
        ASSERT_LE((*compiled)->emitters[0].parameters.block().size() * sizeof(glm::uvec4), 16384U);
        effect.emitters[0].modules.push_back(drag);
    }
    EXPECT_GE(effect.emitters[0].modules.size(), 9U);
    EXPECT_THAT(to_string(compile(effect).error()), HasSubstr("emitters[0]: its modules hold"));
}

TEST(CapacityPlan, FollowsFromTheFileAndIsTight) {
    const auto capacity = [](std::string_view emitter, std::string_view settings = "") {
        return plan_capacities(make_effect(emitter, settings)).at("emitter").capacity;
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
