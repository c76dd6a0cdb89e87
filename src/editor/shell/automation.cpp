#include "editor/shell/automation.hpp"

#include "core/files.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>
#include <vector>

namespace mote::editor::automation {
namespace {

const char* const file = std::getenv("MOTE_AUTOMATION_FILE");
std::vector<std::string> scopes{""};
std::string lines;

} // namespace

void enter(std::string_view scope) {
    if (file != nullptr) {
        scopes.push_back(fmt::format("{}{}/", scopes.back(), scope));
    }
}

void leave() {
    if (file != nullptr) {
        scopes.pop_back();
    }
}

void register_item(std::string_view name) {
    register_item(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void register_item(std::string_view name, ImVec2 corner, ImVec2 end) {
    const ImVec2 centre{(corner.x + end.x) / 2, (corner.y + end.y) / 2};
    if (file != nullptr && ImGui::IsRectVisible(centre, {centre.x + 1, centre.y + 1})) {
        lines += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} /{}{}\n", corner.x, corner.y, end.x,
                             end.y, scopes.back(), name.substr(name.starts_with("##") ? 2 : 0));
    }
}

void publish(int syncs, bool resting, double seconds_waited) {
    if (file != nullptr) {
        static_cast<void>(write_file_atomically(
            file, fmt::format("{} {} {:d} {:.4f}\n{}", ImGui::GetFrameCount(), syncs, resting,
                              seconds_waited, std::exchange(lines, {}))));
    }
}

} // namespace mote::editor::automation
