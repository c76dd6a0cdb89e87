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
    Layout(const Emitter& emitter, const Effect& effect);

    /// Whether a particle keeps its slot through the step in which it dies, for others to see.
    [[nodiscard]] bool keeps_the_dying() const { return find("events") != nullptr; }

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
    struct Field {
        std::string key;
        int words = 1;
        bool whole = false;
        int word = 0;
        bool member = true; ///< Whether its key is a name fit for GLSL, which then gets a member.

        bool operator==(const Field&) const = default;
    };

    void add(std::initializer_list<std::string_view> names);
    void add_for(const Module& module);
    void add_for_child(const Emitter& child, const NamedParameters& named);
    void place(Field field);
    [[nodiscard]] const Field* find(std::string_view key) const;

    std::vector<Field> fields_;
    std::vector<int> filled_; ///< Words taken in each stream.
};

} // namespace mote
