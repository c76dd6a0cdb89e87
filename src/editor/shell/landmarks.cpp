#include "editor/shell/landmarks.hpp"

#include "core/files.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>
#include <vector>

namespace mote::editor::landmarks {
namespace {

const char* const file = std::getenv("MOTE_LANDMARKS");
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

void mark(std::string_view name) {
    mark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void mark(std::string_view name, ImVec2 corner, ImVec2 end) {
    const ImVec2 middle{(corner.x + end.x) / 2, (corner.y + end.y) / 2};
    if (file != nullptr && ImGui::IsRectVisible(middle, {middle.x + 1, middle.y + 1})) {
        lines += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} /{}{}\n", corner.x, corner.y, end.x,
                             end.y, scopes.back(), name.substr(name.starts_with("##") ? 2 : 0));
    }
}

void publish(int syncs, bool resting) {
    if (file != nullptr) {
        static_cast<void>(
            write_file_atomically(file, fmt::format("{} {} {:d}\n{}", ImGui::GetFrameCount(), syncs,
                                                    resting, std::exchange(lines, {}))));
    }
}

} // namespace mote::editor::landmarks
