#pragma once

#include "assets/import/mesh/gltf_document.hpp"
#include "core/result.hpp"

#include <filesystem>
#include <map>

namespace mote {

/// Reads the numbers of a glTF file's accessors. Malformed JSON makes it throw a Gltf::exception.
class GltfAccessors {
public:
    /// `folder` holds the file.
    GltfAccessors(const GltfDocument& document, std::filesystem::path folder)
        : document_(document), folder_(std::move(folder)) {}

    /// Returns the components of every element of a scalar or vector accessor. Integers are taken
    /// as normalised.
    [[nodiscard]] Result<std::vector<float>> read(std::size_t index);

private:
    /// Returns the bytes from where an accessor, or a part of a sparse one, begins to the end of
    /// its buffer view.
    Result<std::string_view> bytes_of(const Gltf& part);
    Result<std::string_view> buffer(std::size_t index);
    Result<> apply_sparse(const Gltf& accessor, std::span<float> numbers);

    const GltfDocument& document_;
    std::filesystem::path folder_;
    std::map<std::size_t, std::string> loaded_buffers_;
};

} // namespace mote
