#include "editor/document/document.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "effect/catalogue/module_file.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/model/asset_references.hpp"
#include "effect/model/limits.hpp"

#include <algorithm>
#include <utility>

namespace mote::editor {

namespace fs = std::filesystem;

Result<Document> Document::open(const fs::path& path) {
    const auto found = find_effect_file(path);
    const fs::path file = found.value_or(path);
    // The file is read only once, so that a concurrent write cannot make the text and the effect
    // disagree.
    return found.and_then(read_effect_file)
        .and_then([&](const std::string& text) {
            return parse_effect(text, file.parent_path(), file).map([&](Effect effect) {
                Document document{std::move(effect)};
                document.path_ = absolute_path(file);
                document.on_disk_ = text;
                return document;
            });
        })
        .map_error([&](const Diagnostics& errors) { return in_file(to_utf8(file), errors); });
}

std::string Document::title() const {
    if (!path_) {
        return effect_.name;
    }
    const fs::path name = path_->filename();
    return to_utf8(name == bundle_definition ? name_of(Effect{}, *path_) / name : name);
}

fs::path Document::folder() const {
    return path_.value_or(absolute_path(folder_ / "untitled")).parent_path();
}

void Document::change(Effect effect, const std::string& label) {
    if (effect == effect_) {
        return;
    }
    if (!in_gesture_ || undo_.back().label != label) {
        constexpr std::size_t max_steps = 5000;
        if (undo_.size() == max_steps) {
            undo_.pop_front();
        }
        undo_.push_back({std::move(effect_), label});
    }
    effect_ = std::move(effect);
    redo_.clear();

    // A drag that ends where it began leaves no undo step.
    in_gesture_ = effect_ != undo_.back().effect;
    if (!in_gesture_) {
        undo_.pop_back();
    }
}

std::optional<std::string> Document::undo_label() const {
    return undo_.empty() ? std::nullopt : std::optional{undo_.back().label};
}

std::optional<std::string> Document::redo_label() const {
    return redo_.empty() ? std::nullopt : std::optional{redo_.back().label};
}

void Document::undo() {
    move_in_history(undo_, redo_);
}

void Document::redo() {
    move_in_history(redo_, undo_);
}

std::vector<std::string> Document::history() const {
    std::vector<std::string> labels;
    std::ranges::transform(undo_, std::back_inserter(labels), &Step::label);
    std::ranges::transform(redo_.rbegin(), redo_.rend(), std::back_inserter(labels), &Step::label);
    return labels;
}

void Document::jump_to_step(std::size_t steps) {
    while (undo_.size() > steps) {
        undo();
    }
    while (undo_.size() < steps && !redo_.empty()) {
        redo();
    }
}

void Document::move_in_history(History& from, History& to) {
    end_gesture();
    if (!from.empty()) {
        std::swap(from.back().effect, effect_);
        to.push_back(std::move(from.back()));
        from.pop_back();
    }
}

void Document::replace_module_type(const ModuleTypePtr& type) {
    for (History* history : {&undo_, &redo_}) {
        for (Step& step : *history) {
            step.effect = with_module_file(std::move(step.effect), type);
        }
    }
    effect_ = with_module_file(std::move(effect_), type);
    saved_ = with_module_file(std::move(saved_), type);
}

std::string Document::text_on_disk() const {
    return path_ ? read_file(*path_, limits::file_bytes).value_or(on_disk_) : on_disk_;
}

bool Document::check_file_exists() {
    std::error_code ignored;
    const bool gone = path_ && !fs::exists(*path_, ignored);
    return std::exchange(file_gone_, gone) != gone;
}

Result<> Document::reload() {
    return open(path_.value()).map([&](Document reloaded) {
        end_gesture();
        change(reloaded.effect_, "reload from disk");
        end_gesture();
        saved_ = std::move(reloaded.saved_);
        on_disk_ = std::move(reloaded.on_disk_);
    });
}

Result<> Document::save_as(const fs::path& path) {
    const fs::path target = absolute_path(path);
    const auto moved = [from = folder(), to = target.parent_path()](const Effect& effect) {
        return with_assets_rebased(effect, from, to);
    };
    Effect effect = moved(effect_);
    return save_effect(effect, target).map([&] {
        for (History* history : {&undo_, &redo_}) {
            for (Step& step : *history) {
                step.effect = moved(step.effect);
            }
        }
        saved_ = effect_ = std::move(effect);
        path_ = target;
        file_gone_ = false;
        on_disk_ = to_json(effect_);
    });
}

} // namespace mote::editor
