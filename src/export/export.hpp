#pragma once

#include "export/baking/flipbook_frame.hpp"
#include "runtime/player.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <span>

namespace mote {

struct ExportJob;

/// One line of MOTE_FOR_EACH_EXPORT_TARGET.
struct ExportTarget {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    bool needs_gpu; ///< If this is false, `export_effect` needs no device.
    bool is_bake;   ///< A bake plays the preview track, and other exports leave that to the game.
    void (*run)(ExportJob&);
};

[[nodiscard]] std::span<const ExportTarget> export_targets();
/// Throws std::out_of_range if there is no such target.
[[nodiscard]] const ExportTarget& export_target(std::string_view name);

/// A part of the effect that an export changes or leaves out.
struct ExportWarning {
    enum class Kind { Approximated, Dropped, CannotRun, Replaced, Included };

    Kind kind;
    std::string emitter; ///< The emitter's name. Empty for the effect itself.
    std::string module;  ///< The module's type, if the warning is about one.
    std::string detail;
    std::vector<std::string> others{}; ///< Other emitters that have the same warning.
};

/// Formats a warning on one line, whatever characters the names contain.
[[nodiscard]] std::string to_string(const ExportWarning& warning);

/// Callbacks through which the caller follows an export. Any may be empty.
struct ExportObserver {
    /// Receives the progress from 0 to 1. Returning false cancels the export.
    std::function<bool(double done)> on_progress;
    /// Receives each rendered image. Only a flipbook's has more passes than its colour.
    std::function<void(const FlipbookFrame&)> on_image;
    /// Receives a flipbook's camera, before it is cropped, and whether the flipbook loops.
    std::function<void(const Camera&, bool loops)> on_view;
};

struct ExportRequest {
    Effect effect; ///< Includes the export settings.
    std::filesystem::path asset_folder;
    std::string target;
    /// Without a folder, the export is a dry run and keeps no files.
    std::optional<std::filesystem::path> folder;
    bool overwrite = false; ///< Whether it may replace files that no export wrote.
    ModuleFiles module_policy = ModuleFiles::Refuse;
    std::filesystem::path file{}; ///< The effect's file, which names an untitled effect.
    /// Whether a bundle may keep the shaders and converted assets that are already in the folder.
    bool reuse = true;
    std::set<std::string> hidden{}; ///< The ids of the emitters that the editor does not draw.
};

struct ExportSummary {
    std::vector<std::string> files;
    std::vector<ExportWarning> warnings;

    /// Returns the files' names or, if there are many, their number.
    [[nodiscard]] std::string describe_files() const;
};

/// Returns whether the folder holds all that this version of Mote exported from the same effect,
/// settings and files. It compares contents, never dates.
[[nodiscard]] bool is_up_to_date(const ExportRequest& request);

/// If the export fails or is cancelled, the folder is left as it was.
[[nodiscard]] Result<ExportSummary> export_effect(const ExportRequest& request, gpu::Device* device,
                                                  const ExportObserver& observer = {});

} // namespace mote
