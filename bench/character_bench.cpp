// Times a step of 100,000 particles from the built-in figure at 20,000 triangles, as it runs and as
// a static mesh. bench/characters builds and runs it.
#include "assets/asset_cache.hpp"
#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "effect/io/effect_file.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "runtime/player.hpp"
#include "sim/readback/inspection.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <deque>

namespace {

using namespace mote;

/// Returns the middle of a triangle, with the four strongest of its corners' influences.
SkinnedVertex centre_of(const Character& character, const glm::uvec3& corners) {
    SkinnedVertex centre{{glm::vec3{0}, character.vertices[corners.x].normal, glm::vec2{0}}};
    std::map<std::uint16_t, float> by_joint;
    for (const std::uint32_t corner : {corners.x, corners.y, corners.z}) {
        const SkinnedVertex& vertex = character.vertices[corner];
        centre.position += vertex.position / 3.0F;
        for (int i = 0; i < 4; ++i) {
            by_joint[vertex.joints[i]] += vertex.weights[i];
        }
    }
    std::vector<std::pair<std::uint16_t, float>> influences{by_joint.begin(), by_joint.end()};
    std::ranges::sort(influences, std::greater{}, &std::pair<std::uint16_t, float>::second);
    influences.resize(4);
    for (int i = 0; const auto& [joint, weight] : influences) {
        centre.joints[i] = joint;
        centre.weights[i++] = weight;
    }
    centre.weights /= glm::dot(centre.weights, glm::vec4{1});
    return centre;
}

Character subdivided(Character character, std::size_t triangles) {
    std::deque<glm::uvec3> queue{character.triangles.begin(), character.triangles.end()};
    for (; queue.size() < triangles; queue.pop_front()) {
        const glm::uvec3 corners = queue.front();
        const auto centre = static_cast<std::uint32_t>(character.vertices.size());
        character.vertices.push_back(centre_of(character, corners));
        queue.insert(queue.end(), {{corners.x, corners.y, centre},
                                   {corners.y, corners.z, centre},
                                   {corners.z, corners.x, centre}});
    }
    character.triangles.assign(queue.begin(), queue.end());
    return character;
}

Model rest_model(const Character& character) {
    Model model;
    for (const Triangle& triangle : posed_triangles(character, pose_of(character))) {
        for (const glm::vec3& corner : triangle) {
            model.push_back({corner, {0, 1, 0}, {0, 0}});
        }
    }
    return model;
}

struct Case {
    std::string name;
    std::string shape;
    std::string clip;
    std::unique_ptr<Player> player;
    std::vector<double> times;
};

void compare(gpu::Device& device, AssetCache& assets, double lifetime, long rounds) {
    const std::string surface = R"("type": "character_surface")";
    std::array<Case, 3> cases{
        {{"static mesh", R"("type": "mesh_surface", "mesh": "figure.motemesh")", ""},
         {"character at rest", surface, ""},
         {"character running", surface, "run"}}};
    for (Case& one : cases) {
        const Effect effect =
            parse_effect(
                fmt::format(
                    R"({{"format": "mote", "version": 2, "character": {{"mesh": "figure.motecharacter", "clip": "{}"}},
                "emitters": [{{"spawn": [{{"type": "rate", "rate": {}}}], "shape": {{{}}}, "inherit": {{"velocity": 1}},
                               "initial": {{"lifetime": {}, "speed": 0.5}}, "modules": [{{"type": "gravity"}}, {{"type": "drag"}}]}}]}})",
                    one.clip, 100'000 / lifetime, one.shape, lifetime))
                .value();
        one.player = Player::create(device, effect, assets).value();
        one.player->simulation().play_to(one.player->simulation().add_instance(), 90);
        device.finish();
    }
    for (long round = 0; round < rounds; ++round) {
        for (Case& one : cases) {
            one.times.push_back(
                gpu::milliseconds_for(device, [&] { one.player->simulation().advance(1.0 / 60); }));
        }
    }
    for (const Case& one : cases) {
        const Simulation& simulation = one.player->simulation();
        fmt::print("| {} | {} s | {} | {:.2f} | {:.2f} |\n", one.name, lifetime,
                   read_slice(simulation, simulation.emitters().front(), {}).alive,
                   gpu::median(one.times),
                   gpu::median(one.times) / gpu::median(cases.front().times));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    const Character figure =
        subdivided(*AssetCache{{}}.character("builtin:figure").value(), 20'000);
    const std::map<std::string, std::string> files{{"figure.motecharacter", bake(figure)},
                                                   {"figure.motemesh", bake(rest_model(figure))}};
    AssetCache assets{
        FileSource{[&](const std::string& name) { return Result<std::string>{files.at(name)}; }}};
    fmt::print("| shape | lifetime | particles | ms a step | times the static mesh |\n| --- | --- "
               "| --- | --- | --- |\n");
    for (const double lifetime : {1.0, 0.1}) {
        compare(context->device(), assets, lifetime,
                std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L));
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
