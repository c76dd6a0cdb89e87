#include "spirv/reflection.hpp"

#include "core/divide_up.hpp"

#include <fmt/format.h>
#include <spirv_cross/spirv_cross.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <span>

namespace mote::spirv {
namespace {

using callbacks::SpirvProgram;
using spirv_cross::Resource;
using spirv_cross::SPIRType;

class Shader : public spirv_cross::Compiler {
public:
    using Compiler::Compiler;

    [[nodiscard]] std::uint32_t stage() const {
        const spv::ExecutionModel model = get_execution_model();
        return model == spv::ExecutionModelGLCompute ? MOTE_STAGE_COMPUTE
               : model == spv::ExecutionModelVertex  ? MOTE_STAGE_VERTEX
                                                     : MOTE_STAGE_FRAGMENT;
    }

    /// Calls `visit(resource, type)` for everything that needs a binding.
    template <class Visit>
    void for_each_resource(const Visit& visit) const {
        const spirv_cross::ShaderResources all = get_shader_resources();
        for (const Resource& block : all.uniform_buffers) {
            visit(block, block.name == pass_uniforms_block ? MOTE_BINDING_PASS_UNIFORMS
                                                           : MOTE_BINDING_UNIFORM_BUFFER);
        }
        for (const Resource& block : all.storage_buffers) {
            visit(block, get_buffer_block_flags(block.id).get(spv::DecorationNonWritable)
                             ? MOTE_BINDING_READ_ONLY_STORAGE_BUFFER
                             : MOTE_BINDING_STORAGE_BUFFER);
        }
        for (const Resource& texture : all.sampled_images) {
            const auto& image = get_type(texture.type_id).image;
            visit(texture, image.arrayed ? MOTE_BINDING_TEXTURE_ARRAY
                           : get_type(image.type).basetype == SPIRType::UInt
                               ? MOTE_BINDING_UINT_TEXTURE
                               : MOTE_BINDING_TEXTURE);
        }
    }

    /// Returns the variables that are sampled, or passed to a function that might sample them.
    [[nodiscard]] std::set<std::uint32_t> filtered_textures() const {
        std::set<std::uint32_t> filtered;
        std::map<std::uint32_t, std::uint32_t> loaded_from;
        constexpr std::size_t header_words = 5;
        for (auto rest = std::span{ir.spirv}.subspan(header_words); !rest.empty();) {
            const auto words = rest.first(rest[0] >> spv::WordCountShift);
            rest = rest.subspan(words.size());
            const std::uint32_t operation = words[0] & spv::OpCodeMask;
            if (operation == spv::OpLoad) {
                loaded_from[words[2]] = words[3];
            } else if (operation == spv::OpFunctionCall) {
                filtered.insert(words.begin() + 4, words.end());
            } else if (operation >= spv::OpImageSampleImplicitLod &&
                       operation <= spv::OpImageDrefGather && operation != spv::OpImageFetch) {
                filtered.insert(loaded_from[words[3]]);
            }
        }
        return filtered;
    }

    void add_uniforms(const Resource& block, SpirvProgram& program) const {
        for (const spirv_cross::BufferRange& member : get_active_buffer_ranges(block.id)) {
            program.uniform_offsets[get_member_name(block.base_type_id, member.index)] =
                static_cast<std::uint32_t>(member.offset);
        }
        const std::size_t bytes = get_declared_struct_size(get_type(block.base_type_id));
        program.uniform_bytes =
            std::max(program.uniform_bytes, static_cast<std::uint32_t>(divide_up(bytes, 16) * 16));
    }

    /// Counts as WebGPU does, with each variable rounded up to 16 bytes.
    [[nodiscard]] std::size_t shared_bytes() const {
        std::size_t bytes = 0;
        ir.for_each_typed_id<spirv_cross::SPIRVariable>(
            [&](std::uint32_t /*id*/, const auto& variable) {
                if (variable.storage == spv::StorageClassWorkgroup) {
                    bytes += divide_up(vectors_in(get_type(variable.basetype), true) * 4, 16) * 16;
                }
            });
        return bytes;
    }

    [[nodiscard]] std::size_t input_locations() const {
        std::size_t locations = 0;
        for (const Resource& input : get_shader_resources().stage_inputs) {
            locations += vectors_in(get_type(input.type_id), false);
        }
        return locations;
    }

    [[nodiscard]] std::size_t threads() const {
        const auto side = [&](std::uint32_t axis) {
            return get_execution_mode_argument(spv::ExecutionModeLocalSize, axis);
        };
        return std::size_t{side(0)} * side(1) * side(2);
    }

private:
    /// Returns the number of vectors in a type or, `by_width`, of the words that they occupy.
    [[nodiscard]] std::size_t vectors_in(const SPIRType& type, bool by_width) const {
        std::size_t count = type.member_types.empty()
                                ? type.columns * (by_width ? std::bit_ceil(type.vecsize) : 1)
                                : 0;
        for (const spirv_cross::TypeID member : type.member_types) {
            count += vectors_in(get_type(member), by_width);
        }
        for (const std::uint32_t length : type.array) {
            count *= length;
        }
        return count;
    }
};

/// shaders/lib/buffers.glsl adds the prefix, because an array and its block cannot share a name.
std::string input_name_of(const Resource& resource) {
    constexpr std::string_view prefix = "Array_";
    return resource.name.substr(resource.name.starts_with(prefix) ? prefix.size() : 0);
}

} // namespace

SpirvProgram assign_bindings(std::vector<std::vector<std::uint32_t>> shaders) {
    SpirvProgram program{std::move(shaders)};
    for (std::vector<std::uint32_t>& words : program.shaders) {
        const Shader shader{words};
        const std::set<std::uint32_t> filtered = shader.filtered_textures();
        shader.for_each_resource([&](const Resource& resource, mote_binding_type type) {
            const std::string name = input_name_of(resource);
            auto binding = std::ranges::find(program.bindings, name, &SpirvProgram::Binding::name);
            if (binding == program.bindings.end()) {
                binding = program.bindings.insert(binding, {name, type, 0, false});
            }
            binding->stages |= shader.stage();
            binding->filtered |=
                type != MOTE_BINDING_UINT_TEXTURE && filtered.contains(resource.id);
            if (std::uint32_t word = 0; shader.get_binary_offset_for_decoration(
                    resource.id, spv::DecorationBinding, word)) {
                words.at(word) = static_cast<std::uint32_t>(binding - program.bindings.begin());
            }
            if (type == MOTE_BINDING_PASS_UNIFORMS) {
                shader.add_uniforms(resource, program);
            }
        });
    }
    return program;
}

std::vector<std::string> exceeded_limits(const SpirvProgram& program) {
    std::vector<std::string> exceeded;
    const auto check = [&](std::size_t used, std::size_t limit, std::string_view name) {
        if (used > limit) {
            exceeded.push_back(fmt::format("{} is {}, and it needs {}", name, limit, used));
        }
    };
    for (const std::vector<std::uint32_t>& words : program.shaders) {
        const Shader shader{words};
        const auto count = [&](mote_binding_type first, mote_binding_type last) {
            return static_cast<std::size_t>(
                std::ranges::count_if(program.bindings, [&](const auto& binding) {
                    return (binding.stages & shader.stage()) != 0 && binding.type >= first &&
                           binding.type <= last;
                }));
        };
        check(count(MOTE_BINDING_PASS_UNIFORMS, MOTE_BINDING_UNIFORM_BUFFER), 12,
              "maxUniformBuffersPerShaderStage");
        check(count(MOTE_BINDING_READ_ONLY_STORAGE_BUFFER, MOTE_BINDING_STORAGE_BUFFER), 8,
              "maxStorageBuffersPerShaderStage");
        check(count(MOTE_BINDING_TEXTURE, MOTE_BINDING_UINT_TEXTURE), 16,
              "maxSampledTexturesPerShaderStage");
        if (shader.stage() == MOTE_STAGE_COMPUTE) {
            check(shader.shared_bytes(), 16384, "maxComputeWorkgroupStorageSize");
            check(shader.threads(), 256, "maxComputeInvocationsPerWorkgroup");
        } else if (shader.stage() == MOTE_STAGE_FRAGMENT) {
            // gl_FrontFacing takes one too.
            check(shader.input_locations() + 1, 16, "maxInterStageShaderVariables");
        }
    }
    return exceeded;
}

} // namespace mote::spirv
