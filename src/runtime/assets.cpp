#include "runtime/assets.hpp"

#include "core/names.hpp"
#include "geometry/baked_file.hpp"
#include "geometry/builtin_geometry.hpp"
#include "geometry/tables.hpp"
#include "runtime/builtin_textures.hpp"
#include "runtime/image_sequence.hpp"

namespace mote {
namespace {

template <class T>
std::shared_ptr<const T> shared(T&& value) {
    return std::make_shared<const T>(std::forward<T>(value));
}

tl::unexpected<Diagnostics> not_baked(const std::filesystem::path& path) {
    return fail({.file = path.string(),
                 .cause = "libmote reads meshes and fields only from bundles",
                 .remedy = "Make one with mote export --to bundle"});
}

} // namespace

Result<Model> Assets::model(const std::string& name) const {
    return name.starts_with(builtin_prefix) ? make_builtin_model(name)
           : lower_case(name).ends_with(baked_mesh_extension)
               ? source_.read(name, most_baked_bytes).and_then(read_baked_model)
               : import_model(source_.path_of(name));
}

Result<VectorField> Assets::field(const std::string& name) const {
    return name.starts_with(builtin_prefix) ? make_builtin_field(name)
           : lower_case(name).ends_with(baked_field_extension)
               ? source_.read(name, most_baked_bytes).and_then(read_baked_field)
               : import_field(source_.path_of(name));
}

Result<Model> Assets::import_model(const std::filesystem::path& path) const {
    return not_baked(path);
}

Result<VectorField> Assets::import_field(const std::filesystem::path& path) const {
    return not_baked(path);
}

Result<std::shared_ptr<const Frames>> Assets::frames(const std::string& name, Alpha alpha) {
    if (!images_[name].contains(alpha)) {
        read_at_.emplace(name, source_.time_of(name));
        images_[name].emplace(alpha,
                              (name.starts_with(builtin_prefix) ? make_builtin_texture(name)
                                                                : load_frames(source_, name, alpha))
                                  .map(shared<Frames>));
    }
    return images_[name].at(alpha);
}

Result<std::shared_ptr<const Table>> Assets::table(const std::string& name, AssetUse use) {
    if (!tables_[name].contains(use)) {
        read_at_.emplace(name, source_.time_of(name));
        tables_[name].emplace(
            use, make_table(name, use).map(shared<Table>).map_error([&](const Diagnostics& faults) {
                return in_file(source_.path_of(name).string(), faults);
            }));
    }
    return tables_[name].at(use);
}

Result<Table> Assets::make_table(const std::string& name, AssetUse use) {
    const auto mesh = [&] { return model(name).map(triangles_of); };
    const auto image = [&] { return frames(name, Alpha::Straight); };
    switch (use) {
    case AssetUse::Vertices: return model(name).map(tables::model);
    case AssetUse::Net: return model(name).and_then(tables::net);
    case AssetUse::Surface: return mesh().map(tables::surface);
    case AssetUse::Solid: return mesh().and_then(tables::solid);
    case AssetUse::Tree: return mesh().map(tables::tree);
    case AssetUse::Field: return field(name).map(tables::field);
    case AssetUse::Heights:
        return image().map([](const auto& picture) { return tables::heights(picture->front()); });
    default:
        return image().and_then([](const auto& picture) { return tables::mask(picture->front()); });
    }
}

bool Assets::forget_changed() {
    return std::erase_if(read_at_, [&](const auto& read) {
               return source_.time_of(read.first) != read.second &&
                      images_.erase(read.first) + tables_.erase(read.first) > 0;
           }) > 0;
}

} // namespace mote
