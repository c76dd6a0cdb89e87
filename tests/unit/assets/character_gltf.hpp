#pragma once

#include "support/interchange_files.hpp"

#include <nlohmann/json.hpp>

namespace mote::test {

/// A glTF file that begins as one triangle on one node.
struct CharacterGltf {
    nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{}]}]})");
    std::string buffer;

    explicit CharacterGltf(std::string_view patch = "{}") {
        json.merge_patch(nlohmann::json::parse(patch));
        set_attribute("POSITION", add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 2, 0}));
    }

    /// Returns the index of a new accessor, and of its buffer view.
    template <class T>
    std::size_t add(const std::string& type, const std::vector<T>& numbers) {
        const std::size_t width = type == "SCALAR" ? 1 : static_cast<std::size_t>(type[3] - '0');
        const int component = sizeof(T) == 4 ? 5126
                                             : 5118 + 2 * static_cast<int>(sizeof(T)) +
                                                   (std::is_unsigned_v<T> ? 1 : 0);
        const std::size_t index = json["accessors"].size();
        json["accessors"].push_back({{"bufferView", index},
                                     {"componentType", component},
                                     {"count", numbers.size() / width},
                                     {"type", type}});
        json["bufferViews"].push_back({{"buffer", 0},
                                       {"byteOffset", buffer.size()},
                                       {"byteLength", numbers.size() * sizeof(T)}});
        buffer += raw_bytes(numbers);
        buffer.resize((buffer.size() + 3) / 4 * 4);
        json["buffers"][0]["byteLength"] = buffer.size();
        return index;
    }

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }
    void set_attribute(const char* name, std::size_t accessor) {
        primitive()["attributes"][name] = accessor;
    }
    void add_target(const std::vector<float>& deltas) {
        primitive()["targets"].push_back({{"POSITION", add("VEC3", deltas)}});
    }

    /// Adds a channel to the first animation.
    void animate(int node, const char* path, const char* interpolation,
                 const std::vector<float>& times, std::size_t output) {
        const std::size_t input = add("SCALAR", times);
        nlohmann::json& animation = json["animations"][0];
        animation["channels"].push_back({{"sampler", animation["samplers"].size()},
                                         {"target", {{"node", node}, {"path", path}}}});
        animation["samplers"].push_back(
            {{"input", input}, {"output", output}, {"interpolation", interpolation}});
    }

    [[nodiscard]] std::string glb() const { return glb_file(json.dump(), buffer); }
};

} // namespace mote::test
