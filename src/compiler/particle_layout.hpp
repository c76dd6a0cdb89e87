#pragma once

#include "effect/model/effect.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote {

/// What one emitter stores for each particle: 32-bit words, in streams of four.
class ParticleLayout {
public:
    static constexpr int words_per_stream = 4;
    static constexpr int absent = -1;

    /// The layout has only what the emitter's modules, the effect's modules and the children's
    /// spawn modules need.
    ParticleLayout(const Emitter& emitter, const Effect& effect);

    [[nodiscard]] std::uint32_t streams() const {
        return static_cast<std::uint32_t>(filled_.size());
    }

    /// Returns the word that holds the fractional spawn count of a child's spawn module, or
    /// `absent`.
    [[nodiscard]] int remainder_word(const Emitter& child, const Module& spawner) const;

    /// Returns, for each word, where `older` stored the same attribute, or `absent`.
    [[nodiscard]] std::vector<int> words_in(const ParticleLayout& older) const;

    /// Returns macros, named with `prefix`, that declare, unpack and pack the attributes.
    [[nodiscard]] std::string to_glsl(std::string_view prefix) const;

    bool operator==(const ParticleLayout&) const = default;

private:
    struct Field {
        std::string key;
        int words = 1;
        bool is_uint = false;
        int word = 0;
        /// Whether the key is a GLSL identifier, and so becomes a struct member.
        bool member = true;

        bool operator==(const Field&) const = default;
    };

    void add(std::initializer_list<std::string_view> names);
    void add_for(const Module& module);
    void add_for_child(const Emitter& child, const NamedParameters& named);
    void place(Field field);
    [[nodiscard]] const Field* find(std::string_view key) const;

    std::vector<Field> fields_;
    std::vector<int> filled_; ///< The number of words used in each stream.
};

} // namespace mote
