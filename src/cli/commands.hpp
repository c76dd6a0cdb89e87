#pragma once

#include "core/result.hpp"
#include "runtime/player.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote::cli {

enum class Exit { Done = 0, BadInput = 1, WrongUsage = 2, NoOpenGl = 3 };

/// Prints the faults on standard error, and gives `status` back.
Exit report(const Diagnostics& faults, Exit status = Exit::BadInput);
/// Prints what is probably a mistake, but stops nothing.
void warn(const Diagnostics& doubts);
/// Flushes standard output, and reports it if anything could not be written.
[[nodiscard]] Exit finish_output();

/// What every command that runs an effect takes.
struct RunOptions {
    std::string file;
    std::optional<double> time;
    std::optional<std::uint32_t> seed;
    std::optional<double> fps;
    std::vector<std::string> assignments; ///< Each NAME=VALUE.
    ModuleFiles modules = ModuleFiles::Refuse;
    DrawPath path = DrawPath::Auto;
    glm::ivec2 size{1280, 720};
};

struct RenderOptions {
    std::string output;
    bool raw = false;
    bool no_grid = false;
    bool colliders = false;
    std::optional<Sky> sky;
};

struct BenchOptions {
    int frames = 20;
    bool json = false;
};

struct ExportOptions {
    std::string target;
    std::string folder;
    bool overwrite = false;
    std::map<std::string, std::string> settings; ///< As they were typed.
};

/// "tone_map" as "--tone-map".
[[nodiscard]] std::string flag_for(std::string setting);

[[nodiscard]] Exit edit(const RunOptions& run);
[[nodiscard]] Exit check(const std::vector<std::string>& files, ModuleFiles modules);
[[nodiscard]] Exit render(const RunOptions& run, const RenderOptions& options);
[[nodiscard]] Exit dump(const RunOptions& run);
[[nodiscard]] Exit export_to(const RunOptions& run, const ExportOptions& options);
[[nodiscard]] Exit bench(const RunOptions& run, const BenchOptions& options);

} // namespace mote::cli
