#pragma once

#include "assets/import/file_assets.hpp"
#include "export/export.hpp"
#include "export/export_record.hpp"
#include "export/failure.hpp"
#include "export/output/output_folder.hpp"

namespace mote {

/// The state of one running export, which is passed to its target's function.
struct ExportJob {
    const ExportRequest& request;
    const Effect& effect; ///< The request's effect, named after its file if it was untitled.
    gpu::Device* device;
    FileAssets& assets;
    std::string stem; ///< The prefix of the exported files' names.
    OutputFolder& output;
    const ExportObserver& observer;
    std::vector<ExportWarning> warnings;
    /// The part of the overall progress that `progress` currently covers.
    Range phase{0, 1};

    double done = 0;

    /// What the next export to the folder will know of this one.
    ExportRecord record{};
    /// Whether the folder's bundle has the effect's assets, which `record` then names.
    bool reuses_assets = false;

    /// These two throw if the export has been cancelled.
    void progress(double fraction) {
        done = std::lerp(phase.min, phase.max, fraction);
        check_cancelled();
    }
    void check_cancelled() const {
        if (observer.on_progress && !observer.on_progress(done)) {
            throw ExportFailure{"", "the export was cancelled", "Nothing was changed"};
        }
    }
    void show(const FlipbookFrame& frame) const {
        if (observer.on_image) {
            observer.on_image(frame);
        }
    }
    void show(const Image& image, double seconds) const {
        if (observer.on_image) {
            observer.on_image({.color = image, .seconds = seconds});
        }
    }
    void report_view(const Camera& camera, bool loops) const {
        if (observer.on_view) {
            observer.on_view(camera, loops);
        }
    }
};

// Each target defines its function in its own file, under targets/ or engines/.
#define MOTE_DECLARE(name, ...) void export_##name(ExportJob& job);
MOTE_FOR_EACH_EXPORT_TARGET(MOTE_DECLARE)
#undef MOTE_DECLARE

} // namespace mote
