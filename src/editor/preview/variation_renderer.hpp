#pragma once

#include "editor/preview/preview.hpp"

namespace mote::editor {

/// Renders several effects at one moment, one after another, spreading the work over frames.
class VariationRenderer {
public:
    struct Request {
        std::vector<Effect> effects;
        std::filesystem::path folder;
        ModuleFiles module_policy;
        double seconds = 0;
        Camera camera;
        glm::ivec2 size;
        SceneInputs scene_inputs;

        bool operator==(const Request&) const = default;
    };

    VariationRenderer(gpu::Device& device, BackgroundLoader* background)
        : preview_(device, background) {}

    /// Continues to render the request, and starts again if it differs from the previous one.
    void render(const Request& request, double time_budget);
    /// Returns the images that are ready, in order.
    [[nodiscard]] std::span<const gpu::Texture> images() const { return images_; }

private:
    Preview preview_;
    std::optional<Request> request_;
    std::vector<gpu::Texture> images_;
    bool begun_ = false;
};

} // namespace mote::editor
