#include "backends/bundles.hpp"

#include "support/key_coverage.hpp"

#include <glm/ext.hpp>

namespace mote::test {

std::string export_bundle(const Folder& folder, const Effect& effect, std::string_view name,
                          const std::filesystem::path& asset_folder) {
    count_export_keys_of(effect, "bundle");
    const auto exported = export_effect({effect, asset_folder, "bundle", folder / name}, nullptr);
    if (!exported || !exported->warnings.empty()) {
        throw std::runtime_error{exported ? to_string(exported->warnings.front())
                                          : to_string(exported.error())};
    }
    return (folder / name).string();
}

Error error_of(const std::function<void()>& work) {
    try {
        work();
        return {MOTE_OK, ""};
    } catch (const Error& error) {
        return error;
    }
}

mote_view view_of_origin(const mote_target& target, const glm::mat4& to_clip_space) {
    mote_view view{.target = target};
    const glm::mat4 projection = to_clip_space * glm::perspectiveRH_ZO(0.8F, 1.0F, 0.5F, 500.0F);
    std::copy_n(glm::value_ptr(glm::translate(glm::mat4{1}, {0, 0, -10})), 16,
                view.world_to_camera);
    std::copy_n(glm::value_ptr(projection), 16, view.projection);
    view.depth_zero_to_one = true;
    return view;
}

} // namespace mote::test
