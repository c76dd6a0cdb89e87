#pragma once

#include "core/result.hpp"
#include "core/shader_source.hpp"
#include "gpu/errors.hpp"

#include <mote/backend.h>

#include <map>
#include <memory>

namespace mote::callbacks {

[[nodiscard]] constexpr bool is_texture(mote_binding_type type) {
    return type >= MOTE_BINDING_TEXTURE;
}

/// A program as SPIR-V, with what the runtime needs to know of it.
struct SpirvProgram {
    struct Binding {
        std::string name;
        mote_binding_type type;
        std::uint32_t stages;
        bool filtered;
    };

    /// A compute shader, or a vertex and a fragment shader.
    std::vector<std::vector<std::uint32_t>> shaders;
    std::vector<Binding> bindings; ///< By binding number.
    std::map<std::string, std::uint32_t> uniform_offsets;
    std::uint32_t uniform_bytes = 0;
};
using SharedSpirv = std::shared_ptr<const SpirvProgram>;

/// The programs that a bundle carries. docs/effect-file.md describes the file.
struct BakedPrograms {
    std::string mote_version = MOTE_VERSION;
    std::map<std::uint64_t, SharedSpirv> by_hash;
};

inline constexpr std::string_view baked_programs_name = "shaders.motespirv";
inline constexpr std::string_view baked_programs_magic = "MOTESPRV";

/// A program is needed that no bundle has brought.
class MissingProgram : public gpu::CompileError {
public:
    using CompileError::CompileError;
};

[[nodiscard]] std::uint64_t hash_of(const ProgramSource& source);

/// Returns the file's contents before they are compressed.
[[nodiscard]] std::vector<std::uint8_t> to_cbor(const BakedPrograms& programs);
[[nodiscard]] Result<BakedPrograms> read_baked_programs(std::string_view bytes);

} // namespace mote::callbacks
