#include "cli/playback.hpp"
#include "core/paths.hpp"
#include "effect/analysis/warnings.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/io/json/node.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

namespace mote::cli {
namespace {

Exit check_effect(const std::string& file, ModuleFiles modules, const MessageSink& sink) try {
    auto loaded = load_checked(file);
    if (!loaded) {
        return report(loaded.error(), Exit::BadInput, sink);
    }
    warn(in_file(file, to_diagnostics(find_warnings(loaded->effect), loaded->effect)), sink);
    const bool has_modules = !loaded->effect.module_files.empty();
    if (has_modules && modules == ModuleFiles::Run) {
        return with_playback(
            {.file = file, .time = 0, .modules = modules},
            [](const Playback&) { return Exit::Done; }, sink);
    }
    warn_of_omissions(*loaded, sink);
    if (has_modules) {
        warn({{file, "module_files", "only their headers were checked",
               "Pass --allow-modules to compile them too"}},
             sink);
    }
    return Exit::Done;
} catch (const std::exception& error) {
    return report({{.file = file, .cause = error.what()}}, Exit::BadInput, sink);
}

/// Collects the report that docs/commands.md describes. Build servers rely on its keys.
class JsonReport {
public:
    void add_message(const std::string& effect, Severity severity, const Diagnostic& message) {
        const bool is_error = severity == Severity::Error;
        ++(is_error ? errors_ : warnings_);
        messages_.push_back(fmt::format(
            R"({{"severity": "{}", "effect": {}, "file": {}, "place": {}, "cause": {}, "remedy": {}}})",
            is_error ? "error" : "warning", json::quote(effect),
            json::quote(message.file.empty() ? effect : message.file),
            json::quote(message.location), json::quote(message.cause), json::quote(message.hint)));
    }

    void add_effect(const std::string& file, bool ok) {
        effects_.push_back(fmt::format(R"({{"file": {}, "ok": {}}})", json::quote(file), ok));
    }

    [[nodiscard]] std::string text() const {
        return fmt::format(R"({{
  "version": 1,
  "ok": {},
  "errors": {},
  "warnings": {},
  "effects": {},
  "messages": {}
}}
)",
                           errors_ == 0, errors_, warnings_, list(effects_), list(messages_));
    }

private:
    static std::string list(const std::vector<std::string>& items) {
        return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
    }

    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    std::vector<std::string> effects_;
    std::vector<std::string> messages_;
};

} // namespace

Exit check(const CheckOptions& options, ModuleFiles modules) {
    JsonReport json_report;
    const auto sink_for = [&](const std::string& effect) {
        return options.json
                   ? MessageSink{std::bind_front(&JsonReport::add_message, &json_report, effect)}
                   : print_message;
    };
    Exit worst = Exit::Done;
    std::vector<std::string> files;
    for (const std::string& path : options.files) {
        if (!is_project_folder(path)) {
            files.push_back(path);
            continue;
        }
        const ProjectEffects found = list_effects(path);
        warn(found.warnings, sink_for(""));
        worst = found.errors.empty() ? worst : report(found.errors, Exit::BadInput, sink_for(""));
        std::ranges::transform(found.files, std::back_inserter(files), to_utf8);
    }
    for (const std::string& file : files) {
        const Exit status = check_effect(file, modules, sink_for(file));
        json_report.add_effect(file, status == Exit::Done);
        if (status == Exit::Done && !options.json) {
            std::cerr << file << ": ok\n";
        }
        worst = std::max(worst, status);
    }
    if (options.json) {
        std::cout << json_report.text();
    }
    return std::max(worst, finish_output());
}

} // namespace mote::cli
