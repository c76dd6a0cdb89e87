#pragma once

#include "core/image.hpp"
#include "runtime/player.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace mote {

struct ExportTarget {
    std::string_view name; ///< As `for_each_target` has it.
    std::string_view title;
    std::string_view description;
};

[[nodiscard]] std::span<const ExportTarget> export_targets();

/// Something of the effect that an export does not have as it is.
struct Loss {
    enum class Kind { Approximated, Dropped, CannotRun, Replaced };

    Kind kind;
    std::string emitter; ///< Its name. Empty for the effect's own.
    std::string module;  ///< Its type, if one is meant.
    std::string detail;
    std::vector<std::string> others{}; ///< More emitters of which the same is true.
};

/// On one line, whatever the names hold.
[[nodiscard]] std::string to_string(const Loss& loss);

/// An export's link to whoever waits for it. Any of them may be empty.
struct ExportWatcher {
    /// From 0 to 1. Giving false cancels the export.
    std::function<bool(double done)> on_progress;
    /// Each picture that it makes, premultiplied, and the seconds for which that shows.
    std::function<void(const Image&, double seconds)> on_picture;
};

struct ExportOrder {
    Effect effect; ///< With the settings to go by.
    std::filesystem::path asset_folder;
    std::string target;
    /// Without one, it is a trial, and nothing is kept.
    std::optional<std::filesystem::path> folder;
    bool overwrite = false; ///< Whether it may replace files that no export wrote.
    ModuleFiles consent = ModuleFiles::Refuse;
};

struct ExportSummary {
    std::vector<std::string> files;
    std::vector<Loss> losses;

    /// Their names or, if there are many, their number.
    [[nodiscard]] std::string files_in_brief() const;
};

/// Whether the target needs no `device`.
[[nodiscard]] bool exports_without_gpu(std::string_view target);

/// After a failure, or if it is cancelled, the folder is as it was.
[[nodiscard]] Result<ExportSummary> export_effect(const ExportOrder& order, gl::Device* device,
                                                  const ExportWatcher& watcher = {});

} // namespace mote
