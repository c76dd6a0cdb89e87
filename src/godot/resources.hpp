#pragma once

#include "godot/variant.hpp"

#include <mote/backend.h>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace mote::godot {

/// Returns one of RenderingDevice's enumerators. The name must be a literal.
[[nodiscard]] std::int64_t constant(const char* name);

/// The buffers, textures and pipelines on a RenderingDevice, by the numbers that libmote knows.
/// Godot defers each release until the GPU has finished with the object. Failures throw.
class Resources {
public:
    struct Buffer {
        Rid rid;
        /// The bytes of a read-back, once they have arrived.
        std::shared_ptr<Variant> read;
    };
    struct Texture {
        Rid rid;
        mote_texture_info info;
        std::array<bool, 2> repeats;
        bool is_owned;
    };
    struct Pipeline {
        Rid shader;
        Rid rid;
        std::vector<mote_binding> bindings; ///< Without their names.
    };

    explicit Resources(Variant rendering_device) : device(std::move(rendering_device)) {}
    Resources(const Resources&) = delete;
    Resources& operator=(const Resources&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a wrong call throws, which is a bug.
    ~Resources();

    const Variant device;
    std::map<std::uint32_t, Buffer> buffers;
    std::map<std::uint32_t, Texture> textures;
    std::map<std::uint32_t, Pipeline> pipelines;

    [[nodiscard]] mote_limits limits() const;
    [[nodiscard]] std::uint32_t create_buffer(const mote_buffer_desc& desc);
    [[nodiscard]] std::uint32_t create_texture(const mote_texture_desc& desc);
    [[nodiscard]] std::uint32_t create_pipeline(const mote_pipeline_desc& desc);
    void destroy(std::uint32_t number);

    /// Returns the number for one of the game's textures.
    [[nodiscard]] std::uint32_t import_texture(Rid rid);
    /// `depth` may be 0.
    [[nodiscard]] Rid framebuffer(std::uint32_t color, std::uint32_t depth);
    [[nodiscard]] Rid sampler(bool filtered, std::array<bool, 2> repeats);

private:
    [[nodiscard]] std::uint32_t add_texture(Rid rid, std::array<bool, 2> repeats, bool is_owned);
    [[nodiscard]] Rid create_render_pipeline(Rid shader, const mote_render_state& state) const;
    void forget_texture(std::uint32_t number);

    std::uint32_t last_number_ = 0;
    /// A format and its usage bits, both of which Godot matches between a pipeline and its
    /// framebuffer. A `native_format` counts from 1 in this list.
    std::vector<std::pair<std::int64_t, std::int64_t>> formats_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Rid> framebuffers_;
    std::map<std::pair<bool, std::array<bool, 2>>, Rid> samplers_;
};

} // namespace mote::godot
