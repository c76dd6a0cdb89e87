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

Diagnostic within(std::string place, const Diagnostic& fault) {
    std::string cause;
    for (const std::string* part : {&fault.file, &fault.place}) {
        cause += part->empty() ? "" : *part + ": ";
    }
    return {.place = std::move(place), .cause = cause + fault.cause, .remedy = fault.remedy};
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string text;
    for (const std::string* prefix : {&diagnostic.file, &diagnostic.place}) {
        if (!prefix->empty()) {
            text += *prefix + ": ";
        }
    }
    text += diagnostic.cause + ".";
    if (!diagnostic.remedy.empty()) {
        text += " " + diagnostic.remedy + (diagnostic.remedy.ends_with('?') ? "" : ".");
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
