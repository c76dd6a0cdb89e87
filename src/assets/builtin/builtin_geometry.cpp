#include "assets/builtin/builtin_geometry.hpp"

#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "assets/builtin/builtins.hpp"
#include "assets/builtin/obj_file.hpp"

namespace mote {

std::vector<std::string> builtin_mesh_names() {
    return mesh_folder.names();
}

std::vector<std::string> builtin_field_names() {
    return field_folder.names();
}

Result<Model> load_builtin_model(const std::string& name) {
    return mesh_folder.path_of(name).and_then([](const std::string& path) {
        return read_builtin_file(path).and_then([&](const std::string& bytes) {
            return path.ends_with(baked_mesh_extension) ? read_baked_model(bytes)
                                                        : decode_obj(bytes);
        });
    });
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
