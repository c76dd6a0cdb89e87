#include "assets/builtin/builtin_geometry.hpp"

#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "assets/builtin/builtins.hpp"
#include "assets/builtin/obj_file.hpp"

namespace mote {
namespace {

constexpr BuiltinFolder mesh_folder{"meshes/", "mesh"};
constexpr BuiltinFolder character_folder{"characters/", "character"};
constexpr BuiltinFolder field_folder{"fields/", "field"};

} // namespace

std::vector<std::string> builtin_mesh_names() {
    return mesh_folder.names();
}

std::vector<std::string> builtin_field_names() {
    return field_folder.names();
}

Result<Model> load_builtin_model(const std::string& name) {
    return mesh_folder.path_of(name).and_then(read_builtin_file).and_then(decode_obj);
}

std::vector<std::string> builtin_character_names() {
    return character_folder.names();
}

Result<Character> load_builtin_character(const std::string& name) {
    return character_folder.path_of(name)
        .and_then(read_builtin_file)
        .and_then(read_baked_character);
}

Result<VectorField> load_builtin_field(const std::string& name) {
    return field_folder.path_of(name).and_then(read_builtin_file).and_then(read_baked_field);
}

} // namespace mote
