#include "core/result.hpp"

namespace mote {

tl::unexpected<Diagnostics> fail(Diagnostic diagnostic) {
    return fail(Diagnostics{std::move(diagnostic)});
}

Diagnostics in_file(const std::string& file, Diagnostics diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
        }
    }
    return diagnostics;
}

Diagnostic nested_in(std::string location, const Diagnostic& error) {
    std::string cause;
    for (const std::string* part : {&error.file, &error.location}) {
        cause += part->empty() ? "" : *part + ": ";
    }
    return {.location = std::move(location), .cause = cause + error.cause, .hint = error.hint};
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string text;
    for (const std::string* prefix : {&diagnostic.file, &diagnostic.location}) {
        if (!prefix->empty()) {
            text += *prefix + ": ";
        }
    }
    text += diagnostic.cause + ".";
    if (!diagnostic.hint.empty()) {
        text += " " + diagnostic.hint + (diagnostic.hint.ends_with('?') ? "" : ".");
    }
    return text;
}

std::string to_string(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (text.empty() ? "" : "\n") + to_string(diagnostic);
    }
    return text;
}

} // namespace mote
