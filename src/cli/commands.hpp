#pragma once

#include "core/result.hpp"
#include "headless/any_device.hpp"
#include "runtime/player.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote::cli {

enum class Exit { Done = 0, BadInput = 1, WrongUsage = 2, NoDevice = 3 };

enum class Severity { Error, Warning };
/// Where a command's errors and warnings go.
using MessageSink = std::function<void(Severity, const Diagnostic&)>;
/// The usual sink, which prints on standard error.
void print_message(Severity severity, const Diagnostic& message);

/// Returns `status`.
Exit report(const Diagnostics& errors, Exit status = Exit::BadInput,
            const MessageSink& sink = print_message);
/// Reports warnings, which do not stop the command.
void warn(const Diagnostics& warnings, const MessageSink& sink = print_message);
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

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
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
    bool force = false;
    std::map<std::string, std::string> settings; ///< The values as they were typed.
};

/// Converts "tone_map" to "--tone-map".
[[nodiscard]] std::string flag_for(std::string setting);

[[nodiscard]] Exit edit(const RunOptions& run);
[[nodiscard]] Exit check(const CheckOptions& options, ModuleFiles modules);
[[nodiscard]] Exit render(const RunOptions& run, const RenderOptions& options);
[[nodiscard]] Exit dump(const RunOptions& run);
[[nodiscard]] Exit export_to(const RunOptions& run, const ExportOptions& options);
[[nodiscard]] Exit bench(const RunOptions& run, const BenchOptions& options);

} // namespace mote::cli
