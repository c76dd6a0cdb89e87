#include "assets/import/field_file.hpp"
#include "export/export_fixture.hpp"
#include "export/writers/field_writer.hpp"
#include "export/writers/vdb_writer.hpp"
#include "support/gas.hpp"

#include <fmt/format.h>

#include <cstring>
#include <numeric>

namespace mote::test {
namespace {

using testing::HasSubstr;

/// A gas of 8 by 16 by 12 cells, with a jet that is off-centre along every axis.
std::string gas_with_jet(std::string_view keys = R"("resolution": 16)") {
    return inert_gas(fmt::format(R"("size": [2, 4, 3], "position": [1, 1, 0.5], "boundary": "open",
                                    "ignition": 5000, {})",
                                 keys)) +
           ',' +
           single_particle(R"({"type": "gas_source", "smoke": 6, "fuel": 3, "temperature": 900,
                               "velocity": [0.5, 2, -1]})",
                           R"("size": 1, "speed": 0)", R"("position": [1.2, 0.5, 0.8])");
}

TEST(FieldFiles, HoldTheirEnginesAxesOrderAndUnits) {
    VectorField field{{2, 3, 4}, {{-1, 0, 1}, {1, 4, 9}}};
    for (int cell = 0; cell < 24; ++cell) {
        field.vectors.emplace_back(cell, 100 + cell, 200 + cell);
    }
    // The third vector of an FGA is one step along Unreal's Y, which is Mote's Z.
    const std::string fga = encode_fga(field);
    EXPECT_THAT(fga, testing::StartsWith("2,4,3,\n"
                                         "-100.000000,100.000000,0.000000,\n"
                                         "100.000000,900.000000,400.000000,\n"
                                         "0.000000,200.000000,100.000000,\n"
                                         "1.000000,201.000000,101.000000,\n"
                                         "6.000000,206.000000,106.000000,\n"));
    EXPECT_EQ(std::ranges::count(fga, '\n'), 3 + 24);

    const std::string vf = encode_vf(field);
    ASSERT_EQ(vf.size(), 10 + 12 * 24);
    EXPECT_EQ(vf.substr(0, 10), std::string("VF_V\2\0\3\0\4\0", 10));
    std::array<glm::vec3, 24> vectors{};
    std::memcpy(vectors.data(), &vf[10], sizeof vectors);
    EXPECT_EQ(vectors[0], glm::vec3(-1.0 / 2, 101.0 / 4, 201.0 / 8));
    EXPECT_EQ(vectors[2], glm::vec3(-3.0 / 2, 103.0 / 4, 203.0 / 8));
    EXPECT_EQ(vectors[7], glm::vec3(-6.0 / 2, 106.0 / 4, 206.0 / 8));
}

class GasExport : public ExportFixture {
protected:
    VectorField field_in(const std::string& name) {
        return load_field(folder / "out" / name).value();
    }
    VectorField field_of(const FieldExport& settings) {
        effect.exports.field = settings;
        bake("field");
        return field_in("fx.fga");
    }
    static glm::vec3 mean_of(const VectorField& field) {
        return std::reduce(field.vectors.begin(), field.vectors.end(), glm::vec3{0}) /
               static_cast<float>(field.vectors.size());
    }
    nlohmann::json open_in_blender(int frames) {
        const auto outcome = folder.run(
            fmt::format("blender --background --python-exit-code 1 --python "
                        "'" MOTE_SOURCE_DIR
                        "/tests/export/blender/inspect_volume.py' -- \"$PWD/out/fx_0001.vdb\" {}",
                        frames));
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        return nlohmann::json::parse(folder.read("found.json"));
    }
};

TEST_F(GasExport, AFieldCarriesAParticleAtTheVelocityOfTheGas) {
    effect = make_effect(gas_with_jet());
    const VectorField fga = field_of({.time = 0.3});
    EXPECT_EQ(fga.size, glm::ivec3(8, 16, 12));
    EXPECT_LT(distance_between(fga.box.min, {0, -1, -1}), 1e-5);
    const VectorField vf = field_in("fx.vf");
    const nlohmann::json unity = json_in("fx_field.json")["unity"];
    EXPECT_EQ(triple(unity["centre"]), glm::vec3(-1, 1, 0.5));
    ASSERT_EQ(vf.size, fga.size);
    for (std::size_t cell = 0; cell < vf.vectors.size(); ++cell) {
        ASSERT_LT(distance_between(vf.vectors[cell] * triple(unity["size"]), fga.vectors[cell]),
                  1e-5);
    }

    Scene live{effect};
    const GasProbe probe{live.play_to(0.3)};
    const glm::vec3 start{1.125, 0.625, 0.875};
    // The velocity at a cell's centre is the mean of those through its opposite faces.
    glm::vec3 expected = 0.5F * probe.velocity_at(probe.fields().velocity, start);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 next = start + glm::mat3{0.25}[axis];
        expected[axis] += 0.5F * probe.velocity_at(probe.fields().velocity, next)[axis];
    }
    ASSERT_GT(expected.y, 0.5);
    Scene carried{folder,
                  single_particle(R"({"type": "field_flow", "field": "out/fx.fga", "speed": 0.01})",
                                  R"("speed": 0)", R"("position": [1.125, 0.625, 0.875])")};
    const ParticleRecord particle = carried.play_to(0.1).only_particle();
    EXPECT_LT(distance_between((particle.position - start) / (0.01F * particle.age), expected),
              0.02);
}

TEST_F(GasExport, AFieldIsAveragedOverTimeAndOverTheCellsThatItMerges) {
    effect = make_effect(gas_with_jet());
    const glm::vec3 early = mean_of(field_of({.time = 2.0 / 60}));
    const glm::vec3 late = mean_of(field_of({.time = 3.0 / 60}));
    ASSERT_GT(late.y, 1.1 * early.y);
    const VectorField both = field_of({.format = FieldExport::Format::Fga,
                                       .time = 2.0 / 60,
                                       .length = 1.0 / 60,
                                       .max_resolution = 4});
    EXPECT_EQ(both.size, glm::ivec3(2, 4, 3));
    EXPECT_LT(distance_between(mean_of(both), (early + late) / 2.0F), 0.001 * late.y);
    EXPECT_FALSE(json_in("fx_field.json").contains("unity"));
}

TEST_F(GasExport, ARotatedGasGivesAFieldAlongTheEffectsAxesAtItsBakeResolution) {
    effect = make_effect(
        gas_with_jet(R"("resolution": 8, "bake_resolution": 16, "rotation": [90, 0, 0])"));
    const VectorField field = field_of({.time = 0.1});
    EXPECT_EQ(field.size, glm::ivec3(8, 12, 16));
    const glm::vec3 fastest =
        std::ranges::max(field.vectors, {}, [](glm::vec3 v) { return glm::length(v); });
    EXPECT_GT(glm::dot(glm::normalize(fastest), glm::normalize(glm::vec3{0.5, 2, -1})), 0.95);
}

TEST_F(GasExport, EachGasHasItsOwnFilesAndAnEffectWithNoneIsRefused) {
    effect = make_effect(gas_with_jet() + R"(, {"name": "a/sheet",
        "modules": [{"type": "gas", "domain": "sheet", "size": [2, 1, 1], "resolution": 8}]})");
    effect.exports.field.time = 0.05;
    EXPECT_THAT(bake("field"), HasSubstr("\"a/sheet\": dropped: its gas is still"));
    EXPECT_GT(mean_of(field_in("fx_gas.fga")).y, 0);
    EXPECT_EQ(field_in("fx_a_sheet.vf").size, glm::ivec3(8, 4, 1));
    if (make_vdb_writer()) {
        effect.exports.vdb.length = 0.1;
        EXPECT_THAT(bake("vdb"), HasSubstr("\"a/sheet\": dropped: its gas is empty"));
        EXPECT_GT(folder.read("out/fx_gas_0002.vdb").size(),
                  folder.read("out/fx_a_sheet_0002.vdb").size());
    }

    effect = make_effect(single_particle(""));
    EXPECT_THAT(error_of("field"), HasSubstr("no gas"));
    EXPECT_THAT(error_of("vdb"), HasSubstr(make_vdb_writer() ? "no gas" : "no OpenVDB"));
}

TEST_F(GasExport, CanBeCancelled) {
    effect = make_effect(gas_with_jet());
    effect.exports.field.time = 0.05;
    expect_cancellable("field");
    if (make_vdb_writer()) {
        expect_cancellable("vdb");
    }
}

TEST_F(GasExport, BlenderRendersAsMuchSmokeAndFuelAsTheGasHoldsAndInTheSamePlace) {
    if (!make_vdb_writer()) {
        GTEST_SKIP() << "this build has no OpenVDB";
    }
    // Cycles draws a volume half a voxel from where OpenVDB places it, so the voxels are small.
    effect = make_effect(gas_with_jet(R"("resolution": 16, "detail": 0.001, "upres": 4)"));
    effect.exports.vdb = {.fps = 5, .start = 0.1, .length = 0.4};
    bake("vdb");
    const nlohmann::json found = open_in_blender(2);
    const nlohmann::json& grids = found["frames"][1]["grids"];
    EXPECT_EQ(grids.size(), 4);
    EXPECT_EQ(grids["velocity"]["channels"], 3);
    // Blender's X, Y and Z are Mote's X, -Z and Y.
    EXPECT_LT(distance_between(triple(grids["velocity"]["first_voxel"]), {0.125, 0.875, -0.875}),
              1e-5);
    // Blender's bounds hold whole leaves of 8 voxels, so the 12 cells along Z count as 16.
    EXPECT_LT(distance_between(triple(found["frames"][1]["min"]), {0, -3, -1}), 0.3);
    EXPECT_LT(distance_between(triple(found["frames"][1]["max"]), {2, 1, 3}), 0.3);

    Scene live{effect};
    const GasProbe probe{live.play_to(0.3)};
    const auto total = [&](const char* grid) { return triple(found[grid]["total"]); };
    EXPECT_NEAR(total("density").x / probe.total().x, 1, 0.05);
    EXPECT_NEAR(total("fuel").x / probe.total().y, 1, 0.05);
    EXPECT_NEAR(found["density"]["x"].get<double>(), probe.centre_of_smoke().x, 0.04);
    EXPECT_NEAR(found["density"]["z"].get<double>(), probe.centre_of_smoke().y, 0.04);
    // The air's 293 K is added only where there is gas, which is a small part of the 24 m³.
    const double filled_volume = (total("temperature").x - probe.total().z) / 293;
    EXPECT_THAT(filled_volume, testing::AllOf(testing::Gt(0.5), testing::Lt(8)));
    EXPECT_GT(total("velocity").z, total("velocity").y);
    EXPECT_GT(total("velocity").y, total("velocity").x);
}

TEST_F(GasExport, AVolumeHoldsTheDetailOnFinerVoxels) {
    if (!make_vdb_writer()) {
        GTEST_SKIP() << "this build has no OpenVDB";
    }
    const auto bytes_with = [&](double detail) {
        effect = make_effect(
            gas_with_jet(fmt::format(R"("resolution": 16, "detail": {}, "upres": 3)", detail)));
        effect.exports.vdb = {
            .start = 0.2, .length = 0.01, .up = VdbExport::Up::Y, .velocity = false};
        bake("vdb");
        return folder.read("out/fx_0001.vdb").size();
    };
    EXPECT_NE(bytes_with(0.001), bytes_with(1)) << "the noise moves smoke into other voxels";
    const nlohmann::json found = open_in_blender(1);
    const nlohmann::json& grids = found["frames"][0]["grids"];
    EXPECT_FALSE(grids.contains("velocity"));
    EXPECT_LT(distance_between(triple(grids["density"]["voxel"]), glm::dvec3{0.25 / 3}), 1e-5);
    EXPECT_LT(distance_between(triple(grids["density"]["first_voxel"]),
                               glm::dvec3{0, -1, -1} + 0.125 / 3),
              1e-5);
    EXPECT_LT(distance_between(triple(found["frames"][0]["max"]), {1.7, 1.2, 1.3}), 0.8)
        << "clear air is not stored";
}

} // namespace
} // namespace mote::test
