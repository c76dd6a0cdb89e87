#include "import/file_assets.hpp"

#include "geometry/builtin_geometry.hpp"
#include "geometry/tables.hpp"
#include "import/field_file.hpp"
#include "import/mesh_file.hpp"
#include "runtime/builtin_textures.hpp"
#include "runtime/image_file.hpp"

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

Result<std::shared_ptr<const Image>> FileAssets::image(const std::string& name) {
    if (!images_.contains(name)) {
        read_at_.emplace(name, time_of(name));
        images_.emplace(name, (name.starts_with(builtin_prefix) ? make_builtin_texture(name)
                                                                : load_image(folder_ / name))
                                  .map(shared<Image>));
    }
    return images_.at(name);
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
    const auto mesh = [&] {
        return built_in ? make_builtin_mesh(name) : load_mesh(folder_ / name);
    };
    switch (use) {
    case AssetUse::Surface: return mesh().map(tables::surface);
    case AssetUse::Solid: return mesh().and_then(tables::solid);
    case AssetUse::Tree: return mesh().map(tables::tree);
    case AssetUse::Field:
        return (built_in ? make_builtin_field(name) : load_field(folder_ / name))
            .map(tables::field);
    case AssetUse::Heights:
        return image(name).map([](const auto& picture) { return tables::heights(*picture); });
    default:
        return image(name).and_then([](const auto& picture) { return tables::mask(*picture); });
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
