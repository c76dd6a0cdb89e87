#include "export/export.hpp"
#include "cli/playback.hpp"
#include "core/paths.hpp"
#include "effect/composition/link_resolver.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"
#include "export/output/project_layout.hpp"
#include "headless/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <iostream>

namespace mote::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Converts a flag's text to the JSON that an effect file would hold.
std::string as_json(std::string text, const Parameter& parameter) {
    if (const std::size_t cross = text.find_first_of("xX,");
        parameter.type == ValueType::Vector2 && cross != std::string::npos) {
        return '[' + text.replace(cross, 1, ",") + ']';
    }
    return parameter.type == ValueType::Choice || parameter.type == ValueType::Text ||
                   !json::parse(text)
               ? json::quote(text)
               : text;
}

template <class TargetSettings>
void apply_flags(const ExportOptions& options, TargetSettings& target_settings,
                 Diagnostics& errors) {
    const Settings<TargetSettings>& settings = settings_of(target_settings);
    std::vector<Value> values = settings.get(target_settings);
    for (const auto& [name, text] : options.settings) {
        const auto parameter = std::ranges::find(settings.parameters, name, &Parameter::name);
        if (parameter == settings.parameters.end()) {
            errors.push_back({.location = flag_for(name),
                              .cause = fmt::format("{} has no such setting", options.target),
                              .hint = "See mote export --help"});
        } else {
            const auto document = json::parse(as_json(text, *parameter));
            values[static_cast<std::size_t>(parameter - settings.parameters.begin())] =
                json::read_value({*document.value_or(json::parse(json::quote(text)).value()),
                                  flag_for(name), errors},
                                 *parameter);
        }
    }
    settings.set(target_settings, values);
}

Diagnostics apply_flags_to(ExportSettings& exports, const ExportOptions& options) {
    Diagnostics errors;
    for_each_target(exports, [&](std::string_view target, auto& target_settings) {
        if (target == options.target) {
            apply_flags(options, target_settings, errors);
        }
    });
    return errors;
}

/// Exports effects with the command's flags, which must be valid. They share one OpenGL context.
class Exporter {
public:
    Exporter(const RunOptions& run, const ExportOptions& options) : run_(run), options_(options) {}

    [[nodiscard]] Result<ExportRequest> request_for(const std::filesystem::path& file,
                                                    const std::filesystem::path& folder) const {
        // Importing assets is slow, and is left to the export, which may not need to.
        auto effect = load_effect(file);
        const Result<> valid =
            effect
                .and_then([&](const Effect& read) {
                    return playable(resolve_links(read, file.parent_path(), file), read);
                })
                .and_then([](const Effect& flat) { return compile(flat).map([](auto&&) {}); });
        if (!valid) {
            const auto checked = load_checked(file); // It lists the assets' errors too.
            return fail(in_file(to_utf8(file), checked ? valid.error() : checked.error()));
        }
        effect->seed = run_.seed.value_or(effect->seed);
        if (const Result<> set = set_parameters(effect->parameters, run_.assignments); !set) {
            return fail(in_file(to_utf8(file), set.error()));
        }
        static_cast<void>(apply_flags_to(effect->exports, options_));
        return ExportRequest{.effect = std::move(*effect),
                             .asset_folder = file.parent_path(),
                             .target = options_.target,
                             .folder = folder,
                             .overwrite = options_.overwrite,
                             .module_policy = run_.modules,
                             .file = absolute_path(file),
                             .reuse = !options_.force};
    }

    /// Reports the outcome. In a project, each line names the effect's file.
    [[nodiscard]] Exit write(const ExportRequest& request, const std::string& file,
                             bool in_project) {
        if (export_target(request.target).needs_gpu && !context_) {
            auto created = HeadlessContext::create();
            if (!created) {
                return report(created.error(), Exit::NoDevice);
            }
            context_ = std::move(*created);
        }
        int tenths = 0;
        const auto on_progress = [&](double done) {
            if (const auto now = static_cast<int>(done * 10);
                now > tenths && now < 10 && context_ && !in_project) {
                std::cerr << fmt::format("mote: exporting {}: {}%\n", file, 10 * (tenths = now));
            }
            return interrupted == 0;
        };
        const auto summary =
            export_effect(request, context_ ? &context_->device() : nullptr, {on_progress});
        if (!summary) {
            return report(in_file(file, summary.error()));
        }
        print(*summary, in_project ? fmt::format("mote: {}: ", file) : "mote: ", *request.folder);
        return Exit::Done;
    }

private:
    static void print(const ExportSummary& summary, const std::string& prefix,
                      const std::filesystem::path& folder) {
        std::size_t unsupported = 0;
        for (const ExportWarning& warning : summary.warnings) {
            unsupported +=
                warning.kind == ExportWarning::Kind::CannotRun ? 1 + warning.others.size() : 0;
            std::cerr << prefix << to_string(warning) << '\n';
        }
        std::cerr << fmt::format("{}wrote {} in {}\n", prefix, summary.describe_files(),
                                 to_utf8(folder));
        if (unsupported > 0) {
            std::cerr << fmt::format(
                "{}the engine cannot run {} of its emitters: see the top of the list\n", prefix,
                unsupported);
        }
    }

    const RunOptions& run_;
    const ExportOptions& options_;
    std::unique_ptr<HeadlessContext> context_;
};

/// Exports each effect of a project that is out of date, and goes on after a failure.
Exit export_project(Exporter& exporter, const std::filesystem::path& project,
                    const ExportOptions& options) {
    const ProjectEffects found = list_effects(project);
    warn(found.warnings);
    Exit worst = found.errors.empty() ? Exit::Done : report(found.errors);
    if (found.files.empty()) {
        return worst;
    }
    const auto folders = output_folders(found.files, project, options.folder);
    std::size_t exported = 0;
    std::size_t current = 0;
    std::vector<std::string> failed;
    std::size_t next = 0;
    for (; next < found.files.size() && interrupted == 0 && worst != Exit::NoDevice; ++next) {
        const std::string file = to_utf8(found.files[next]);
        Exit status = Exit::Done;
        try {
            const auto request = folders[next].and_then([&](const std::filesystem::path& folder) {
                return exporter.request_for(found.files[next], folder);
            });
            if (request && !options.force && is_up_to_date(*request)) {
                ++current;
                continue;
            }
            status = request ? exporter.write(*request, file, true) : report(request.error());
        } catch (const std::exception& error) {
            status = report({{.file = file, .cause = error.what()}});
        }
        if (status == Exit::Done) {
            ++exported;
        } else {
            failed.push_back(file);
        }
        worst = std::max(worst, status);
    }
    for (const std::string& file : failed) {
        std::cerr << fmt::format("mote: failed: {}\n", file);
    }
    const std::size_t left = found.files.size() - next;
    std::cerr << fmt::format("mote: {} exported, {} up to date, {} failed{}\n", exported, current,
                             failed.size(), left > 0 ? fmt::format(", {} not tried", left) : "");
    return left > 0 ? std::max(worst, Exit::BadInput) : worst;
}

} // namespace

std::string flag_for(std::string setting) {
    std::ranges::replace(setting, '_', '-');
    return "--" + setting;
}

Exit export_to(const RunOptions& run, const ExportOptions& options) {
    ExportSettings defaults;
    if (const Diagnostics errors = apply_flags_to(defaults, options); !errors.empty()) {
        return report(errors, Exit::WrongUsage);
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    Exporter exporter{run, options};
    if (is_project_folder(run.file)) {
        return export_project(exporter, run.file, options);
    }
    const auto request =
        find_effect_file(run.file).and_then([&](const std::filesystem::path& file) {
            return exporter.request_for(file, options.folder);
        });
    return request ? exporter.write(*request, run.file, false) : report(request.error());
}

} // namespace mote::cli
