#include "callbacks/backend.hpp"

#include "callbacks/texture_data.hpp"
#include "core/divide_up.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::callbacks {
namespace {

std::string describe_size(std::string_view kind, std::size_t bytes) {
    return fmt::format("a {} of {} KiB", kind, divide_up(bytes, 1024));
}

} // namespace

gpu::Limits Backend::limits() const {
    const auto or_default = [](std::uint64_t given, std::uint64_t webgpu) {
        // Shaders index by int.
        return static_cast<int>(std::min<std::uint64_t>(given != 0 ? given : webgpu, INT32_MAX));
    };
    const mote_limits& given = table_.limits;
    return {.storage_block_bytes =
                static_cast<std::size_t>(or_default(given.max_storage_buffer_size, 128U << 20U)),
            .texture_side = or_default(given.max_texture_size, 8192),
            .texture_layers = or_default(given.max_texture_layers, 256)};
}

gpu::Features Backend::features() const {
    return {.shader_compiler = compiler_ != nullptr,
            .float32_blending = table_.limits.float32_blending};
}

gpu::BufferHandle Backend::create_buffer(const gpu::BufferDescriptor& descriptor) {
    const mote_buffer_desc desc{
        descriptor.bytes, descriptor.is_uniform_block ? MOTE_BUFFER_UNIFORM : MOTE_BUFFER_STORAGE,
        descriptor.zeroed};
    return gpu::BufferHandle{table_.created(table_.call(&Table::create_buffer, &desc),
                                            describe_size("buffer", descriptor.bytes))};
}

Backend::MappedBuffer Backend::create_readback_buffer(std::size_t bytes) {
    const mote_buffer_desc desc{bytes, MOTE_BUFFER_READBACK};
    const gpu::BufferHandle handle{table_.created(table_.call(&Table::create_buffer, &desc),
                                                  describe_size("readback buffer", bytes))};
    return {handle, (readbacks_[handle] = {std::vector<std::byte>(bytes)}).memory};
}

void Backend::destroy(gpu::BufferHandle buffer) {
    readbacks_.erase(buffer);
    table_.call(&Table::destroy_buffer, id_of(buffer));
}

gpu::TextureHandle Backend::create_texture(const gpu::TextureDescriptor& descriptor) {
    if (std::holds_alternative<BlockImage::Layout>(descriptor.format) &&
        !table_.limits.bc_compression) {
        throw gpu::DeviceError{"a texture is block-compressed, and the device has no BC formats"};
    }
    const mote_texture_desc desc = to_texture_desc(descriptor);
    return gpu::TextureHandle{table_.created(table_.call(&Table::create_texture, &desc),
                                             describe_size("texture", descriptor.bytes()))};
}

void Backend::write_pixels(gpu::TextureHandle texture, const gpu::TextureDescriptor& descriptor,
                           std::span<const glm::vec4> pixels) {
    const auto layers = static_cast<std::uint32_t>(std::max(descriptor.layers, 1));
    const std::size_t area = pixels.size() / layers;
    for (std::uint32_t layer = 0; layer < layers; ++layer) {
        const std::vector<std::byte> bytes =
            encode_layer(descriptor, pixels.subspan(layer * area, area));
        table_.call(&Table::write_texture, id_of(texture), layer, bytes_of(bytes));
    }
}

void Backend::write_blocks(gpu::TextureHandle texture, const gpu::TextureDescriptor& /*descriptor*/,
                           int layer, const BlockImage& blocks) {
    table_.call(&Table::write_texture, id_of(texture), static_cast<std::uint32_t>(layer),
                bytes_of(blocks.bytes));
}

void Backend::destroy(gpu::TextureHandle texture) {
    table_.call(&Table::destroy_texture, id_of(texture));
}

void Backend::add_programs(const std::shared_ptr<const BakedPrograms>& programs) {
    std::erase_if(baked_, [](const auto& file) { return file.expired(); });
    baked_.push_back(programs);
}

SharedSpirv Backend::find_program(const ProgramSource& source) const {
    const std::uint64_t hash = hash_of(source);
    std::shared_ptr<const BakedPrograms> latest;
    for (const auto& weak : baked_) {
        if (const auto file = weak.lock()) {
            if (const auto found = file->by_hash.find(hash); found != file->by_hash.end()) {
                return found->second;
            }
            latest = file;
        }
    }
    if (!latest) {
        throw MissingProgram{"Mote's shaders come in its bundles, and none has been loaded yet"};
    }
    throw MissingProgram{
        latest->mote_version != MOTE_VERSION
            ? fmt::format("the bundle's shaders were made by Mote {}, and do not suit Mote {}",
                          latest->mote_version, MOTE_VERSION)
            : fmt::format("the bundle has no shaders for {} as the effect is now",
                          label_of(source))};
}

Backend::LinkedProgram Backend::create_program(const ProgramSource& source) {
    auto program = std::make_unique<Program>(
        table_, compiler_ ? compiler_(source) : find_program(source), label_of(source));
    gpu::ProgramInputs inputs = program->inputs();
    return {executor_.add(std::move(program)), std::move(inputs), false};
}

void Backend::execute(const gpu::Operation& operation) {
    if (const auto* copy = std::get_if<gpu::CopyBuffer>(&operation)) {
        if (const auto found = readbacks_.find(copy->destination); found != readbacks_.end()) {
            found->second.used =
                std::max(found->second.used, copy->destination_offset + copy->bytes);
        }
    }
    try {
        std::visit(executor_, operation);
    } catch (const gpu::DeviceError&) {
        failure_ = std::current_exception();
    }
}

void Backend::throw_if_failed() {
    table_.throw_if_lost();
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Backend::barrier(gpu::BufferUsages /*usages*/) {
    if (table_.barrier != nullptr) {
        executor_.end_render_pass();
        table_.call(&Table::barrier);
    }
}

gpu::FenceHandle Backend::insert_fence() {
    const gpu::FenceHandle fence{++fences_inserted_};
    for (auto& [buffer, readback] : readbacks_) {
        if (readback.used > 0 && readback.fence == gpu::FenceHandle{}) {
            table_.call(&Table::begin_read, id_of(buffer));
            readback.fence = fence;
        }
    }
    return fence;
}

bool Backend::has_passed(gpu::FenceHandle fence) {
    bool passed = true;
    for (auto& [buffer, readback] : readbacks_) {
        if (readback.fence == gpu::FenceHandle{} || readback.fence > fence) {
            continue;
        }
        if (table_.call(&Table::end_read, id_of(buffer), static_cast<void*>(readback.memory.data()),
                        readback.used)) {
            readback.used = 0;
            readback.fence = {};
        } else {
            passed = false;
        }
    }
    return passed;
}

std::optional<glm::ivec2> Backend::size_of(gpu::TextureHandle host_texture) {
    const auto info = table_.info_of(id_of(host_texture));
    return info ? std::optional{glm::ivec2{info->width, info->height}} : std::nullopt;
}

bool Backend::can_draw_to(gpu::HostTargetHandle target) {
    const auto info = table_.info_of(id_of(target));
    return info && !info->depth;
}

bool Backend::encodes_srgb(gpu::HostTargetHandle target) {
    const auto info = table_.info_of(id_of(target));
    return info && info->srgb;
}

} // namespace mote::callbacks
