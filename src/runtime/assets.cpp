#include "runtime/assets.hpp"

#include "core/names.hpp"
#include "effect/limits.hpp"
#include "geometry/baked_file.hpp"
#include "geometry/builtin_geometry.hpp"
#include "geometry/tables.hpp"
#include "runtime/builtin_textures.hpp"
#include "runtime/image_sequence.hpp"

#include <algorithm>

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
               : source_.find(name).and_then([&](const auto& path) { return import_model(path); });
}

Result<VectorField> Assets::field(const std::string& name) const {
    return name.starts_with(builtin_prefix) ? make_builtin_field(name)
           : lower_case(name).ends_with(baked_field_extension)
               ? source_.read(name, most_baked_bytes).and_then(read_baked_field)
               : source_.find(name).and_then([&](const auto& path) { return import_field(path); });
}

Result<Model> Assets::import_model(const std::filesystem::path& path) const {
    return not_baked(path);
}

Result<VectorField> Assets::import_field(const std::filesystem::path& path) const {
    return not_baked(path);
}

Result<Pieces> Assets::cut(const std::string& name, const Fracturing& /*recipe*/) const {
    return fail({.file = source_.path_of(name).string(),
                 .cause = "libmote reads the pieces of a fractured mesh only from bundles",
                 .remedy = "Make one with mote export --to bundle"});
}

Result<Pieces> Assets::fractured(const std::string& name, const Fracturing& recipe) const {
    const std::string file = baked_pieces_name(name, recipe);
    const auto bytes = source_.read(file, most_baked_bytes);
    return !bytes ? cut(name, recipe)
                  : read_baked_pieces(*bytes).map_error([&](const Diagnostics& faults) {
                        return in_file(source_.path_of(file).string(), faults);
                    });
}

bool Assets::has_pieces(const PiecesKey& key) const {
    return std::ranges::count(pieces_, key, &KeptPieces::key) > 0;
}

void Assets::keep_pieces(const PiecesKey& key, Result<Table> table) {
    read_at_.emplace(key.first, source_.time_of(key.first));
    pieces_.push_front({key, std::move(table).map(shared<Table>).map_error([&](Diagnostics faults) {
                            return faults.front().file.empty()
                                       ? in_file(source_.path_of(key.first).string(), faults)
                                       : faults;
                        })});
    pieces_.resize(std::min(pieces_.size(), 2 * limits::fractures));
}

Result<std::shared_ptr<const Table>> Assets::pieces(const std::string& name,
                                                    const Fracturing& recipe) {
    const PiecesKey key{name, recipe};
    if (!has_pieces(key)) {
        keep_pieces(key, model(name).and_then([&](const Model& whole) {
            return fractured(name, recipe).map([&](const Pieces& all) {
                return tables::pieces(all, triangles_of(whole));
            });
        }));
    }
    pieces_.splice(pieces_.begin(), pieces_, std::ranges::find(pieces_, key, &KeptPieces::key));
    return pieces_.front().table;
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
    const auto mesh = [&] {
        return model(name).map([](const Model& whole) { return triangles_of(whole); });
    };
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
                      images_.erase(read.first) + tables_.erase(read.first) +
                              pieces_.remove_if([&](const KeptPieces& kept) {
                                  return kept.key.first == read.first;
                              }) >
                          0;
           }) > 0;
}

} // namespace mote
