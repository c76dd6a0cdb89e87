#include "assets/builtin/builtin_pack.hpp"
#include "core/embedded.hpp"

#include <vector>

namespace mote {
namespace {

struct InstalledBuiltins {
    BuiltinPack pack;
    std::vector<EmbeddedFile> files;
};

InstalledBuiltins& installed_builtins() {
    static InstalledBuiltins installed;
    return installed;
}

} // namespace

void install_builtins(BuiltinPack pack) {
    InstalledBuiltins& installed = installed_builtins();
    installed.pack.merge(pack);
    installed.files.clear();
    for (const auto& [path, bytes] : installed.pack) {
        installed.files.push_back({path, bytes});
    }
}

EmbeddedFiles embedded_assets() {
    return installed_builtins().files;
}

} // namespace mote
