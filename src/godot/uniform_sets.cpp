#include "godot/uniform_sets.hpp"

#include <algorithm>

namespace mote::godot {

Rid UniformSets::prepare(const mote_pass& pass) {
    const std::size_t bindings = resources_.pipelines.at(pass.pipeline).bindings.size();
    if (bindings == 0) {
        return {};
    }
    std::vector key(pass.resources, pass.resources + bindings);
    key.push_back(pass.pipeline);
    const auto [first, last] = entries_.equal_range(key);
    auto found =
        std::find_if(first, last, [&](const auto& one) { return one.second.list != list_; });
    if (found == last) {
        found = entries_.emplace(std::move(key), Entry{});
        create(found->second, pass);
    }
    Entry& entry = found->second;
    entry.list = list_;
    entry.frame = frame_;
    const std::span uniforms{static_cast<const std::uint8_t*>(pass.uniforms.data),
                             pass.uniforms.size};
    if (entry.uniform_buffer != Rid{} && !std::ranges::equal(uniforms, entry.uniforms)) {
        entry.uniforms.assign(uniforms.begin(), uniforms.end());
        resources_.device.call("buffer_update", entry.uniform_buffer, 0, uniforms.size(),
                               Variant::packed_bytes(uniforms.data(), uniforms.size()));
    }
    return entry.set;
}

void UniformSets::create(Entry& entry, const mote_pass& pass) {
    const Resources::Pipeline& pipeline = resources_.pipelines.at(pass.pipeline);
    const Variant uniforms = Variant::array();
    for (std::size_t slot = 0; const mote_binding& binding : pipeline.bindings) {
        const Variant uniform = Variant::instantiate("RDUniform", {{"binding", slot}});
        const std::uint32_t number = pass.resources[slot++];
        const char* type = "UNIFORM_TYPE_UNIFORM_BUFFER";
        if (binding.type == MOTE_BINDING_PASS_UNIFORMS) {
            // Godot rounds a block's size up to whole vectors.
            constexpr std::size_t vector_bytes = 16;
            entry.uniform_buffer = resources_.device
                                       .call("uniform_buffer_create",
                                             (pass.uniforms.size / vector_bytes + 1) * vector_bytes)
                                       .as<Rid>();
            uniform.call("add_id", entry.uniform_buffer);
        } else if (binding.type >= MOTE_BINDING_TEXTURE) {
            type = "UNIFORM_TYPE_SAMPLER_WITH_TEXTURE";
            const Resources::Texture& texture = resources_.textures.at(number);
            uniform.call("add_id", resources_.sampler(binding.filtered, texture.repeats));
            uniform.call("add_id", texture.rid);
        } else {
            type =
                binding.type == MOTE_BINDING_UNIFORM_BUFFER ? type : "UNIFORM_TYPE_STORAGE_BUFFER";
            uniform.call("add_id", resources_.buffers.at(number).rid);
        }
        uniform.call("set_uniform_type", constant(type));
        uniforms.call("append", uniform);
    }
    entry.set =
        resources_.device.call("uniform_set_create", uniforms, pipeline.shader, 0).as<Rid>();
}

void UniformSets::next_frame() {
    constexpr std::uint64_t kept_frames = 256;
    if (++frame_ % kept_frames == 0) {
        release_older_than(kept_frames);
    }
}

void UniformSets::release_older_than(std::uint64_t frames) {
    const Variant& device = resources_.device;
    std::erase_if(entries_, [&](const auto& one) {
        const Entry& entry = one.second;
        if (frame_ - entry.frame < frames) {
            return false;
        }
        // Godot has already freed a set that lost a resource.
        if (device.call("uniform_set_is_valid", entry.set).as<bool>()) {
            device.call("free_rid", entry.set);
        }
        if (entry.uniform_buffer != Rid{}) {
            device.call("free_rid", entry.uniform_buffer);
        }
        return true;
    });
}

} // namespace mote::godot
