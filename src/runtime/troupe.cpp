#include "runtime/troupe.hpp"

#include "effect/assets.hpp"
#include "effect/effect_file.hpp"
#include "effect/extremes.hpp"
#include "runtime/travel.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace mote {
namespace {

/// How many pixels a particle can draw beyond its place and size in the world.
float pixel_margin(const Effect& effect) {
    constexpr double footprint = 4;
    double widest = 0;
    for_each_module_in(effect, [&](const Module& module) {
        if (module.type->stage == Stage::Renderer &&
            std::ranges::count(module.type->parameters, "pixels", &Parameter::name) > 0) {
            widest = std::max(widest,
                              std::min(extremes_of(module, "pixels", effect.parameters).max, 1e4));
        }
    });
    return static_cast<float>(footprint + widest / 2);
}

float share_at(const Box& bounds, const glm::vec3& eye, float thin_beyond) {
    constexpr float least = 1.0F / 64;
    const float distance = glm::distance(eye, glm::clamp(eye, bounds.least, bounds.most));
    return thin_beyond > 0 && distance > thin_beyond
               ? std::max(thin_beyond * thin_beyond / (distance * distance), least)
               : 1;
}

} // namespace

Diagnostics Troupe::located(Diagnostics faults) const {
    return in_file(script_.name ? script_.files.path_of(*script_.name).string()
                                : "the effect in memory",
                   std::move(faults));
}

Result<Effect> Troupe::read() {
    return (script_.name ? script_.files.read(*script_.name, limits::file_bytes) : script_.text)
        .and_then([&](const std::string& text) { return parse_effect(text, script_.files); })
        .and_then([&](Effect effect) -> Result<Effect> {
            Diagnostics faults = check_assets(effect, assets_);
            return faults.empty() ? Result<Effect>{std::move(effect)} : fail(std::move(faults));
        });
}

std::vector<std::filesystem::file_time_type> Troupe::file_times() const {
    std::vector times{script_.files.time_of(script_.name.value_or(""))};
    for (const ModuleTypePtr& type : effect_.module_files) {
        times.push_back(script_.files.time_of(type->file));
    }
    return times;
}

Result<std::unique_ptr<Troupe>> Troupe::load(gl::Device& device, Script script) {
    auto troupe = std::make_unique<Troupe>(std::move(script));
    ParticleRenderer blank{device, DrawPath::Auto};
    blank.among_solids = true;
    auto player = troupe->read().and_then([&](Effect effect) {
        troupe->effect_ = std::move(effect);
        return Player::create(device, troupe->effect_, troupe->assets_, blank,
                              troupe->script_.consent);
    });
    if (!player) {
        return fail(troupe->located(player.error()));
    }
    troupe->read_at_ = troupe->file_times();
    troupe->player_ = std::move(*player);
    troupe->observer_.emplace(*troupe->player_);
    return troupe;
}

Result<bool> Troupe::refresh() {
    const bool assets_changed = assets_.forget_changed();
    if (std::exchange(read_at_, file_times()) == file_times() && !assets_changed) {
        return false;
    }
    return read()
        .and_then([&](Effect effect) {
            return player_->apply(effect, assets_, script_.consent).map([&] {
                effect_ = std::move(effect);
                read_at_ = file_times();
                observer_->prepare();
                return true;
            });
        })
        .map_error([&](const Diagnostics& faults) { return located(faults); });
}

Troupe::Member& Troupe::add(std::uint64_t handle, std::optional<std::uint32_t> seed,
                            const glm::mat4& place) {
    const InstanceId id = simulation().add_instance(seed, place);
    handles_[simulation().instance(id).serial] = handle;
    return members_[handle] = {.handle = handle, .id = id, .place = place, .destination = place};
}

void Troupe::remove(const Member& member) {
    handles_.erase(simulation().instance(member.id).serial);
    simulation().remove_instance(member.id);
    members_.erase(std::uint64_t{member.handle});
    lamps_.resize(members_.empty() ? 0 : lamps_.size());
}

Troupe::Member* Troupe::find(std::uint64_t handle) {
    const auto found = members_.find(handle);
    return found != members_.end() ? &found->second : nullptr;
}

void Troupe::move(Member& member, const glm::mat4& place) {
    // No steady move leads to a mirror image.
    if ((glm::determinant(place) < 0) != (glm::determinant(member.place) < 0)) {
        teleport(member, place);
    }
    member.destination = place;
}

void Troupe::teleport(Member& member, const glm::mat4& place) {
    member.place = member.destination = place;
    simulation().teleport(member.id, place);
}

void Troupe::call(Member& member, Call firing) {
    simulation().call(member.id, std::move(firing));
    member.finished = false;
}

void Troupe::seek(Member& member, double seconds) {
    Simulation& playing = simulation();
    const double steps = playing.effect().prewarm + seconds * effect_.step_rate;
    if (const Instance& instance = playing.instance(member.id);
        instance.stopped || Clock{steps}.due_tick() < instance.tick) {
        playing.restart(member.id);
        member.finished = false;
    }
    teleport(member, member.destination);
    playing.set_heard(member.id, false);
    playing.play_to(member.id, steps);
    playing.set_heard(member.id, true);
}

void Troupe::advance(double seconds) {
    for (auto& [handle, member] : members_) {
        const Instance& instance = simulation().instance(member.id);
        if (instance.warming()) {
            teleport(member, member.destination);
        } else if (seconds > 0) {
            const double now = instance.clock.playhead;
            simulation().set_route(member.id,
                                   route_between(std::exchange(member.place, member.destination),
                                                 member.destination,
                                                 {now, now + seconds * effect_.step_rate}));
        }
    }
    if (!members_.empty()) {
        simulation().advance(seconds);
        observer_->ask();
    }
}

void Troupe::listen(std::deque<Happening>& happenings) {
    for (const Report& report : observer_->collect()) {
        take(report, happenings);
    }
}

void Troupe::take(const Report& report, std::deque<Happening>& happenings) {
    const auto member_of = [&](const std::optional<Report::Entry>& entry) {
        const auto handle = entry ? handles_.find(entry->serial) : handles_.end();
        return handle != handles_.end() ? find(handle->second) : nullptr;
    };
    lamps_ = members_.empty() ? std::vector<Lamp>{} : report.lamps;
    for (const Letter& letter : report.letters) {
        if (const Member* member =
                member_of(report.instances.at(static_cast<std::size_t>(letter.instance)))) {
            happenings.push_back(
                {member->handle, member->user, report.effect->triggers.at(letter.trigger), letter});
        }
    }
    for (const std::optional<Report::Entry>& entry : report.instances) {
        Member* member = member_of(entry);
        if (member == nullptr) {
            continue;
        }
        member->known = entry;
        if (entry->births_over && entry->status.alive == 0 && !entry->status.triggers_waiting &&
            entry->revision == simulation().instance(member->id).revision &&
            !std::exchange(member->finished, true)) {
            Happening& end = happenings.emplace_back(
                Happening{.instance = member->handle, .user = member->user, .finished = true});
            end.letter.position = member->place[3];
            if (member->leaves_when_finished) {
                remove(*member);
            }
        }
    }
}

/// What was measured, and all that its particles can have reached since.
Box Troupe::bounds_now(const Member& member) {
    constexpr Box everywhere{glm::vec3{-1e15F}, glm::vec3{1e15F}};
    const Instance& instance = simulation().instance(member.id);
    if (!member.known || member.known->revision != instance.revision) {
        return everywhere;
    }
    const auto& [bounds, fastest, alive, dropped, waiting] = member.known->status;
    const auto since = static_cast<float>(
        std::abs(instance.clock.playhead - member.known->playhead) / effect_.step_rate);
    if (bounds.empty()) {
        return since > 0 ? everywhere : bounds;
    }
    // A volume spreads into the cells around it, and particles grow and gather speed.
    constexpr float spreading = 0.04F;
    constexpr float growth_a_second = 8;
    return bounds.widened(glm::length(bounds.size()) * (spreading + growth_a_second * since) +
                          2 * fastest * since +
                          glm::distance(member.known->origin, glm::vec3{instance.transform[3]}));
}

bool Troupe::cull(const View& view, glm::ivec2 size, float thin_beyond) {
    std::vector<Box> boxes;
    boxes.reserve(members_.size());
    for (const auto& [handle, member] : members_) {
        boxes.push_back(bounds_now(member));
    }
    tree_.update(boxes);
    const std::vector<std::size_t> seen =
        tree_.within({view.world_to_clip, pixel_margin(effect_) / glm::vec2{size}});
    std::vector<bool> in_view(boxes.size());
    std::ranges::for_each(seen, [&](std::size_t index) { in_view[index] = true; });

    const glm::vec3 eye = view.camera_to_world[3];
    for (std::size_t index = 0; auto& [handle, member] : members_) {
        member.drawn = in_view[index++] && !simulation().instance(member.id).warming();
        const bool measured = member.known && !member.known->status.bounds.empty();
        const Box near =
            measured ? member.known->status.bounds : Box{member.place[3], member.place[3]};
        simulation().set_share(member.id, member.drawn ? share_at(near, eye, thin_beyond) : 0);
    }
    return !seen.empty();
}

} // namespace mote
