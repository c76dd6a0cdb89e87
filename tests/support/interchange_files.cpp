#include "support/interchange_files.hpp"

#include <fmt/ranges.h>
#include <zlib.h>

#include <algorithm>

namespace mote::test {
namespace {

std::string ascii_record(const FbxRecord& record) {
    std::vector<std::string> values;
    for (const FbxRecord::Property& property : record.properties) {
        values.push_back(std::visit(
            []<class T>(const T& value) {
                if constexpr (std::is_arithmetic_v<T>) {
                    return fmt::format("{}", value);
                } else if constexpr (std::is_same_v<T, std::string>) {
                    return '"' + value + '"';
                } else {
                    return fmt::format("*{} {{\na: {}\n}}", value.size(), fmt::join(value, ","));
                }
            },
            property));
    }
    std::string text = fmt::format("{}: {}", record.name, fmt::join(values, ", "));
    if (!record.children.empty()) {
        text += " {\n";
        for (const FbxRecord& child : record.children) {
            text += ascii_record(child);
        }
        text += '}';
    }
    return text + '\n';
}

std::string words(std::initializer_list<std::size_t> numbers) {
    return raw_bytes(std::vector<std::uint32_t>(numbers.begin(), numbers.end()));
}

std::string deflated(const std::string& bytes) {
    uLong size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

template <class T>
std::string binary_property(const T& value, bool compressed) {
    if constexpr (std::is_arithmetic_v<T>) {
        return (std::is_same_v<T, double> ? 'D'
                : sizeof value == 4       ? 'I'
                                          : 'L') +
               raw_bytes(std::vector{value});
    } else if constexpr (std::is_same_v<T, std::string>) {
        const std::size_t colons = value.find("::");
        const std::string text = colons == std::string::npos ? value
                                                             : value.substr(colons + 2) + '\0' +
                                                                   '\1' + value.substr(0, colons);
        return 'S' + words({text.size()}) + text;
    } else {
        const std::string stored = compressed ? deflated(raw_bytes(value)) : raw_bytes(value);
        return (sizeof value[0] == 4 ? 'i' : 'd') +
               words({value.size(), compressed ? 1U : 0U, stored.size()}) + stored;
    }
}

void append_records(const std::vector<FbxRecord>& records, bool compressed, std::string& file) {
    const auto offset = [&](std::size_t number) {
        return compressed ? words({number, 0}) : words({number});
    };
    for (const FbxRecord& record : records) {
        std::string properties;
        for (const FbxRecord::Property& property : record.properties) {
            properties += std::visit(
                [&](const auto& value) { return binary_property(value, compressed); }, property);
        }
        const std::size_t start = file.size();
        file += offset(0) + offset(record.properties.size()) + offset(properties.size()) +
                static_cast<char>(record.name.size()) + record.name + properties;
        if (!record.children.empty()) {
            append_records(record.children, compressed, file);
        }
        file.replace(start, offset(0).size(), offset(file.size()));
    }
    file += offset(0) + offset(0) + offset(0) + '\0';
}

} // namespace

void FbxScene::set(const std::string& key, int value) {
    settings.push_back({"P", {key, "int", "Integer", "", value}});
}

void FbxScene::add(const std::string& kind, std::int64_t id, const std::string& name,
                   const std::string& type, std::int64_t parent, std::vector<FbxRecord> children) {
    children.push_back({"Version", {100}});
    objects.push_back({kind, {id, name, type}, std::move(children)});
    connect(id, parent);
}

void FbxScene::add_node(std::int64_t id, const std::string& name, const std::string& type,
                        std::int64_t parent,
                        const std::vector<std::pair<std::string, std::array<double, 3>>>& vectors) {
    FbxRecord table{"Properties70", {}, {{"P", {"Show", "bool", "", "", 1}}}};
    for (const auto& [key, value] : vectors) {
        table.children.push_back(
            {"P", {key, "Vector3D", "Vector", "", value[0], value[1], value[2]}});
    }
    add("Model", id, "Model::" + name, type, parent, {table});
}

void FbxScene::add_geometry(std::int64_t id, std::int64_t node, std::vector<double> vertices,
                            std::vector<int> indices) {
    add("Geometry", id, "Geometry::", "Mesh", node,
        {{"Vertices", {std::move(vertices)}},
         {"PolygonVertexIndex", {std::move(indices)}},
         {"Layer", {0}, {{"Version", {100}}}}});
}

void FbxScene::connect(std::int64_t child, std::int64_t parent) {
    connections.push_back({"C", {"OO", child, parent}});
}

std::string FbxScene::file(FbxForm form) const {
    const int version = form == FbxForm::Compressed ? 7500 : 7400;
    FbxRecord table{"Properties70", {}, settings};
    table.children.push_back({"P", {"UnitScaleFactor", "double", "Number", "", centimetres}});
    const std::vector<FbxRecord> sections{{"FBXHeaderExtension", {}, {{"FBXVersion", {version}}}},
                                          {"GlobalSettings", {}, {table}},
                                          {"Objects", {}, objects},
                                          {"Connections", {}, connections}};
    if (form == FbxForm::Ascii) {
        std::string text = "; FBX 7.4.0 project file\n";
        for (const FbxRecord& section : sections) {
            text += ascii_record(section);
        }
        return text;
    }
    std::string bytes =
        std::string{"Kaydara FBX Binary  \0\x1A\0", 23} + raw_bytes(std::vector{version});
    append_records(sections, form == FbxForm::Compressed, bytes);
    return bytes;
}

std::string z_up_spike_fbx() {
    FbxScene scene;
    scene.set("UpAxis", 2);
    scene.set("FrontAxis", 1);
    scene.set("FrontAxisSign", -1);
    scene.add_node(1, "spike", "Mesh", 0);
    scene.add_geometry(2, 1, {-0.5, 0, 0, 0.5, 0, 0, 0, 0, 3}, {0, 1, ~2});
    return scene.file();
}

std::string glb_file(std::string json, const std::string& buffer) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    return "glTF" + words({2, 28 + json.size() + buffer.size(), json.size()}) + "JSON" + json +
           words({buffer.size()}) + "BIN" + '\0' + buffer;
}

std::string legacy_dds_file(std::uint32_t width, std::uint32_t height,
                            const std::array<std::uint32_t, 7>& format, const std::string& texels) {
    std::vector<std::uint32_t> header{124, 0x1007, height, width};
    header.resize(18);
    header.push_back(32);
    header.insert(header.end(), format.begin(), format.end());
    header.push_back(0x1000);
    header.resize(31);
    return "DDS " + raw_bytes(header) + texels;
}

std::string dds_file(std::uint32_t width, std::uint32_t height, std::uint32_t dxgi_format,
                     const std::string& texels, std::uint32_t alpha_mode) {
    constexpr std::uint32_t dx10 = 0x30315844;
    return legacy_dds_file(width, height, {4, dx10},
                           words({dxgi_format, 3, 0, 1, alpha_mode}) + texels);
}

} // namespace mote::test
