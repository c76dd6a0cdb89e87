#pragma once

#include "export/export.hpp"
#include "export/failure.hpp"
#include "export/output_folder.hpp"
#include "import/file_assets.hpp"

namespace mote {

/// One export, as the file of each target sees it.
struct Job {
    const Effect& effect;
    ModuleFiles consent;
    gl::Device* device;
    FileAssets& assets;
    std::string stem; ///< What its files' names begin with.
    OutputFolder& output;
    const ExportWatcher& watcher;
    std::vector<Loss> losses;
    /// The part of the whole that `progress` runs over at present.
    Range phase{0, 1};

    double done = 0;

    /// Each throws if the export has been cancelled.
    void progress(double share) {
        done = std::lerp(phase.min, phase.max, share);
        check_cancelled();
    }
    void check_cancelled() const {
        if (watcher.on_progress && !watcher.on_progress(done)) {
            throw ExportFailure{"", "the export was cancelled", "Nothing was changed"};
        }
    }
    void show(const Image& picture, double seconds) const {
        if (watcher.on_picture) {
            watcher.on_picture(picture, seconds);
        }
    }
};

void export_bundle(Job& job);
void export_flipbook(Job& job);
void export_frames(Job& job);
void export_points(Job& job);
void export_godot4(Job& job);
void export_godot3(Job& job);
void export_quarks(Job& job);

} // namespace mote
