#include "export/export.hpp"
#include "cli/playback.hpp"
#include "effect/json/values.hpp"
#include "effect/settings.hpp"
#include "headless/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <iostream>

namespace mote::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// As an effect file would hold it.
std::string as_json(std::string text, const Parameter& parameter) {
    if (const std::size_t cross = text.find_first_of("xX,");
        parameter.type == ValueType::Vector2 && cross != std::string::npos) {
        return '[' + text.replace(cross, 1, ",") + ']';
    }
    return parameter.type == ValueType::Choice || !json::parse(text) ? json::quote(text) : text;
}

template <class Own>
void apply_flags(const ExportOptions& options, Own& own, Diagnostics& faults) {
    const Settings<Own>& settings = settings_of(own);
    std::vector<Value> values = settings.get(own);
    for (const auto& [name, text] : options.settings) {
        const auto parameter = std::ranges::find(settings.parameters, name, &Parameter::name);
        if (parameter == settings.parameters.end()) {
            faults.push_back({.place = flag_for(name),
                              .cause = fmt::format("{} has no such setting", options.target),
                              .remedy = "See mote export --help"});
        } else {
            const auto document = json::parse(as_json(text, *parameter));
            values[static_cast<std::size_t>(parameter - settings.parameters.begin())] =
                json::read_value({*document.value_or(json::parse(json::quote(text)).value()),
                                  flag_for(name), faults},
                                 *parameter);
        }
    }
    settings.set(own, values);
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
    ExportOrder order{loaded->effect,    std::filesystem::path{run.file}.parent_path(),
                      options.target,    options.folder,
                      options.overwrite, run.modules};
    order.effect.seed = run.seed.value_or(order.effect.seed);
    if (const Result<> set = set_parameters(order.effect.parameters, run.assignments); !set) {
        return report(in_file(run.file, set.error()));
    }
    Diagnostics misuse;
    for_each_target(order.effect.exports, [&](std::string_view target, auto& own) {
        if (target == options.target) {
            apply_flags(options, own, misuse);
        }
    });
    if (!misuse.empty()) {
        return report(misuse, Exit::WrongUsage);
    }
    const auto context = exports_without_gpu(options.target) ? nullptr : HeadlessContext::create();
    if (!context) {
        return report(context.error(), Exit::NoOpenGl);
    }

    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    int tenths = 0;
    const auto summary =
        export_effect(order, *context ? &(*context)->device() : nullptr, {[&](double done) {
                          if (const auto now = static_cast<int>(done * 10);
                              now > tenths && now < 10 && *context) {
                              std::cerr << fmt::format("mote: {}%\n", 10 * (tenths = now));
                          }
                          return interrupted == 0;
                      }});
    if (!summary) {
        return report(in_file(run.file, summary.error()));
    }
    std::size_t unfit = 0;
    for (const Loss& loss : summary->losses) {
        unfit += loss.kind == Loss::Kind::CannotRun ? 1 + loss.others.size() : 0;
        std::cerr << "mote: " << to_string(loss) << '\n';
    }
    std::cerr << fmt::format("mote: wrote {} in {}\n", summary->files_in_brief(), options.folder);
    if (unfit > 0) {
        std::cerr << fmt::format(
            "mote: the engine cannot run {} of its emitters: see the top of the list\n", unfit);
    }
    return Exit::Done;
}

} // namespace mote::cli
