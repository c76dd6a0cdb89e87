#include "import/file_assets.hpp"

#include "geometry/builtin_geometry.hpp"
#include "geometry/tables.hpp"
#include "import/field_file.hpp"
#include "import/mesh_file.hpp"
#include "runtime/builtin_textures.hpp"
#include "runtime/image_sequence.hpp"

namespace mote {
namespace {

template <class T>
std::shared_ptr<const T> shared(T&& value) {
    return std::make_shared<const T>(std::forward<T>(value));
}

} // namespace

std::filesystem::file_time_type FileAssets::time_of(const std::string& name) const {
    std::error_code ignored;
    return std::filesystem::last_write_time(folder_ / name, ignored);
}

Result<std::shared_ptr<const Frames>> FileAssets::frames(const std::string& name, Alpha alpha) {
    if (!images_[name].contains(alpha)) {
        read_at_.emplace(name, time_of(name));
        images_[name].emplace(alpha, (name.starts_with(builtin_prefix)
                                          ? make_builtin_texture(name)
                                          : load_frames(folder_ / name, alpha))
                                         .map(shared<Frames>));
    }
    return images_[name].at(alpha);
}

Result<std::shared_ptr<const Table>> FileAssets::table(const std::string& name, AssetUse use) {
    if (!tables_[name].contains(use)) {
        read_at_.emplace(name, time_of(name));
        tables_[name].emplace(
            use, make_table(name, use).map(shared<Table>).map_error([&](const Diagnostics& faults) {
                return in_file((folder_ / name).string(), faults);
            }));
    }
    return tables_[name].at(use);
}

Result<Table> FileAssets::make_table(const std::string& name, AssetUse use) {
    const bool built_in = name.starts_with(builtin_prefix);
    const auto model = [&] {
        return built_in ? make_builtin_model(name) : load_model(folder_ / name);
    };
    const auto mesh = [&] { return model().map(triangles_of); };
    const auto image = [&] { return frames(name, Alpha::Straight); };
    switch (use) {
    case AssetUse::Vertices: return model().map(tables::model);
    case AssetUse::Surface: return mesh().map(tables::surface);
    case AssetUse::Solid: return mesh().and_then(tables::solid);
    case AssetUse::Tree: return mesh().map(tables::tree);
    case AssetUse::Field:
        return (built_in ? make_builtin_field(name) : load_field(folder_ / name))
            .map(tables::field);
    case AssetUse::Heights:
        return image().map([](const auto& picture) { return tables::heights(picture->front()); });
    default:
        return image().and_then([](const auto& picture) { return tables::mask(picture->front()); });
    }
}

bool FileAssets::forget_changed() {
    return std::erase_if(read_at_, [&](const auto& read) {
               return time_of(read.first) != read.second &&
                      images_.erase(read.first) + tables_.erase(read.first) > 0;
           }) > 0;
}

AssetChoices choices_for(AssetUse use) {
    switch (use) {
    case AssetUse::Vertices:
    case AssetUse::Surface:
    case AssetUse::Solid:
    case AssetUse::Tree:
        return {"mesh", builtin_mesh_names(), {mesh_extensions.begin(), mesh_extensions.end()}};
    case AssetUse::Field:
        return {"field", builtin_field_names(), {field_extensions.begin(), field_extensions.end()}};
    default:
        return {
            "picture", builtin_texture_names(), {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr"}};
    }
}

} // namespace mote
