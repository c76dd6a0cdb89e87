#pragma once

#include "core/result.hpp"
#include "headless/any_device.hpp"
#include "runtime/player.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote::cli {

enum class Exit { Done = 0, BadInput = 1, WrongUsage = 2, NoDevice = 3 };

/// Prints the errors on standard error, and returns `status`.
Exit report(const Diagnostics& errors, Exit status = Exit::BadInput);
/// Prints warnings, which do not stop the command.
void warn(const Diagnostics& warnings);
/// Flushes standard output, and reports it if anything could not be written.
[[nodiscard]] Exit finish_output();

/// The options of every command that runs an effect.
struct RunOptions {
    std::string file;
    std::optional<double> time;
    std::optional<std::uint32_t> seed;
    std::optional<double> fps;
    Quality quality = Quality::Ultra;
    std::vector<std::string> assignments; ///< Each has the form NAME=VALUE.
    ModuleFiles modules = ModuleFiles::Refuse;
    GraphicsApi api = GraphicsApi::OpenGl;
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
    std::map<std::string, std::string> settings; ///< The values as they were typed.
};

/// Converts "tone_map" to "--tone-map".
[[nodiscard]] std::string flag_for(std::string setting);

[[nodiscard]] Exit edit(const RunOptions& run);
[[nodiscard]] Exit check(const std::vector<std::string>& files, ModuleFiles modules);
[[nodiscard]] Exit render(const RunOptions& run, const RenderOptions& options);
[[nodiscard]] Exit dump(const RunOptions& run);
[[nodiscard]] Exit export_to(const RunOptions& run, const ExportOptions& options);
[[nodiscard]] Exit bench(const RunOptions& run, const BenchOptions& options);

} // namespace mote::cli
