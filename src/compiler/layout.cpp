#include "compiler/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace mote {
namespace {

constexpr std::string_view remainder = "remainder";

std::string remainder_key(const Emitter& child, const Module& spawner) {
    return fmt::format("{} {}:{}{}", remainder, child.id.size(), child.id, spawner.id);
}

bool has_curve(const Value& value) {
    const auto* quantity = std::get_if<Quantity>(&value);
    return quantity != nullptr && quantity->has_curve();
}

} // namespace

Layout::Layout(const Emitter& emitter, std::span<const Module> effect_modules) {
    // In this order, which puts the age in the last word of the first stream, where the passes
    // that know no layout look for it.
    for (const char* name : {"position", "steps", "velocity", "birth"}) {
        add(name);
    }
    if (std::ranges::any_of(emitter.initial.values, has_curve)) {
        add("birth_phase");
    }
    for (const std::span<const Module> modules : {std::span{emitter.modules}, effect_modules}) {
        for (const Module& module : modules) {
            std::ranges::for_each(module.type->attributes, [&](const auto& name) { add(name); });
        }
    }

    for (const Emitter& child : emitter.children) {
        // What a child needs to know of its parent's last step.
        for (const char* name :
             {"from_position", "from_steps", "from_moment", "to_moment", "end_steps", "events"}) {
            add(name);
        }
        for (const Module& spawner : child.spawn) {
            for (const std::string& name : spawner.type->attributes) {
                if (name == remainder) {
                    place({.key = remainder_key(child, spawner), .member = false});
                } else {
                    add(name);
                }
            }
        }
    }
}

void Layout::add(std::string_view name) {
    static const std::map<std::string_view, Type> types{
        {"position", Type::Vec3},        {"steps", Type::Float},
        {"velocity", Type::Vec3},        {"birth", Type::Uint},
        {"birth_phase", Type::Float},    {"carried", Type::Vec3},
        {"from_position", Type::Vec3},   {"from_steps", Type::Float},
        {"from_moment", Type::Float},    {"to_moment", Type::Float},
        {"end_steps", Type::Float},      {"events", Type::Uint},
        {"impact_position", Type::Vec3}, {"impact_moment", Type::Float},
        {"impact_normal", Type::Vec3},   {"impact_count", Type::Uint}};
    if (find(name) == nullptr) {
        place({.key = std::string{name}, .type = types.at(name)});
    }
}

void Layout::place(Attribute attribute) {
    auto stream = std::ranges::find_if(
        filled_, [&](int filled) { return filled + attribute.words() <= words_per_stream; });
    if (stream == filled_.end()) {
        stream = filled_.insert(stream, 0);
    }
    attribute.word = static_cast<int>(stream - filled_.begin()) * words_per_stream + *stream;
    *stream += attribute.words();
    attributes_.push_back(std::move(attribute));
}

const Layout::Attribute* Layout::find(std::string_view key) const {
    const auto found = std::ranges::find(attributes_, key, &Attribute::key);
    return found == attributes_.end() ? nullptr : &*found;
}

int Layout::remainder_word(const Emitter& child, const Module& spawner) const {
    const Attribute* attribute = find(remainder_key(child, spawner));
    return attribute == nullptr ? absent : attribute->word;
}

std::vector<int> Layout::words_in(const Layout& older) const {
    std::vector<int> words(filled_.size() * words_per_stream, absent);
    for (const Attribute& attribute : attributes_) {
        if (const Attribute* old = older.find(attribute.key)) {
            std::generate_n(words.begin() + attribute.word, attribute.words(),
                            [word = old->word]() mutable { return word++; });
        }
    }
    return words;
}

std::string Layout::to_glsl(std::string_view prefix) const {
    std::string text = fmt::format("#define {}_STREAMS {}u\n", prefix, streams());
    std::string members;
    std::string unpack;
    std::string pack;
    for (const Attribute& attribute : attributes_) {
        if (!attribute.member) {
            continue;
        }
        const bool real = attribute.type != Type::Uint;
        const std::string words =
            fmt::format("stored[{}].{}", attribute.word / words_per_stream,
                        std::string_view{"xyzw"}.substr(
                            static_cast<std::size_t>(attribute.word % words_per_stream),
                            static_cast<std::size_t>(attribute.words())));
        const char* type = attribute.type == Type::Vec3 ? "vec3" : real ? "float" : "uint";
        text += fmt::format("#define {}_HAS_{}\n", prefix, attribute.key);
        members += fmt::format(" {} {};", type, attribute.key);
        unpack +=
            fmt::format(" one.{} = {}({});", attribute.key, real ? "uintBitsToFloat" : "", words);
        pack +=
            fmt::format(" {} = {}(one.{});", words, real ? "floatBitsToUint" : "", attribute.key);
    }
    return text + fmt::format("#define {0}_MEMBERS{1}\n#define UNPACK_{0}(one, stored){2}\n"
                              "#define PACK_{0}(one, stored){3}\n",
                              prefix, members, unpack, pack);
}

} // namespace mote
