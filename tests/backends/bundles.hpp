#pragma once

#include "export/export.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"

#include <mote/mote.hpp>

namespace mote::test {

/// One square that hits a floor after half a second, and is gone after one.
inline constexpr std::string_view falling_square =
    R"({"name": "square", "spawn": [{"type": "burst", "count": 1}], "position": [0, 1, 0],
        "initial": {"lifetime": 1, "velocity": [0, -2, 0], "size": 3, "color": [1, 0.5, 0.25, 1]},
        "modules": [{"type": "plane_collider"}, {"type": "event", "on": "collision", "trigger": "hit"}],
        "renderers": [{"type": "billboard", "blend": "alpha", "texture": "builtin:star"}]})";

/// Exports an effect as the bundle `name` in `folder`, and returns its path. A warning throws.
std::string export_bundle(const Folder& folder, const Effect& effect,
                          std::string_view name = "bundle",
                          const std::filesystem::path& asset_folder = {});

/// Returns the error that `work` throws, or one whose result is MOTE_OK.
[[nodiscard]] Error error_of(const std::function<void()>& work);

/// Returns a view of the origin from 10 m away.
[[nodiscard]] mote_view view_of_origin(const mote_target& target,
                                       const glm::mat4& to_clip_space = glm::mat4{1});

} // namespace mote::test
