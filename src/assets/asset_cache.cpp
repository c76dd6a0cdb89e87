#include "assets/asset_cache.hpp"

#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_geometry.hpp"
#include "assets/builtin/builtin_textures.hpp"
#include "assets/image_file.hpp"
#include "assets/image_sequence.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "effect/model/limits.hpp"
#include "geometry/tables.hpp"

#include <algorithm>

namespace mote {
namespace {

template <class T>
std::shared_ptr<const T> shared(T&& value) {
    return std::make_shared<const T>(std::forward<T>(value));
}

tl::unexpected<Diagnostics> not_baked(const std::filesystem::path& path) {
    return fail({.file = to_utf8(path),
                 .cause = "libmote reads meshes and fields only from bundles",
                 .hint = "Make one with mote export --to bundle"});
}

} // namespace

Result<Model> AssetCache::model(const std::string& name, MeshColors* colors) {
    const std::string file = file_of_asset(name);
    return name.starts_with(builtin_prefix) ? load_builtin_model(name)
           : lower_case(name).ends_with(baked_mesh_extension)
               ? source_.read(name, max_baked_bytes).and_then([&](std::string_view bytes) {
                     return read_baked_model(bytes, colors);
                 })
               : source_.find(file).and_then([&](const auto& path) {
                     return import_model(path, file == name ? Axes::Converted : Axes::AsStored,
                                         omitted_[file], colors);
                 });
}

Result<std::shared_ptr<const Character>> AssetCache::character(const std::string& name) {
    if (!characters_.contains(name)) {
        begin_loading(name);
        Result<Character> loaded =
            name.starts_with(builtin_prefix) ? load_builtin_character(name)
            : lower_case(name).ends_with(baked_character_extension)
                ? source_.read(name, max_baked_bytes).and_then(read_baked_character)
                : source_.find(name).and_then([&](const auto& path) {
                      return import_character(path, omitted_[name + std::string{character_suffix}]);
                  });
        characters_.emplace(
            name,
            std::move(loaded).map(shared<Character>).map_error([&](const Diagnostics& errors) {
                return in_file(to_utf8(source_.path_of(name)), errors);
            }));
    }
    return characters_.at(name);
}

Omissions AssetCache::omitted_from(const std::string& file) const {
    const auto found = omitted_.find(file);
    return found != omitted_.end() ? found->second : Omissions{};
}

Result<VectorField> AssetCache::field(const std::string& name) const {
    return name.starts_with(builtin_prefix) ? load_builtin_field(name)
           : lower_case(name).ends_with(baked_field_extension)
               ? source_.read(name, max_baked_bytes).and_then(read_baked_field)
               : source_.find(name).and_then([&](const auto& path) { return import_field(path); });
}

Result<Model> AssetCache::import_model(const std::filesystem::path& path, Axes /*axes*/,
                                       Omissions& /*omitted*/, MeshColors* /*colors*/) const {
    return not_baked(path);
}

Result<Character> AssetCache::import_character(const std::filesystem::path& path,
                                               Omissions& /*omitted*/) const {
    return not_baked(path);
}

Result<Image> AssetCache::import_image(std::string_view bytes, Alpha alpha,
                                       Omissions& /*omitted*/) const {
    return decode_image(bytes, alpha);
}

Result<VectorField> AssetCache::import_field(const std::filesystem::path& path) const {
    return not_baked(path);
}

Result<Pieces> AssetCache::fracture_mesh(const std::string& name,
                                         const FractureSettings& /*fracture_settings*/) {
    return fail({.file = to_utf8(source_.path_of(file_of_asset(name))),
                 .cause = "libmote reads the pieces of a fractured mesh only from bundles",
                 .hint = "Make one with mote export --to bundle"});
}

Result<Pieces> AssetCache::load_pieces(const std::string& name,
                                       const FractureSettings& fracture_settings) {
    const std::string file = baked_pieces_name(name, fracture_settings);
    const auto bytes = source_.read(file, max_baked_bytes);
    return !bytes ? fracture_mesh(name, fracture_settings)
                  : read_baked_pieces(*bytes).map_error([&](const Diagnostics& errors) {
                        return in_file(to_utf8(source_.path_of(file)), errors);
                    });
}

void AssetCache::begin_loading(const std::string& name) {
    if (on_miss) {
        on_miss();
    }
    read_at_.emplace(name, source_.stamp_of(file_of_asset(name)));
}

Result<std::shared_ptr<const AssetTable>>
AssetCache::pieces(const std::string& name, const FractureSettings& fracture_settings) {
    const PiecesKey key{name, fracture_settings};
    if (std::ranges::count(pieces_, key, &CachedPieces::key) == 0) {
        begin_loading(name);
        Result<AssetTable> table = model(name).and_then([&](const Model& whole) {
            return load_pieces(name, fracture_settings).map([&](const Pieces& all) {
                return tables::pieces(all, triangles_of(whole));
            });
        });
        pieces_.push_front(
            {key, std::move(table).map(shared<AssetTable>).map_error([&](Diagnostics errors) {
                 return errors.front().file.empty()
                            ? in_file(to_utf8(source_.path_of(file_of_asset(name))), errors)
                            : errors;
             })});
        pieces_.resize(std::min(pieces_.size(), 2 * limits::fractures));
    }
    pieces_.splice(pieces_.begin(), pieces_, std::ranges::find(pieces_, key, &CachedPieces::key));
    return pieces_.front().table;
}

Result<std::shared_ptr<const Frames>> AssetCache::frames(const std::string& name, Alpha alpha) {
    if (const std::uint32_t texture =
            find_host_texture && file_of_asset(name) == name ? find_host_texture(name) : 0;
        texture != 0) {
        return shared(
            Frames{{.host_texture = texture, .straight_alpha = alpha == Alpha::Straight}});
    }
    return file_frames(name, alpha);
}

Result<Frames> AssetCache::embedded_texture(const std::string& name, const ImageDecoder& decode) {
    const std::string mesh = file_of_asset(name);
    MeshColors colors;
    const Result<std::string> bytes =
        name.ends_with(character_suffix)
            ? character(mesh).map([](const auto& loaded) { return loaded->texture; })
            : model(mesh, &colors).map([&](const Model& /*model*/) { return colors.texture; });
    return bytes.and_then([&](const std::string& texture) {
        return decode(texture)
            .map([](Image image) { return Frames{std::move(image)}; })
            .map_error([&](Diagnostics errors) {
                errors.front().location = "base colour texture";
                return in_file(to_utf8(source_.path_of(mesh)), errors);
            });
    });
}

Result<std::shared_ptr<const Frames>> AssetCache::file_frames(const std::string& name,
                                                              Alpha alpha) {
    if (!images_[name].contains(alpha)) {
        begin_loading(name);
        const auto decode = [&](std::string_view bytes) {
            return import_image(bytes, alpha, omitted_[file_of_asset(name)]);
        };
        images_[name].emplace(alpha,
                              (name.starts_with(builtin_prefix) ? load_builtin_texture(name, alpha)
                               : file_of_asset(name) != name    ? embedded_texture(name, decode)
                                                             : load_frames(source_, name, decode))
                                  .map(shared<Frames>));
    }
    return images_[name].at(alpha);
}

Result<std::shared_ptr<const AssetTable>> AssetCache::table(const std::string& name, AssetUse use) {
    if (!tables_[name].contains(use)) {
        begin_loading(name);
        tables_[name].emplace(
            use,
            make_table(name, use).map(shared<AssetTable>).map_error([&](const Diagnostics& errors) {
                return in_file(to_utf8(source_.path_of(file_of_asset(name))), errors);
            }));
    }
    return tables_[name].at(use);
}

Result<AssetTable> AssetCache::character_table(const std::string& name) {
    return character(name).and_then([&](const auto& loaded) {
        if (loaded->texture.empty()) {
            return tables::character(*loaded, {{1, 1}, {glm::vec4{1}}});
        }
        return file_frames(name + std::string{character_suffix}, Alpha::Straight)
            .and_then(
                [&](const auto& frames) { return tables::character(*loaded, frames->front()); });
    });
}

Result<AssetTable> AssetCache::make_table(const std::string& name, AssetUse use) {
    const auto mesh = [&] {
        return model(name).map([](const Model& whole) { return triangles_of(whole); });
    };
    const auto image = [&] {
        return file_frames(name, Alpha::Straight)
            .and_then([](const auto& loaded) -> Result<std::shared_ptr<const Frames>> {
                if (loaded->front().pixels.empty()) {
                    return fail({.cause = "it was baked as a texture, and cannot be read as data",
                                 .hint = "Export the bundle again"});
                }
                return loaded;
            });
    };
    switch (use) {
    case AssetUse::Vertices: {
        MeshColors colors;
        return model(name, &colors).map([&](const Model& whole) {
            return tables::model(whole, colors);
        });
    }
    case AssetUse::SpringMesh: return model(name).and_then(tables::spring_mesh);
    case AssetUse::Surface: return mesh().map(tables::surface);
    case AssetUse::Volume: return mesh().and_then(tables::volume);
    case AssetUse::Bvh: return mesh().map(tables::bvh);
    case AssetUse::Character: return character_table(name);
    case AssetUse::Field: return field(name).map(tables::field);
    case AssetUse::HeightField:
        return image().map(
            [](const auto& loaded) { return tables::height_field(loaded->front()); });
    default:
        return image().and_then([](const auto& loaded) { return tables::mask(loaded->front()); });
    }
}

bool AssetCache::evict_changed() {
    return std::erase_if(read_at_, [&](const auto& read) {
               const std::string file = file_of_asset(read.first);
               if (source_.stamp_of(file) == read.second) {
                   return false;
               }
               omitted_.erase(file);
               omitted_.erase(file + std::string{character_suffix});
               evict(read.first);
               characters_.erase(read.first);
               images_.erase(read.first);
               tables_.erase(read.first);
               pieces_.remove_if(
                   [&](const CachedPieces& cached) { return cached.key.first == read.first; });
               return true;
           }) > 0;
}

} // namespace mote
