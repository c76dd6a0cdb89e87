#include "gl/backend.hpp"

#include "gl/formats.hpp"
#include "gl/linking.hpp"

#include <fmt/format.h>
#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace mote::gl {
namespace {

GLsync sync_of(gpu::FenceHandle fence) {
    return std::bit_cast<GLsync>(static_cast<std::uintptr_t>(fence));
}

/// llvmpipe takes the second byte of a buffer texture's size for its last mipmap, and has other
/// code for a texture whose last mipmap is 0, or whose size is a power of two.
std::size_t padded_for_llvmpipe(std::size_t bytes) {
    while ((bytes & 0xFF00U) == 0 || std::has_single_bit(bytes)) {
        bytes += 16;
    }
    return bytes;
}

/// Mesa locks the textures of all shared contexts while it converts an upload, so this does it
/// first.
std::vector<glm::u8vec4> to_unorm_bytes(std::span<const glm::vec4> pixels) {
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::lrint(255 * std::clamp(value, 0.0F, 1.0F)));
    };
    std::vector<glm::u8vec4> bytes(pixels.size());
    std::ranges::transform(pixels, bytes.begin(), [&](const glm::vec4& pixel) {
        return glm::u8vec4{byte(pixel.r), byte(pixel.g), byte(pixel.b), byte(pixel.a)};
    });
    return bytes;
}

} // namespace

Diagnostic no_usable_opengl(const std::string& reason) {
    return {.cause = "Mote needs OpenGL 4.5, but " + reason,
            .hint =
                "Install the latest driver from the maker of the graphics card. On Linux, Mesa's "
                "software driver also works (Debian's libgl1-mesa-dri and libegl-mesa0)"};
}

Result<std::unique_ptr<gpu::Device>> create_device(GLADloadfunc loader,
                                                   const std::filesystem::path& cache_folder) {
    GladGLContext functions{};
    const int version = gladLoadGLContext(&functions, loader);
    if (functions.VERSION_4_5 == 0) {
        return fail(no_usable_opengl(fmt::format(
            "the driver offers {}.{}", GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version))));
    }
    return std::make_unique<gpu::Device>(std::make_unique<Backend>(functions, cache_folder));
}

Backend::Backend(const GladGLContext& functions, const std::filesystem::path& cache_folder)
    : gl_(functions),
      is_debug_context_((get_integer(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_DEBUG_BIT) != 0),
      executor_(gl_) {
    if (!cache_folder.empty() && get_integer(GL_NUM_PROGRAM_BINARY_FORMATS) > 0) {
        program_binaries_.emplace(gl_, cache_folder);
        keeps_binaries_ = true;
    }
}

void Backend::enable_program_exchange() {
    keeps_binaries_ = true;
    avoids_llvmpipe_variants_ = name().starts_with(gpu::llvmpipe_name);
    if (avoids_llvmpipe_variants_) {
        executor_.enable_sampler_reset();
    }
}

GLint Backend::get_integer(GLenum name) const {
    GLint value = 0;
    gl_.GetIntegerv(name, &value);
    return value;
}

std::string Backend::name() const {
    return reinterpret_cast<const char*>(gl_.GetString(GL_RENDERER));
}

gpu::Limits Backend::limits() const {
    return {static_cast<std::size_t>(get_integer(GL_MAX_TEXTURE_BUFFER_SIZE)),
            static_cast<std::size_t>(get_integer(GL_MAX_SHADER_STORAGE_BLOCK_SIZE)),
            get_integer(GL_MAX_TEXTURE_SIZE), get_integer(GL_MAX_ARRAY_TEXTURE_LAYERS)};
}

gpu::Features Backend::features() const {
    return {.geometry_shaders = true,
            .buffer_textures = true,
            .blits = true,
            .shader_compiler = true,
            .implicit_synchronization = true,
            .float32_blending = true};
}

template <class Handle>
void Backend::confirm_storage(Handle object, std::size_t bytes) {
    if (gl_.GetError() == GL_OUT_OF_MEMORY) {
        destroy(object);
        throw gpu::DeviceError(
            fmt::format("the GPU has no room for {} MiB more", (bytes >> 20U) + 1));
    }
}

gpu::BufferHandle Backend::create_buffer(const gpu::BufferDescriptor& descriptor) {
    const auto size = static_cast<GLsizeiptr>(
        avoids_llvmpipe_variants_ ? padded_for_llvmpipe(descriptor.bytes) : descriptor.bytes);
    GLuint buffer = 0;
    gl_.CreateBuffers(1, &buffer);
    gl_.NamedBufferStorage(buffer, size, nullptr, GL_DYNAMIC_STORAGE_BIT);
    confirm_storage(buffer_handle(buffer, 0), descriptor.bytes);
    GLuint texture = 0;
    gl_.CreateTextures(GL_TEXTURE_BUFFER, 1, &texture);
    gl_.TextureBuffer(texture, format_of(descriptor.texel), buffer);
    if (descriptor.zeroed) {
        // A new buffer is not in use, so even a driver that clears on the CPU does not wait.
        gl_.ClearNamedBufferSubData(buffer, GL_R32UI, 0, size, GL_RED_INTEGER, GL_UNSIGNED_INT,
                                    nullptr);
    }
    return buffer_handle(buffer, texture);
}

Backend::MappedBuffer Backend::create_readback_buffer(std::size_t bytes) {
    constexpr GLbitfield flags = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const auto size = static_cast<GLsizeiptr>(bytes);
    GLuint buffer = 0;
    gl_.CreateBuffers(1, &buffer);
    gl_.NamedBufferStorage(buffer, size, nullptr, flags | GL_CLIENT_STORAGE_BIT);
    const gpu::BufferHandle handle = buffer_handle(buffer, 0);
    confirm_storage(handle, bytes);
    const void* memory = gl_.MapNamedBufferRange(buffer, 0, size, flags);
    if (memory == nullptr) {
        destroy(handle);
        throw gpu::DeviceError{"the driver cannot map a buffer for reading"};
    }
    return {handle, {static_cast<const std::byte*>(memory), bytes}};
}

void Backend::destroy(gpu::BufferHandle buffer) {
    const GLuint texture = texture_of(buffer);
    const GLuint storage = name_of(buffer);
    gl_.DeleteTextures(1, &texture);
    gl_.DeleteBuffers(1, &storage);
}

gpu::TextureHandle Backend::create_texture(const gpu::TextureDescriptor& descriptor) {
    const auto& [format, size, layers, repeats] = descriptor;
    const GLenum stored = std::visit([](const auto& one) { return format_of(one); }, format);
    const auto levels = static_cast<GLsizei>(descriptor.levels());
    GLuint texture = 0;
    gl_.CreateTextures(layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, 1, &texture);
    if (layers > 0) {
        gl_.TextureStorage3D(texture, levels, stored, size.x, size.y, layers);
    } else {
        gl_.TextureStorage2D(texture, levels, stored, size.x, size.y);
    }
    confirm_storage(gpu::TextureHandle{texture}, descriptor.bytes());

    const GLint filter = stored == GL_DEPTH_COMPONENT32F ? GL_NEAREST : GL_LINEAR;
    gl_.TextureParameteri(texture, GL_TEXTURE_MAG_FILTER, filter);
    gl_.TextureParameteri(texture, GL_TEXTURE_MIN_FILTER,
                          layers > 0 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl_.TextureParameteri(texture, GL_TEXTURE_WRAP_S, repeats.x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl_.TextureParameteri(texture, GL_TEXTURE_WRAP_T, repeats.y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return gpu::TextureHandle{texture};
}

void Backend::write_pixels(gpu::TextureHandle texture, const gpu::TextureDescriptor& descriptor,
                           std::span<const glm::vec4> pixels) {
    const glm::ivec2 size = descriptor.size;
    if (descriptor.layers > 0) {
        const auto format = std::get<gpu::PixelFormat>(descriptor.format);
        const bool has_bytes = format == gpu::PixelFormat::Byte || format == gpu::PixelFormat::Srgb;
        const auto bytes = has_bytes ? to_unorm_bytes(pixels) : std::vector<glm::u8vec4>{};
        gl_.TextureSubImage3D(name_of(texture), 0, 0, 0, 0, size.x, size.y, descriptor.layers,
                              GL_RGBA, has_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT,
                              has_bytes ? static_cast<const void*>(bytes.data()) : pixels.data());
        gl_.GenerateTextureMipmap(name_of(texture));
    } else {
        gl_.TextureSubImage2D(name_of(texture), 0, 0, 0, size.x, size.y, GL_RGBA, GL_FLOAT,
                              pixels.data());
    }
}

void Backend::write_blocks(gpu::TextureHandle texture, const gpu::TextureDescriptor& descriptor,
                           int layer, const BlockImage& blocks) {
    const char* next = blocks.bytes.data();
    for (std::uint32_t level = 0; level < blocks.layout.levels; ++level) {
        const glm::ivec2 size = glm::max(descriptor.size >> static_cast<int>(level), 1);
        const std::size_t bytes = blocks.layout.bytes_of_level(descriptor.size, level);
        gl_.CompressedTextureSubImage3D(name_of(texture), static_cast<GLint>(level), 0, 0, layer,
                                        size.x, size.y, 1, format_of(blocks.layout),
                                        static_cast<GLsizei>(bytes), next);
        next += bytes;
    }
}

void Backend::destroy(gpu::TextureHandle texture) {
    executor_.delete_framebuffers_of(texture);
    const GLuint own = name_of(texture);
    gl_.DeleteTextures(1, &own);
}

Backend::LinkedProgram Backend::create_program(const ProgramSource& source) {
    GLuint program = program_binaries_ ? program_binaries_->load(source) : 0;
    const bool was_cached = program != 0;
    if (!was_cached) {
        program = link_program(gl_, source, keeps_binaries_);
        if (program_binaries_) {
            program_binaries_->save(program, source);
        }
    }
    return {gpu::ProgramHandle{program}, assign_bindings(gl_, program), was_cached};
}

std::string Backend::binary_of(gpu::ProgramHandle program) {
    return program_binary(gl_, name_of(program));
}

std::optional<Backend::LinkedProgram> Backend::load_program(std::string_view binary) {
    const GLuint program = load_program_binary(gl_, binary);
    if (program == 0) {
        return {};
    }
    return LinkedProgram{gpu::ProgramHandle{program}, assign_bindings(gl_, program), true};
}

void Backend::throw_if_failed() {
    // A reset is reported only until it has finished, and only to a context that asked for that.
    is_lost_ = is_lost_ || gl_.GetGraphicsResetStatus() != GL_NO_ERROR;
    if (is_lost_) {
        throw gpu::DeviceLost{"the GPU was reset, and the OpenGL context is lost"};
    }
}

void Backend::barrier(gpu::BufferUsages usages) {
    using enum gpu::BufferUsage;
    constexpr std::array<std::pair<gpu::BufferUsage, GLbitfield>, 6> bits{
        {{Storage, GL_SHADER_STORAGE_BARRIER_BIT},
         {Image, GL_SHADER_IMAGE_ACCESS_BARRIER_BIT},
         {Fetch, GL_TEXTURE_FETCH_BARRIER_BIT},
         {Uniform, GL_UNIFORM_BARRIER_BIT},
         {Command, GL_COMMAND_BARRIER_BIT},
         {Update, GL_BUFFER_UPDATE_BARRIER_BIT}}};
    GLbitfield all = 0;
    for (const auto& [usage, bit] : bits) {
        all |= (usages & static_cast<gpu::BufferUsages>(usage)) != 0 ? bit : 0;
    }
    gl_.MemoryBarrier(all);
}

gpu::FenceHandle Backend::insert_fence() {
    return gpu::FenceHandle{
        std::bit_cast<std::uintptr_t>(gl_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0))};
}

bool Backend::has_passed(gpu::FenceHandle fence) {
    return gl_.ClientWaitSync(sync_of(fence), GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
}

void Backend::destroy(gpu::FenceHandle fence) {
    gl_.DeleteSync(sync_of(fence));
}

gpu::TimestampHandle Backend::insert_timestamp() {
    GLuint query = 0;
    gl_.CreateQueries(GL_TIMESTAMP, 1, &query);
    gl_.QueryCounter(query, GL_TIMESTAMP);
    return gpu::TimestampHandle{query};
}

std::optional<std::uint64_t> Backend::time_of(gpu::TimestampHandle timestamp) {
    GLuint64 value = GL_FALSE;
    gl_.GetQueryObjectui64v(name_of(timestamp), GL_QUERY_RESULT_AVAILABLE, &value);
    if (value == GL_FALSE) {
        return {};
    }
    gl_.GetQueryObjectui64v(name_of(timestamp), GL_QUERY_RESULT, &value);
    return value;
}

void Backend::destroy(gpu::TimestampHandle timestamp) {
    const GLuint query = name_of(timestamp);
    gl_.DeleteQueries(1, &query);
}

std::optional<glm::ivec2> Backend::size_of(gpu::TextureHandle host_texture) {
    const GLuint texture = name_of(host_texture);
    GLint kind = 0;
    if (gl_.IsTexture(texture) == GL_TRUE) {
        gl_.GetTextureParameteriv(texture, GL_TEXTURE_TARGET, &kind);
    }
    if (kind != GL_TEXTURE_2D) {
        return {};
    }
    glm::ivec2 size{0};
    gl_.GetTextureLevelParameteriv(texture, 0, GL_TEXTURE_WIDTH, &size.x);
    gl_.GetTextureLevelParameteriv(texture, 0, GL_TEXTURE_HEIGHT, &size.y);
    return size;
}

bool Backend::can_draw_to(gpu::HostTargetHandle target) {
    const GLuint framebuffer = name_of(target);
    return (framebuffer == 0 || gl_.IsFramebuffer(framebuffer) == GL_TRUE) &&
           gl_.CheckNamedFramebufferStatus(framebuffer, GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Backend::read_buffer(gpu::BufferHandle buffer, std::size_t offset,
                          std::span<std::byte> bytes) {
    gl_.GetNamedBufferSubData(name_of(buffer), static_cast<GLintptr>(offset), std::ssize(bytes),
                              bytes.data());
}

void Backend::read_pixels(gpu::TextureHandle texture, std::span<glm::vec4> pixels) {
    gl_.GetTextureImage(name_of(texture), 0, GL_RGBA, GL_FLOAT,
                        static_cast<GLsizei>(pixels.size_bytes()), pixels.data());
}

} // namespace mote::gl
