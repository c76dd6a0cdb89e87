#include "assets/import/character/gltf_accessors.hpp"

#include "assets/import/binary.hpp"
#include "assets/import/character/limits.hpp"
#include "assets/import/mesh/scene_file.hpp"
#include "assets/import/mesh/uri.hpp"
#include "core/file_source.hpp"

#include <limits>

namespace mote {
namespace {

enum class ComponentType { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float };

template <class Integer>
float normalised_at(std::string_view bytes, std::size_t offset) {
    constexpr auto largest = static_cast<float>(std::numeric_limits<Integer>::max());
    return std::max(static_cast<float>(binary_at<Integer>(bytes, offset)) / largest, -1.0F);
}

/// The layout of an accessor's elements in a buffer view.
struct ElementLayout {
    ComponentType type;
    std::size_t width;      ///< In components.
    std::size_t stride = 0; ///< In bytes, or zero if the elements are packed.

    [[nodiscard]] std::size_t component_size() const {
        return type <= ComponentType::Uint8 ? 1 : type <= ComponentType::Uint16 ? 2 : 4;
    }
    [[nodiscard]] std::size_t size() const { return width * component_size(); }
    [[nodiscard]] std::size_t step() const { return std::max(stride, size()); }
    [[nodiscard]] bool fits(std::size_t count, std::string_view bytes) const {
        return count == 0 ||
               (bytes.size() >= size() && count - 1 <= (bytes.size() - size()) / step());
    }

    void read(std::string_view bytes, std::size_t element, std::span<float> numbers) const {
        for (std::size_t i = 0; i < width; ++i) {
            const std::size_t at = element * step() + i * component_size();
            switch (type) {
            case ComponentType::Int8: numbers[i] = normalised_at<std::int8_t>(bytes, at); break;
            case ComponentType::Uint8: numbers[i] = normalised_at<std::uint8_t>(bytes, at); break;
            case ComponentType::Int16: numbers[i] = normalised_at<std::int16_t>(bytes, at); break;
            case ComponentType::Uint16: numbers[i] = normalised_at<std::uint16_t>(bytes, at); break;
            default: numbers[i] = binary_at<float>(bytes, at);
            }
        }
    }
};

ElementLayout layout_of(const Gltf& accessor) {
    const std::string type = accessor.at("type");
    return {accessor.at("componentType"), type == "VEC4"   ? 4U
                                          : type == "VEC3" ? 3U
                                          : type == "VEC2" ? 2U
                                                           : 1U};
}

std::string_view from_offset(std::string_view bytes, const Gltf& owner) {
    return bytes.substr(std::min(owner.value("byteOffset", std::size_t{0}), bytes.size()));
}

tl::unexpected<Diagnostics> accessor_out_of_range() {
    return fail({.cause = "the accessor reaches beyond its data", .hint = "Export it again"});
}

} // namespace

Result<std::vector<float>> GltfAccessors::read(std::size_t index) {
    const Gltf& accessor = document_.json.at("accessors").at(index);
    const std::size_t count = accessor.at("count");
    ElementLayout layout = layout_of(accessor);
    const auto located = [&](Diagnostics errors) {
        errors.front().location = fmt::format("accessors[{}]", index);
        return errors;
    };
    // Without a buffer view the elements are zeros, however many the file claims.
    Result<std::string_view> bytes =
        limit::keys.check(count).map([] { return std::string_view{}; });
    if (bytes && accessor.contains("bufferView")) {
        const Gltf& view =
            document_.json.at("bufferViews").at(accessor["bufferView"].get<std::size_t>());
        layout.stride = view.value("byteStride", std::size_t{0});
        bytes = bytes_of(accessor);
        if (bytes && !layout.fits(count, *bytes)) {
            bytes = accessor_out_of_range();
        }
    }
    if (!bytes) {
        return fail(located(bytes.error()));
    }
    std::vector<float> numbers(count * layout.width);
    for (std::size_t i = 0; i < count; ++i) {
        layout.read(*bytes, i, std::span{numbers}.subspan(i * layout.width));
    }
    return apply_sparse(accessor, numbers).map_error(located).map([&] {
        return std::move(numbers);
    });
}

Result<> GltfAccessors::apply_sparse(const Gltf& accessor, std::span<float> numbers) {
    if (!accessor.contains("sparse")) {
        return {};
    }
    const Gltf& sparse = accessor["sparse"];
    const auto indices = bytes_of(sparse.at("indices"));
    const auto values = bytes_of(sparse.at("values"));
    if (!indices || !values) {
        return fail(indices ? values.error() : indices.error());
    }
    const std::size_t count = sparse.at("count");
    const ElementLayout of_indices{sparse["indices"].at("componentType"), 1};
    const ElementLayout of_values = layout_of(accessor);
    if (!of_indices.fits(count, *indices) || !of_values.fits(count, *values)) {
        return accessor_out_of_range();
    }
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first =
            of_values.width *
            binary_at<std::uint32_t>(indices->substr(i * of_indices.size(), of_indices.size()), 0);
        if (first >= numbers.size()) {
            return accessor_out_of_range();
        }
        of_values.read(*values, i, numbers.subspan(first));
    }
    return {};
}

Result<std::string_view> GltfAccessors::bytes_of(const Gltf& part) {
    const Gltf& view =
        document_.json.at("bufferViews").at(part.at("bufferView").get<std::size_t>());
    return buffer(view.at("buffer")).map([&](std::string_view bytes) {
        return from_offset(from_offset(bytes, view).substr(0, view.at("byteLength")), part);
    });
}

Result<std::string_view> GltfAccessors::buffer(std::size_t index) {
    const Gltf& buffer = document_.json.at("buffers").at(index);
    if (!buffer.contains("uri")) {
        constexpr std::size_t chunk_header = 8;
        return document_.other_chunks.substr(std::min(chunk_header, document_.other_chunks.size()));
    }
    if (!loaded_buffers_.contains(index)) {
        const auto& uri = buffer["uri"].get_ref<const std::string&>();
        Result<std::string> bytes =
            uri.starts_with("data:")
                ? from_data_uri(uri)
                : FileSource{folder_}.read(percent_decoded(uri), max_mesh_bytes);
        if (!bytes) {
            return fail(nested_in("", bytes.error().front()));
        }
        loaded_buffers_[index] = std::move(*bytes);
    }
    return loaded_buffers_[index];
}

} // namespace mote
