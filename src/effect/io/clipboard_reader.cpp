#include "effect/io/clipboard_contents.hpp"
#include "effect/io/emitter_reader.hpp"
#include "effect/io/json/values.hpp"
#include "effect/io/module_reader.hpp"

#include <algorithm>

namespace mote {
namespace {

/// Pasted content may end up in a child emitter, so modules that need a parent are allowed.
ClipboardContents read_clipboard(const json::Node& root, const Effect& context) {
    EmitterReader emitters{context};
    const ModuleReader modules{context};
    ClipboardContents contents;
    IdSet ids;
    if (root.find("emitters")) {
        contents.emitters = emitters.read_emitters(root.find("emitters"), 0, true);
        contents.modules = modules.read_modules(root, slots::clipboard, true, ids);
    } else if (!root.find("type") || root.find("children") || root.find("file")) {
        contents.emitters = {emitters.read_emitter(root, 0, true)};
    } else if (auto module = modules.read_module(root, slots::clipboard, true, ids)) {
        contents.modules = {*module};
    }
    return contents;
}

} // namespace

Result<ClipboardContents> parse_clipboard(std::string_view text, const Effect& into) {
    return json::parse(text).and_then(
        [&](const json::Document& document) -> Result<ClipboardContents> {
            Diagnostics errors;
            const json::Node root{*document, "", errors};
            ClipboardContents contents;
            if (root.expect_object()) {
                Effect context{.parameters = into.parameters, .module_files = into.module_files};
                if (const auto named = root.find("parameters"); named && named->expect_object()) {
                    context.parameters = json::read_named_parameters(*named);
                    context.parameters.insert(into.parameters.begin(), into.parameters.end());
                }
                const auto files = root.find("module_files");
                for (const ModuleTypePtr& type :
                     files ? read_module_files(*files, {}) : ModuleFileList{}) {
                    if (std::ranges::count(into.module_files, type->id, &ModuleType::id) == 0) {
                        context.module_files.push_back(type);
                    }
                }
                contents = read_clipboard(root, context);
                contents.parameters = std::move(context.parameters);
                contents.module_files.assign(context.module_files.begin() +
                                                 std::ssize(into.module_files),
                                             context.module_files.end());
            }
            return errors.empty() ? Result<ClipboardContents>{std::move(contents)}
                                  : fail(std::move(errors));
        });
}

} // namespace mote
