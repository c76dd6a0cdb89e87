#include "core/text.hpp"

#include "core/names.hpp"

#include <iconv.h>

#include <clocale>
#include <cwchar>
#include <optional>

namespace mote {
namespace {

/// Gives nothing if the bytes are not of that encoding.
template <class Char>
std::optional<std::basic_string<Char>> converted(std::string bytes, const char* from,
                                                 const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return {};
    }
    std::basic_string<Char> text(2 * bytes.size(), Char{});
    char* in = bytes.data();
    auto* out = reinterpret_cast<char*>(text.data());
    std::size_t unread = bytes.size();
    std::size_t room = text.size() * sizeof(Char);
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room / sizeof(Char));
    return unread == 0 ? std::optional{std::move(text)} : std::nullopt;
}

} // namespace

Result<std::string> decode_text(std::string_view bytes) {
    // Without a mark, UTF-16 shows in its first letter, which in all of Mote's formats is ASCII.
    const bool little = bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1;
    const bool big = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    std::optional<std::string> text{bytes};
    if (little || big) {
        text = converted<char>(std::move(*text), little ? "UTF-16LE" : "UTF-16BE", "UTF-8");
    }
    if (!text || ((little || big) && text->find('\0') != std::string::npos)) {
        return fail({.cause = "this is not text in UTF-8 or UTF-16", .remedy = "Save it as UTF-8"});
    }
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    text->erase(0, text->starts_with(mark) ? mark.size() : 0);
    for (std::size_t at = text->find('\r'); at != std::string::npos;
         at = text->find('\r', at + 1)) {
        (*text)[at] = (*text)[at + 1] == '\n' ? '\r' : '\n'; // Alone, it ends a line too.
    }
    return std::move(*text);
}

bool same_but_for_case(std::string_view a, std::string_view b) {
    static locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto first = converted<wchar_t>(std::string{a}, "UTF-8", "WCHAR_T");
    const auto second = converted<wchar_t>(std::string{b}, "UTF-8", "WCHAR_T");
    return unicode != nullptr && first && second
               ? wcscasecmp_l(first->c_str(), second->c_str(), unicode) == 0
               : lower_case(a) == lower_case(b);
}

} // namespace mote
