#include "editor/document/autosave.hpp"

#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

#include <random>

namespace mote::editor {

namespace fs = std::filesystem;

Autosave::Autosave(const fs::path& root)
    : folder_(root / fmt::format("{:08x}", std::random_device{}())) {}

std::optional<Autosave> Autosave::find_abandoned(const fs::path& root) {
    std::optional<Autosave> latest;
    fs::file_time_type latest_time;
    for (const fs::path& folder : list_folder(root)) {
        std::error_code missing;
        const auto time = fs::last_write_time(folder / "effect.json", missing);
        if (missing || (latest && time < latest_time)) {
            continue;
        }
        if (auto lock = FileLock::try_lock(folder / "lock")) {
            latest = Autosave{folder, std::move(*lock)};
            latest_time = time;
        }
    }
    return latest;
}

Result<> Autosave::save(const Document& document) {
    if (!document.modified()) {
        discard();
        return {};
    }
    if (saved_ == document.effect()) {
        return {};
    }
    if (!lock_) {
        std::error_code ignored;
        fs::create_directories(folder_, ignored);
        lock_ = FileLock::try_lock(folder_ / "lock");
    }
    return write_file_atomically(folder_ / "origin",
                                 to_utf8(document.path().value_or(document.folder() / "")))
        .and_then([&] { return write_file_atomically(folder_ / "base", document.base_text()); })
        .and_then([&] { return save_effect(document.effect(), effect_file()); })
        .map([&] { saved_ = document.effect(); });
}

void Autosave::discard() {
    if (lock_) {
        std::error_code ignored;
        // Windows cannot remove the folder while the lock's file is open.
        fs::remove(effect_file(), ignored);
        lock_.reset();
        remove_folder(folder_);
    }
    saved_.reset();
}

fs::path Autosave::origin() const {
    return read_file(folder_ / "origin", limits::file_bytes).value_or("");
}

Result<Document> Autosave::recover() const {
    const fs::path file = origin();
    return read_file(effect_file(), limits::file_bytes)
        .and_then([&](const std::string& text) { return parse_effect(text, file.parent_path()); })
        .map([&](Effect effect) {
            Document document =
                Document::open(file).value_or(Document{Effect{}, file.parent_path()});
            document.change(std::move(effect), "recover unsaved work");
            document.end_gesture();
            if (const auto base = read_file(folder_ / "base", limits::file_bytes);
                base && document.path()) {
                document.rebase(*base);
            }
            return document;
        })
        .map_error(
            [&](const Diagnostics& errors) { return in_file(to_utf8(effect_file()), errors); });
}

} // namespace mote::editor
