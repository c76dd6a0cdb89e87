#pragma once

#include <mote/backend.h>

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace mote::test {

/// A backend with WebGPU's default limits, which draws nothing. It fails the test if a call breaks
/// a promise of backend.h or one of WebGPU's rules, or if an object is left at the end.
class StrictBackend {
public:
    // The game's own textures, of 256 by 256.
    static constexpr std::uint32_t game_color = 1;
    static constexpr std::uint32_t game_depth = 2;
    static constexpr std::uint32_t game_texture = 3;

    StrictBackend();
    StrictBackend(const StrictBackend&) = delete;
    StrictBackend& operator=(const StrictBackend&) = delete;
    ~StrictBackend();

    mote_backend table{};
    /// After this many more objects, one creation fails.
    std::optional<int> creations_left;
    bool is_lost = false;
    std::size_t draws = 0;
    std::size_t pipelines_created = 0;

private:
    std::uint32_t next_id();
    void read(std::uint32_t resource);
    void write(std::uint32_t resource);
    void check_range(std::uint32_t buffer, std::uint64_t offset, std::uint64_t size) const;
    void check_pass(const mote_pass& pass, std::uint32_t indirect_buffer);
    void add_object_callbacks();
    void add_command_callbacks();

    std::uint32_t last_id_ = game_texture;
    std::map<std::uint32_t, mote_buffer_desc> buffers_;
    std::map<std::uint32_t, mote_texture_desc> textures_;
    std::map<std::uint32_t, std::vector<mote_binding>> pipelines_;
    bool in_render_pass_ = false;
    // Since the last barrier.
    std::set<std::uint32_t> read_;
    std::set<std::uint32_t> written_;
    std::set<std::uint32_t> drawn_to_;
};

} // namespace mote::test
