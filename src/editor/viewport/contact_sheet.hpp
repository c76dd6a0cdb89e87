#pragma once

#include "editor/viewport/preview.hpp"

namespace mote::editor {

/// Pictures of several effects at one moment, made one after another in slices of time.
class ContactSheet {
public:
    struct Order {
        std::vector<Effect> effects;
        std::filesystem::path folder;
        ModuleFiles consent;
        double seconds = 0;
        Camera camera;
        glm::ivec2 size;
        Staging staging;

        bool operator==(const Order&) const = default;
    };

    explicit ContactSheet(gl::Device& device) : preview_(device) {}

    /// Works toward it, and begins again if it differs from the last.
    void develop(const Order& order, double slice);
    /// Those that are ready, in order.
    [[nodiscard]] std::span<const gl::Texture> pictures() const { return pictures_; }

private:
    Preview preview_;
    std::optional<Order> order_;
    std::vector<gl::Texture> pictures_;
    bool begun_ = false;
};

} // namespace mote::editor
