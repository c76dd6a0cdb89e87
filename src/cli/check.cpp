#include "cli/playback.hpp"
#include "effect/analysis/warnings.hpp"

#include <algorithm>
#include <iostream>

namespace mote::cli {

Exit check(const std::vector<std::string>& files, ModuleFiles modules) {
    Exit worst = Exit::Done;
    for (const std::string& file : files) {
        auto loaded = load_checked(file);
        Exit status = loaded ? Exit::Done : report(loaded.error());
        if (loaded) {
            warn(in_file(file, to_diagnostics(find_warnings(loaded->effect), loaded->effect)));
            const bool has_modules = !loaded->effect.module_files.empty();
            if (has_modules && modules == ModuleFiles::Run) {
                status = with_playback({.file = file, .time = 0, .modules = modules},
                                       [](const Playback&) { return Exit::Done; });
            } else {
                warn_of_omissions(*loaded);
                if (has_modules) {
                    warn({{file, "module_files", "only their headers were checked",
                           "Pass --allow-modules to compile them too"}});
                }
            }
        }
        if (status == Exit::Done) {
            std::cerr << file << ": ok\n";
        }
        worst = std::max(worst, status);
    }
    return worst;
}

} // namespace mote::cli
