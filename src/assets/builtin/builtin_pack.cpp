#include "assets/builtin/builtin_pack.hpp"

#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_geometry.hpp"
#include "assets/builtin/builtins.hpp"

#include <nlohmann/json.hpp>

namespace mote {
namespace {

constexpr std::string_view builtin_pack_magic = "MOTEBLTN";

} // namespace

void add_to_pack(BuiltinPack& pack, const std::string& name, AssetUse use) {
    if (is_mesh(use)) {
        // Parsing a mesh is slow, and several modules may name the same one.
        const auto path = mesh_folder.path_of(name).map([](const std::string& obj) {
            return obj.substr(0, obj.rfind('.')).append(baked_mesh_extension);
        });
        if (path && !pack.contains(*path)) {
            pack.emplace(*path, bake(load_builtin_model(name).value()));
        }
        return;
    }
    const BuiltinFolder& folder = use == AssetUse::Field       ? field_folder
                                  : use == AssetUse::Character ? character_folder
                                                               : texture_folder;
    for (const EmbeddedFile& file : folder.files()) {
        if (folder.name_of(file.path) == name) {
            pack.emplace(file.path, file.bytes);
        }
    }
}

std::string bake(const BuiltinPack& pack) {
    auto files = nlohmann::json::object();
    for (const auto& [path, bytes] : pack) {
        files[path] = nlohmann::json::binary({bytes.begin(), bytes.end()});
    }
    std::string cbor;
    nlohmann::json::to_cbor(files, cbor);
    return with_baked_header(builtin_pack_magic, cbor);
}

Result<BuiltinPack> read_builtin_pack(std::string_view bytes) {
    return baked_body(builtin_pack_magic, bytes)
        .and_then([](std::string_view cbor) -> Result<BuiltinPack> {
            try {
                const nlohmann::json files = nlohmann::json::from_cbor(cbor);
                BuiltinPack pack;
                for (const auto& [path, file] : files.items()) {
                    pack[path].assign(file.get_binary().begin(), file.get_binary().end());
                }
                return pack;
            } catch (const nlohmann::json::exception&) {
                return damaged_baked_file();
            }
        });
}

} // namespace mote
