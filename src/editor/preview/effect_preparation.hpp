#pragma once

#include "editor/preview/background_loader.hpp"
#include "editor/preview/preview_assets.hpp"

#include <set>

namespace mote::editor {

/// Does all that is slow in showing an effect. It loads and uploads the assets, and compiles each
/// program for every state that it will run in. The window's device then has all of those.
class EffectPreparation final : public BackgroundTask {
public:
    struct Request {
        Effect effect;
        ModuleFiles module_policy;
        glm::ivec2 image_size;
        SceneInputs scene_inputs;
        Simulation::PoolSizes pool_sizes; ///< Those of the simulation that it will edit.
    };
    using Programs = std::set<gpu::SharedProgram>;

    /// The caches are copied, so the window's thread can go on using its own.
    EffectPreparation(Request wanted, gpu::Device& window_device, FileAssets cached_files,
                      const UploadCache& cached_uploads);

    const Request request;

    [[nodiscard]] bool is_compiling() const { return is_compiling_; }
    /// Returns the progress from 0 to 1, while a mesh is being fractured.
    [[nodiscard]] std::optional<double> fracturing() const;

    // Use these once the task is done.
    /// Returns why the effect cannot be played.
    [[nodiscard]] Result<> result() const;
    FileAssets files;
    AssetReport report;
    /// Its textures and tables are kept for as long as the task is.
    const std::shared_ptr<UploadCache> uploads;
    /// These are the window's. A worker without a context compiles and uploads nothing.
    std::optional<Programs> programs;

private:
    struct Pipeline {
        ProgramSource source;
        std::shared_ptr<const std::string> binary;
        std::vector<gpu::PipelineState> states;
    };

    void run(gpu::Device* device) override;
    void compile(gpu::Device& device);
    bool finish_step() override;

    gpu::Device& window_device_;
    std::vector<std::shared_ptr<const void>> retained_uploads_;
    std::vector<Pipeline> pipelines_; ///< Those that the window's device has yet to load.
    gpu::SharedProgram loaded_;       ///< That of the last of `pipelines_`, once it is loaded.
    Result<> result_;
    std::atomic<bool> is_compiling_ = false;
    std::atomic<double> fractured_ = -1;
};

} // namespace mote::editor
