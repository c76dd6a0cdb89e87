#include "export/export.hpp"
#include "cli/playback.hpp"
#include "core/paths.hpp"
#include "effect/io/json/values.hpp"
#include "effect/model/settings.hpp"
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

} // namespace

std::string flag_for(std::string setting) {
    std::ranges::replace(setting, '_', '-');
    return "--" + setting;
}

Exit export_to(const RunOptions& run, const ExportOptions& options) {
    auto loaded = load_checked(run.file);
    if (!loaded) {
        return report(loaded.error());
    }
    ExportRequest request{loaded->effect,
                          loaded->file.parent_path(),
                          options.target,
                          options.folder,
                          options.overwrite,
                          run.modules,
                          absolute_path(loaded->file)};
    request.effect.seed = run.seed.value_or(request.effect.seed);
    if (const Result<> set = set_parameters(request.effect.parameters, run.assignments); !set) {
        return report(in_file(run.file, set.error()));
    }
    Diagnostics usage_errors;
    for_each_target(request.effect.exports, [&](std::string_view target, auto& target_settings) {
        if (target == options.target) {
            apply_flags(options, target_settings, usage_errors);
        }
    });
    if (!usage_errors.empty()) {
        return report(usage_errors, Exit::WrongUsage);
    }
    const auto context =
        export_target(options.target).needs_gpu ? HeadlessContext::create() : nullptr;
    if (!context) {
        return report(context.error(), Exit::NoDevice);
    }

    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    int tenths = 0;
    const auto summary =
        export_effect(request, *context ? &(*context)->device() : nullptr, {[&](double done) {
                          if (const auto now = static_cast<int>(done * 10);
                              now > tenths && now < 10 && *context) {
                              std::cerr << fmt::format("mote: {}%\n", 10 * (tenths = now));
                          }
                          return interrupted == 0;
                      }});
    if (!summary) {
        return report(in_file(run.file, summary.error()));
    }
    std::size_t unsupported = 0;
    for (const ExportWarning& warning : summary->warnings) {
        unsupported +=
            warning.kind == ExportWarning::Kind::CannotRun ? 1 + warning.others.size() : 0;
        std::cerr << "mote: " << to_string(warning) << '\n';
    }
    std::cerr << fmt::format("mote: wrote {} in {}\n", summary->describe_files(), options.folder);
    if (unsupported > 0) {
        std::cerr << fmt::format(
            "mote: the engine cannot run {} of its emitters: see the top of the list\n",
            unsupported);
    }
    return Exit::Done;
}

} // namespace mote::cli
