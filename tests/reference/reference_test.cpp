#include "effect/io/effect_file.hpp"
#include "reference/reference.hpp"
#include "support/gpu.hpp"

#include <gmock/gmock.h>

namespace mote::test {

/// GoogleTest finds the printer by this name.
void PrintTo(const Reference& reference, std::ostream* out) {
    *out << reference.name;
}

namespace {

using testing::HasSubstr;

void widen_default_spheres(Effect& effect) {
    for_each_module_in(effect, [](Module& module) {
        if (module.is(module_ids::sphere) && !module.sets("radius")) {
            module["radius"] = Quantity::constant(1.1);
        }
    });
}

void remove_trails(Effect& effect) {
    for_each_emitter(effect.emitters, [](Emitter& emitter, int /*depth*/) {
        std::erase_if(emitter.renderers,
                      [](const Module& one) { return one.is(module_ids::trail); });
    });
}

void add_a_tenth_to_gravity(Effect& effect) {
    for_each_module_in(effect, [](Module& module) {
        if (module.is(module_ids::gravity)) {
            std::get<Quantity>(module["acceleration"]).base *= 1.1;
        }
    });
}

/// A change that an effect's reference must detect. It is played right after the effect itself,
/// whose programs are then still compiled.
struct Mutation {
    void (*apply)(Effect&);
    const char* difference;
};

const std::map<std::string, Mutation> mutations{
    {"frozen_left_out", {widen_default_spheres, "sphere: was"}},
    {"fireball", {remove_trails, "picture:"}},
    {"fountain", {add_a_tenth_to_gravity, ": was"}}};

class Recorded : public testing::TestWithParam<Reference> {};

TEST_P(Recorded, PlaysAsItDidAndSeeksExactly) {
    const Reference& reference = GetParam();
    // The frozen effects use every module in the fused step. The presets take the separate passes,
    // which give the same particles and compile in half the time.
    gpu().fuses_passes = reference.name.starts_with("frozen");
    Scene scene{load_effect(reference.file).value(), DrawPath::Auto, reference.file.parent_path()};
    const double end = scene.simulation().effect().prewarm +
                       std::round(reference.seconds * scene.effect.step_rate);
    scene.simulation().play_to({}, end - 3);
    const Checkpoint checkpoint = scene.simulation().save();

    EXPECT_EQ(reference.differences(scene), "");

    const Particles played = scene.all_particles();
    scene.simulation().restore(checkpoint);
    scene.simulation().play_to({}, end);
    EXPECT_TRUE(scene.all_particles() == played);

    if (reference.file.parent_path().filename() == "presets") {
        for_each_emitter(scene.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
            const PoolSlice slice = scene.slice(emitter.id);
            EXPECT_EQ(slice.dropped + slice.invalid + slice.overflowed_queries, 0U) << emitter.id;
        });
    }
    if (const auto mutation = mutations.find(reference.name); mutation != mutations.end()) {
        Effect changed = scene.effect;
        mutation->second.apply(changed);
        Scene mutant{changed, DrawPath::Auto, reference.file.parent_path()};
        EXPECT_THAT(reference.differences(mutant), HasSubstr(mutation->second.difference));
    }
}

INSTANTIATE_TEST_SUITE_P(Effects, Recorded, testing::ValuesIn(references()),
                         testing::PrintToStringParamName());

class BothApis : public Recorded {};

/// Whether rounding grows in an emitter or an ancestor: particles that act on one another, and
/// trees, whose twigs take their direction from the low digits of their branch's.
bool is_chaotic(const CompiledEffect& effect, const CompiledEmitter& emitter) {
    return emitter.interactions.any() || emitter.shape.has(Trait::Tree) ||
           (emitter.parent && is_chaotic(effect, effect.emitters[*emitter.parent]));
}

TEST_P(BothApis, ParticlesAgreeWithinRoundingUnlessTheyAreChaotic) {
    const Reference& reference = GetParam();
    const auto play_on = [&](gpu::Device& device) {
        device.fuses_passes = false;
        Scene scene{load_effect(reference.file).value(), DrawPath::Auto,
                    reference.file.parent_path(), device};
        const CompiledEffect& effect = scene.simulation().effect();
        scene.simulation().play_to({}, effect.prewarm +
                                           std::round(reference.seconds * scene.effect.step_rate));
        std::map<std::string, std::map<std::uint32_t, glm::vec3>> positions;
        for (const CompiledEmitter& emitter : effect.emitters) {
            if (!is_chaotic(effect, emitter)) {
                auto& by_birth = positions[emitter.id];
                for (const ParticleRecord& particle : scene.particles(emitter.id)) {
                    by_birth[particle.birth] = particle.position;
                }
            }
        }
        return positions;
    };
    const auto on_vulkan = play_on(vulkan_host().device());
    for (const auto& [id, expected] : play_on(opengl_device())) {
        const auto& found = on_vulkan.at(id);
        const auto agreeing = std::ranges::count_if(expected, [&](const auto& particle) {
            const auto& [birth, position] = particle;
            return found.contains(birth) && distance_between(found.at(birth), position) <
                                                1e-4 * std::max(glm::length(position), 1.0F);
        });
        // Rounding may put one in a thousand on the other side of a collider or a kill volume.
        EXPECT_GE(agreeing, 0.999 * static_cast<double>(std::max(expected.size(), found.size())))
            << id;
    }
}

INSTANTIATE_TEST_SUITE_P(Effects, BothApis, testing::ValuesIn(references()),
                         testing::PrintToStringParamName());

TEST(References, ListEveryPresetAndFrozenEffect) {
    namespace fs = std::filesystem;
    const std::vector<Reference> listed = references();
    int effects = 0;
    for (const char* folder : {MOTE_SOURCE_DIR "/presets", MOTE_SOURCE_DIR "/tests/frozen"}) {
        for (auto file = fs::recursive_directory_iterator{folder}; file != end(file); ++file) {
            if (file->path().filename() == "config") {
                file.disable_recursion_pending(); // The editor's own files.
            } else if (file->path().extension() == ".json") {
                ++effects;
                EXPECT_EQ(std::ranges::count(listed, file->path(), &Reference::file), 1)
                    << "add " << file->path() << " to tests/reference/effects.txt, and record it";
            }
        }
    }
    EXPECT_EQ(std::ssize(listed), effects);
    for (const auto& [name, mutation] : mutations) {
        EXPECT_EQ(std::ranges::count(listed, name, &Reference::name), 1) << name;
    }
}

} // namespace
} // namespace mote::test
