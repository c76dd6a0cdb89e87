#pragma once

#include "core/shader_source.hpp"
#include "gpu/errors.hpp"
#include "gpu/operations.hpp"

#include <span>

namespace mote::gpu {

/// All that Mote needs of a graphics API. Only this layer calls it: the simulation and the
/// renderers use Buffer, Texture and Pass. A function that creates something throws DeviceError if
/// it cannot.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    /// Returns the name of the GPU or its driver.
    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual Limits limits() const = 0;
    [[nodiscard]] virtual Features features() const = 0;
    /// Returns whether a pass that leaves an input unbound should fail an assertion.
    [[nodiscard]] virtual bool is_validating() const = 0;

    [[nodiscard]] virtual BufferHandle create_buffer(const BufferDescriptor& descriptor) = 0;
    struct MappedBuffer {
        BufferHandle handle;
        std::span<const std::byte> memory;
    };
    /// Creates a destination for copies, which the CPU can read once a later fence has passed.
    [[nodiscard]] virtual MappedBuffer create_readback_buffer(std::size_t bytes) = 0;
    virtual void destroy(BufferHandle buffer) = 0;

    [[nodiscard]] virtual TextureHandle create_texture(const TextureDescriptor& descriptor) = 0;
    /// Fills every layer row by row from v = 0, and generates the mipmaps.
    virtual void write_pixels(TextureHandle texture, const TextureDescriptor& descriptor,
                              std::span<const glm::vec4> pixels) = 0;
    virtual void write_blocks(TextureHandle texture, const TextureDescriptor& descriptor, int layer,
                              const BlockImage& blocks) = 0;
    virtual void destroy(TextureHandle texture) = 0;

    struct LinkedProgram {
        ProgramHandle handle;
        ProgramInputs inputs; ///< It may leave out those that the program does not use.
        bool was_cached;
    };
    /// Throws CompileError, with the driver's log, for a source that is not valid.
    [[nodiscard]] virtual LinkedProgram create_program(const ProgramSource& source) = 0;
    virtual void destroy(ProgramHandle program) = 0;
    /// Returns a program in the form that `load_program` takes on the same driver, or nothing if
    /// the driver has no such form.
    [[nodiscard]] virtual std::string binary_of(ProgramHandle /*program*/) { return {}; }
    [[nodiscard]] virtual std::optional<LinkedProgram> load_program(std::string_view /*binary*/) {
        return {};
    }

    /// This never throws. `throw_if_failed` reports an operation that could not be carried out.
    virtual void execute(const Operation& operation) = 0;
    /// Ends a run of operations, after which the host may add work of its own.
    virtual void end_operations() {}
    /// Throws DeviceError once for a failed operation, and DeviceLost for as long as that holds.
    virtual void throw_if_failed() = 0;
    /// Makes later uses of these kinds wait for the shaders of all earlier operations.
    virtual void barrier(BufferUsages usages) = 0;
    /// Starts the GPU on the operations so far.
    virtual void submit() = 0;

    /// The fence passes once the GPU has finished the operations so far.
    [[nodiscard]] virtual FenceHandle insert_fence() = 0;
    [[nodiscard]] virtual bool has_passed(FenceHandle fence) = 0;
    virtual void destroy(FenceHandle fence) = 0;

    [[nodiscard]] virtual TimestampHandle insert_timestamp() = 0;
    /// Returns nanoseconds, once the GPU has reached it.
    [[nodiscard]] virtual std::optional<std::uint64_t> time_of(TimestampHandle timestamp) = 0;
    virtual void destroy(TimestampHandle timestamp) = 0;

    /// Returns the size of a texture of the host's, unless it is not a plain 2D one.
    [[nodiscard]] virtual std::optional<glm::ivec2> size_of(TextureHandle host_texture) = 0;
    [[nodiscard]] virtual bool can_draw_to(HostTargetHandle target) = 0;
    /// Returns whether values are converted from linear to sRGB as they are drawn to the target.
    [[nodiscard]] virtual bool encodes_srgb(HostTargetHandle target) = 0;

    // These wait for the GPU. The editor, the commands and the tests use them, and a game never.
    virtual void finish() = 0;
    virtual void read_buffer(BufferHandle buffer, std::size_t offset,
                             std::span<std::byte> bytes) = 0;
    /// Reads a texture that is not an array, row by row from v = 0.
    virtual void read_pixels(TextureHandle texture, std::span<glm::vec4> pixels) = 0;
};

} // namespace mote::gpu
