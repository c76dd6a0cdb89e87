// libmote for C++17: mote.h with owners and exceptions. That header says what each call does.
#pragma once

#include <mote/mote.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mote {
inline namespace v1 {

class Error : public std::runtime_error {
public:
    Error(mote_result code, const std::string& message)
        : std::runtime_error(message), result(code) {}

    mote_result result;
};

namespace detail {

inline void check(const mote_context* context, mote_result result) {
    if (result != MOTE_OK) {
        throw Error{result, mote_last_error(context)};
    }
}

/// A handle and its context. Copies name the same thing, and none of them owns it.
template <class Handle>
class Reference {
public:
    Reference() = default;
    Reference(mote_context* context, Handle handle) : context_(context), handle_(handle) {}

    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] bool is(Handle other) const { return other.id == handle_.id; }

protected:
    [[nodiscard]] mote_context* context() const { return context_; }

    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) const {
        check(context_, function(context_, handle_, arguments...));
    }

private:
    mote_context* context_ = nullptr;
    Handle handle_{};
};

} // namespace detail

class InstanceRef : public detail::Reference<mote_instance> {
public:
    using Reference::Reference;

    void move(const float* transform) const { call(mote_instance_move, transform); }
    void teleport(const float* transform) const { call(mote_instance_teleport, transform); }
    void set(const std::string& parameter, std::initializer_list<float> values) const {
        call(mote_instance_set_parameter, parameter.c_str(), values.begin(), values.size());
    }
    void trigger(const std::string& name, const float* position = nullptr,
                 const float* up = nullptr) const {
        call(mote_instance_trigger, name.c_str(), position, up);
    }
    void set_state(const std::string& name) const { call(mote_instance_set_state, name.c_str()); }
    void set_pose(const mote_pose& pose) const { call(mote_instance_set_pose, &pose); }
    void play_own_clip() const { call(mote_instance_set_pose, nullptr); }
    void set_paused(bool paused) const { call(mote_instance_set_paused, paused); }
    void set_speed(double speed) const { call(mote_instance_set_speed, speed); }
    void set_visible(bool visible) const { call(mote_instance_set_visible, visible); }
    void set_tint(const std::array<float, 4>& color) const {
        call(mote_instance_set_tint, color.data());
    }
    void set_mask(std::uint32_t mask) const { call(mote_instance_set_mask, mask); }
    void stop() const { call(mote_instance_stop); }
    void kill() const { call(mote_instance_kill); }
    void seek(double seconds) const { call(mote_instance_seek, seconds); }
    void destroy() const { call(mote_instance_destroy); }

    [[nodiscard]] bool is_alive() const { return mote_instance_is_alive(context(), handle()); }
    [[nodiscard]] std::vector<float> get(const std::string& parameter,
                                         std::size_t count = 1) const {
        std::vector<float> values(count);
        call(mote_instance_get_parameter, parameter.c_str(), values.data(), count);
        return values;
    }
    [[nodiscard]] mote_instance_info info() const {
        mote_instance_info found{};
        call(mote_instance_get_info, &found);
        return found;
    }
};

class EffectRef : public detail::Reference<mote_effect> {
public:
    using Reference::Reference;

    InstanceRef play(const mote_instance_desc& desc = {}) const {
        mote_instance made{};
        call(mote_instance_create, &desc, &made);
        return {context(), made};
    }
    /// Returns whether the effect had changed.
    bool refresh() const {
        bool changed = false;
        call(mote_effect_refresh, &changed);
        return changed;
    }
    void reload() const { call(mote_effect_reload); }
    void reserve(std::uint32_t instances) const { call(mote_effect_reserve, instances); }
    void destroy() const { call(mote_effect_destroy); }

    [[nodiscard]] mote_effect_info info() const {
        mote_effect_info found{};
        call(mote_effect_get_info, &found);
        return found;
    }
    [[nodiscard]] std::vector<mote_parameter_info> parameters() const {
        return list(mote_effect_get_parameter, info().parameter_count);
    }
    [[nodiscard]] std::vector<std::string> triggers() const {
        return names(mote_effect_get_trigger, info().trigger_count);
    }
    [[nodiscard]] std::vector<std::string> states() const {
        return names(mote_effect_get_state, info().state_count);
    }
    [[nodiscard]] std::vector<mote_sound_info> sounds() const {
        return list(mote_effect_get_sound, info().sound_count);
    }
    [[nodiscard]] std::vector<mote_bone_info> bones() const {
        return list(mote_effect_get_bone, info().bone_count);
    }
    [[nodiscard]] std::vector<std::string> morph_targets() const {
        return names(mote_effect_get_morph_target, info().morph_target_count);
    }

private:
    template <class Item>
    using Getter = mote_result (*)(mote_context*, mote_effect, std::uint32_t, Item*);

    template <class Item>
    [[nodiscard]] std::vector<Item> list(Getter<Item> get, std::uint32_t count) const {
        std::vector<Item> all(count);
        for (std::uint32_t index = 0; index < count; ++index) {
            call(get, index, &all[index]);
        }
        return all;
    }
    [[nodiscard]] std::vector<std::string> names(Getter<const char*> get,
                                                 std::uint32_t count) const {
        const std::vector<const char*> all = list(get, count);
        return {all.begin(), all.end()};
    }
};

/// A load in steps. Context::step advances it.
class Loader {
public:
    explicit Loader(const std::string& path, const mote_effect_desc& desc = {})
        : loader_(mote_loader_create(path.c_str(), &desc), mote_loader_destroy) {}

    /// This may be called on any thread.
    void read() const { mote_loader_read(get()); }
    [[nodiscard]] mote_loader* get() const { return loader_.get(); }

private:
    std::unique_ptr<mote_loader, void (*)(mote_loader*)> loader_;
};

/// Owns its effects and their instances, and must outlast every use of them. Failures throw Error.
class Context {
public:
    explicit Context(mote_gl_function (*get_proc_address)(const char*),
                     const char* cache_folder = nullptr) {
        mote_context_desc desc{};
        desc.cache_folder = cache_folder;
        desc.get_proc_address = get_proc_address;
        create(desc);
    }
    explicit Context(const mote_backend& backend) {
        mote_context_desc desc{};
        desc.backend = &backend;
        create(desc);
    }

    [[nodiscard]] mote_context* get() const { return context_.get(); }

    [[nodiscard]] EffectRef load(const std::string& path, const mote_effect_desc& desc = {}) const {
        mote_effect made{};
        detail::check(get(), mote_effect_load(get(), path.c_str(), &desc, &made));
        return {get(), made};
    }
    [[nodiscard]] EffectRef load_memory(std::string_view json,
                                        const mote_effect_desc& desc = {}) const {
        mote_effect made{};
        detail::check(get(),
                      mote_effect_load_memory(get(), json.data(), json.size(), &desc, &made));
        return {get(), made};
    }

    /// Returns the effect once it is loaded.
    [[nodiscard]] std::optional<EffectRef> step(const Loader& loader, double seconds) const {
        mote_effect made{};
        detail::check(get(), mote_loader_step(get(), loader.get(), seconds, &made));
        return made.id != 0 ? std::optional{EffectRef{get(), made}} : std::nullopt;
    }

    void set_quality(mote_quality quality) const {
        detail::check(get(), mote_set_quality(get(), quality));
    }
    void set_budget(const mote_budget& budget) const {
        detail::check(get(), mote_set_budget(get(), &budget));
    }
    void shift_origin(const std::array<float, 3>& offset) const {
        detail::check(get(), mote_shift_origin(get(), offset.data()));
    }
    [[nodiscard]] mote_statistics statistics() const {
        mote_statistics found{};
        detail::check(get(), mote_get_statistics(get(), &found));
        return found;
    }

    void update(double seconds) const { detail::check(get(), mote_update(get(), seconds)); }
    void draw(const mote_view& view) const { detail::check(get(), mote_draw(get(), &view)); }
    void post_process(const mote_target& light, const mote_target& picture,
                      const mote_post* post = nullptr) const {
        detail::check(get(), mote_post_process(get(), &light, &picture, post));
    }

    [[nodiscard]] std::optional<mote_event> next_event() const {
        mote_event event{};
        return mote_next_event(get(), &event) ? std::optional{event} : std::nullopt;
    }
    [[nodiscard]] std::vector<mote_lamp> lamps(std::size_t most) const {
        std::vector<mote_lamp> found(most);
        found.resize(mote_get_lamps(get(), found.data(), most));
        return found;
    }

private:
    void create(mote_context_desc desc) {
        desc.user = message_.get();
        desc.on_error = [](mote_result /*result*/, const char* message, void* kept) {
            *static_cast<std::string*>(kept) = message;
        };
        mote_context* made = nullptr;
        if (const mote_result result = mote_context_create(&desc, &made); result != MOTE_OK) {
            throw Error{result, *message_};
        }
        context_.reset(made);
    }

    std::unique_ptr<std::string> message_ = std::make_unique<std::string>();
    std::unique_ptr<mote_context, void (*)(mote_context*)> context_{nullptr, mote_context_destroy};
};

} // namespace v1
} // namespace mote
