#pragma once

#include "effect/effect.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// What one emitter stores for each particle: 32-bit words, in streams of four.
class Layout {
public:
    static constexpr int words_per_stream = 4;
    static constexpr int absent = -1;

    /// Holds only what the emitter's modules, the effect's and its children's spawners need.
    Layout(const Emitter& emitter, std::span<const Module> effect_modules);

    [[nodiscard]] std::uint32_t streams() const {
        return static_cast<std::uint32_t>(filled_.size());
    }

    /// The word that carries a fraction of a birth for one of a child's spawners, or `absent`.
    [[nodiscard]] int remainder_word(const Emitter& child, const Module& spawner) const;

    /// For each word, where `older` kept the same thing, or `absent`.
    [[nodiscard]] std::vector<int> words_in(const Layout& older) const;

    /// Macros, named with `prefix`, that declare, unpack and pack the attributes.
    [[nodiscard]] std::string to_glsl(std::string_view prefix) const;

    bool operator==(const Layout&) const = default;

private:
    enum class Type { Float, Uint, Vec3 };

    struct Attribute {
        std::string key;
        Type type = Type::Float;
        int word = 0;
        bool member = true; ///< Whether its key is a name fit for GLSL, which then gets a member.

        [[nodiscard]] int words() const { return type == Type::Vec3 ? 3 : 1; }
        bool operator==(const Attribute&) const = default;
    };

    void add(std::string_view name);
    void place(Attribute attribute);
    [[nodiscard]] const Attribute* find(std::string_view key) const;

    std::vector<Attribute> attributes_;
    std::vector<int> filled_; ///< Words taken in each stream.
};

} // namespace mote
