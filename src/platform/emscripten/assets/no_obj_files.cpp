// The OBJ reader and the streams that it uses are a tenth of the download, so a bundle brings its
// built-in meshes baked.
#include "assets/builtin/obj_file.hpp"

namespace mote {

Result<Model> decode_obj(const std::string& /*text*/) {
    return fail({.cause = "the web runtime reads only baked meshes"});
}

} // namespace mote
