#include "export/engines/tscn_writer.hpp"

#include "assets/import/mesh/uri.hpp"
#include "core/names.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace mote {
namespace {

std::string lines_of(const TscnWriter::Properties& properties) {
    std::string lines;
    for (const auto& [name, value] : properties) {
        lines += fmt::format("{} = {}\n", name, value);
    }
    return lines + '\n';
}

} // namespace

/// The number always has a decimal point, because Godot checks the types of a curve's numbers.
std::string TscnWriter::real(double number) {
    const std::string text = fmt::format("{:.6f}", std::clamp(number, -1e12, 1e12) + 0.0);
    return text.substr(0, std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
}

std::string TscnWriter::call(const std::string& type, std::span<const double> numbers) {
    std::vector<std::string> texts;
    std::ranges::transform(numbers, std::back_inserter(texts), real);
    return fmt::format("{}({})", type, fmt::join(texts, ", "));
}

std::string TscnWriter::reals(std::span<const double> numbers) const {
    return call(spelling("PoolRealArray", "PackedFloat32Array"), numbers);
}

std::string TscnWriter::transform(const glm::dmat3& axes, const glm::dvec3& origin) const {
    return call(spelling("Transform", "Transform3D"),
                std::array{axes[0].x, axes[1].x, axes[2].x, axes[0].y, axes[1].y, axes[2].y,
                           axes[0].z, axes[1].z, axes[2].z, origin.x, origin.y, origin.z});
}

std::string TscnWriter::id_of(int number) const {
    return is_godot4 ? fmt::format("\"{}\"", number) : std::to_string(number);
}

std::string TscnWriter::resource(const std::string& type, const Properties& properties) {
    bodies_ += fmt::format("[sub_resource type=\"{}\" id={}]\n{}", type, id_of(++resources_),
                           lines_of(properties));
    return fmt::format("SubResource({})", id_of(resources_));
}

std::string TscnWriter::file(const std::string& type, const std::string& path) {
    files_ += fmt::format("[ext_resource type=\"{}\" path=\"{}\" id={}]\n\n", type, path,
                          id_of(++resources_));
    return fmt::format("ExtResource({})", id_of(resources_));
}

std::string TscnWriter::curve_texture(const Curve& curve, double factor) {
    const auto& keys = curve.keys;
    const auto slope = [&](std::size_t from) {
        return from + 1 < keys.size() ? factor * (keys[from + 1].value.x - keys[from].value.x) /
                                            (keys[from + 1].t - keys[from].t)
                                      : 0;
    };
    std::vector<std::string> points;
    double top = 1;
    double bottom = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        top = std::max(top, factor * keys[i].value.x);
        bottom = std::min(bottom, factor * keys[i].value.x);
        points.push_back(fmt::format(
            "{}, {}, {}, 0, 0", call("Vector2", std::array{keys[i].t, factor * keys[i].value.x}),
            real(i > 0 ? slope(i - 1) : 0), real(slope(i))));
    }
    Properties properties{{"min_value", real(bottom)},
                          {"max_value", real(top)},
                          {"_data", fmt::format("[{}]", fmt::join(points, ", "))}};
    if (is_godot4) {
        properties.emplace_back("point_count", std::to_string(keys.size()));
        properties.emplace_back("bake_resolution", std::to_string(curve_intervals));
    }
    return resource("CurveTexture", {{"width", std::to_string(curve_intervals + 1)},
                                     {"curve", resource("Curve", properties)}});
}

std::string TscnWriter::gradient_texture(const Curve& gradient, bool is_stepped) {
    std::vector<double> offsets;
    std::vector<double> colors;
    for (const auto& [t, value, slopes] : gradient.keys) {
        offsets.push_back(t);
        colors.insert(colors.end(), {value.r, value.g, value.b, value.a});
    }
    Properties stops{{"offsets", reals(offsets)},
                     {"colors", call(spelling("PoolColorArray", "PackedColorArray"), colors)}};
    if (!is_godot4) {
        return resource("GradientTexture", {{"gradient", resource("Gradient", stops)}});
    }
    stops.emplace_back("interpolation_mode", is_stepped ? "1" : "0");
    return resource("GradientTexture1D", {{"gradient", resource("Gradient", stops)},
                                          {"width", std::to_string(curve_intervals + 1)},
                                          {"use_hdr", "true"}});
}

std::string TscnWriter::image_texture(glm::ivec2 size, const char* format,
                                      std::span<const std::uint8_t> bytes, bool smooth) {
    const std::string uri =
        is_godot4 ? to_data_uri({reinterpret_cast<const char*>(bytes.data()), bytes.size()}) : "";
    const std::string data = is_godot4 ? '"' + uri.substr(uri.find(',') + 1) + '"'
                                       : fmt::format("{}", fmt::join(bytes, ","));
    const std::string image = resource(
        "Image", {{"data", fmt::format("{{\n\"data\": {}({}),\n\"format\": \"{}\",\n\"height\": "
                                       "{},\n\"mipmaps\": false,\n\"width\": {}\n}}",
                                       spelling("PoolByteArray", "PackedByteArray"), data, format,
                                       size.y, size.x)}});
    constexpr const char* mipmaps_and_filter = "5";
    return resource("ImageTexture",
                    is_godot4
                        ? Properties{{"image", image}}
                        : Properties{{"flags", smooth ? mipmaps_and_filter : "0"},
                                     {"image", image},
                                     {"size", fmt::format("Vector2({}, {})", size.x, size.y)}});
}

std::string TscnWriter::claim_node_name(std::string wanted) {
    std::ranges::replace_if(
        wanted,
        [](char character) {
            return static_cast<unsigned char>(character) < ' ' ||
                   std::string_view{".:@/\"%\\"}.find(character) != std::string_view::npos;
        },
        '_');
    return make_unique_name(wanted.empty() ? "_" : wanted, node_names_);
}

void TscnWriter::node(const std::string& name, const std::string& type,
                      const Properties& properties) {
    nodes_ += fmt::format("[node name=\"{}\" type=\"{}\"{}]\n{}", name, type,
                          nodes_.empty() ? "" : " parent=\".\"", lines_of(properties));
}

void TscnWriter::instance(const std::string& name, const std::string& scene,
                          const std::string& child, const Properties& properties) {
    nodes_ += fmt::format("[node name=\"{0}\" parent=\".\" instance={1}]\n\n"
                          "[node name=\"{2}\" parent=\"{0}\" index=\"0\"]\n{3}",
                          name, scene, child, lines_of(properties));
    // Without this, the editor would drop those properties when it saves the scene.
    editable_ += fmt::format("[editable path=\"{}\"]\n", name);
}

std::string TscnWriter::text() const {
    return fmt::format("[gd_scene load_steps={} format={}]\n\n{}{}{}{}", resources_ + 1,
                       is_godot4 ? 4 : 2, files_, bodies_, nodes_, editable_);
}

} // namespace mote
