#pragma once

#include "godot/resources.hpp"

namespace mote::godot {

/// Keeps a uniform set for each combination of a pipeline and resources that is in use. A
/// RenderingDevice binds only whole buffers, so each set has a buffer of its own for the pass's
/// uniforms.
class UniformSets {
public:
    explicit UniformSets(Resources& resources) : resources_(resources) {}
    UniformSets(const UniformSets&) = delete;
    UniformSets& operator=(const UniformSets&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): only a wrong call throws, which is a bug.
    ~UniformSets() { release_older_than(0); }

    /// Uploads the pass's uniforms and returns its set, or the null RID if the pipeline binds
    /// nothing. The set keeps those uniforms until `next_list`.
    [[nodiscard]] Rid prepare(const mote_pass& pass);
    /// Call this after each draw list or compute list.
    void next_list() { ++list_; }
    /// Call this once a frame. It frees the sets that have not been used for a while.
    void next_frame();

private:
    struct Entry {
        Rid set{};
        Rid uniform_buffer{};
        std::vector<std::uint8_t> uniforms;
        std::uint64_t list = 0;
        std::uint64_t frame = 0;
    };

    void create(Entry& entry, const mote_pass& pass);
    void release_older_than(std::uint64_t frames);

    Resources& resources_;
    /// By the resources' numbers and then the pipeline's, which are never reused.
    std::multimap<std::vector<std::uint32_t>, Entry> entries_;
    std::uint64_t list_ = 1;
    std::uint64_t frame_ = 0;
};

} // namespace mote::godot
