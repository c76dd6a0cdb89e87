#pragma once

#include "editor/library/thumbnail_image.hpp"
#include "editor/shell/window.hpp"
#include "gpu/texture.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace mote::editor {

/// Returns a texture that Dear ImGui can show, with the top row first.
[[nodiscard]] gpu::Texture upload_picture(gpu::Device& device, Image linear);

/// Makes the thumbnails of files on a worker thread and OpenGL context, and caches them on disk.
class FileThumbnails {
public:
    explicit FileThumbnails(gpu::Device& device) : device_(device) {}

    /// Returns the OpenGL name of a file's thumbnail, or 0 while there is none. Only the thumbnails
    /// that were asked for in the latest frame are worked on.
    [[nodiscard]] unsigned find(const std::filesystem::path& file, FileKind kind,
                                std::int64_t stamp);
    /// Takes in the finished thumbnails, so that this frame shows them.
    void begin_frame();
    /// Call this at the end of each frame.
    void end_frame();
    /// Returns whether a frame should be drawn to show new thumbnails.
    [[nodiscard]] bool has_news() const;
    [[nodiscard]] bool is_idle() const { return !waiting_; }

private:
    struct Request {
        std::filesystem::path file;
        FileKind kind;
        std::int64_t stamp;

        bool operator==(const Request&) const = default;
    };
    struct Entry {
        std::optional<std::int64_t> stamp;
        gpu::Texture texture;
        int used_at = 0;
    };

    void work(const std::stop_token& stop, gpu::Device* device);

    gpu::Device& device_;
    std::map<std::filesystem::path, Entry> entries_;
    std::vector<Request> wanted_;
    bool waiting_ = false;
    int frame_ = 0;

    std::optional<WorkerContext> context_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<Request> queue_;
    std::vector<std::pair<Request, std::optional<Image>>> finished_;
    /// Declared last, so that it is joined before the other members are destroyed.
    std::jthread thread_;
};

} // namespace mote::editor
