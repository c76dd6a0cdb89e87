#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace mote::test {

template <class T>
[[nodiscard]] std::string raw_bytes(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

struct FbxRecord {
    using Property =
        std::variant<int, std::int64_t, double, std::string, std::vector<int>, std::vector<double>>;

    std::string name;
    std::vector<Property> properties{};
    std::vector<FbxRecord> children{};
};

/// `Compressed` has 64-bit offsets and compressed arrays.
enum class FbxForm { Ascii, Binary, Compressed };
inline constexpr std::array fbx_forms{FbxForm::Ascii, FbxForm::Binary, FbxForm::Compressed};

struct FbxScene {
    std::vector<FbxRecord> settings;
    std::vector<FbxRecord> objects;
    std::vector<FbxRecord> connections;
    double centimetres = 100; ///< Per file unit.

    void set(const std::string& key, int value);
    /// `name` is as an ASCII file has it, such as "Model::arm". The root's id is 0.
    void add(const std::string& kind, std::int64_t id, const std::string& name,
             const std::string& type, std::int64_t parent, std::vector<FbxRecord> children = {});
    /// `vectors` are properties such as "Lcl Translation".
    void add_node(std::int64_t id, const std::string& name, const std::string& type,
                  std::int64_t parent,
                  const std::vector<std::pair<std::string, std::array<double, 3>>>& vectors = {});
    /// The last index of each polygon is complemented.
    void add_geometry(std::int64_t id, std::int64_t node, std::vector<double> vertices,
                      std::vector<int> indices);
    void connect(std::int64_t child, std::int64_t parent);

    [[nodiscard]] std::string file(FbxForm form = FbxForm::Ascii) const;
};

/// Returns an FBX file with Z up, of a front-facing triangle 1 m wide and 3 m tall.
[[nodiscard]] std::string z_up_spike_fbx();

[[nodiscard]] std::string glb_file(std::string json, const std::string& buffer);

/// Returns a DDS file with a DX10 header.
[[nodiscard]] std::string dds_file(std::uint32_t width, std::uint32_t height,
                                   std::uint32_t dxgi_format, const std::string& texels,
                                   std::uint32_t alpha_mode = 0);
/// Returns a DDS file with only the legacy header. `format` is its flags, FourCC, bits per texel
/// and four masks.
[[nodiscard]] std::string legacy_dds_file(std::uint32_t width, std::uint32_t height,
                                          const std::array<std::uint32_t, 7>& format,
                                          const std::string& texels);

} // namespace mote::test
