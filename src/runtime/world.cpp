#include "runtime/world.hpp"

#include <algorithm>
#include <random>

namespace mote {

World::World(std::unique_ptr<gl::Device> device)
    : device_(std::move(device)), frame_(*device_), scene_(std::make_shared<SceneDepth>(*device_)),
      // Far from any other world's, so that a handle that strays is refused.
      last_handle_(std::uint64_t{std::random_device{}() >> 1U} << 32U) {
    static_cast<void>(canvas_of({1, 1})); // So that its programs are not compiled in a frame.
}

Result<std::uint64_t> World::load(Script script, std::size_t instances) {
    return Troupe::load(*device_, std::move(script)).map([&](std::unique_ptr<Troupe> troupe) {
        troupe->simulation().set_scene(scene_);
        troupe->simulation().reserve_instances(instances);
        return troupes_.emplace(new_handle(), std::move(troupe)).first->first;
    });
}

Troupe* World::find_troupe(std::uint64_t effect) {
    const auto found = troupes_.find(effect);
    return found != troupes_.end() ? found->second.get() : nullptr;
}

std::pair<Troupe*, Troupe::Member*> World::find_member(std::uint64_t instance) {
    for (const auto& [handle, troupe] : troupes_) {
        if (Troupe::Member* member = troupe->find(instance)) {
            return {troupe.get(), member};
        }
    }
    return {};
}

void World::listen() {
    for (const auto& [handle, troupe] : troupes_) {
        troupe->listen(happenings_);
    }
    // A game that takes no events must not run out of memory for that.
    constexpr std::ptrdiff_t most_kept = 1 << 16;
    happenings_.erase(happenings_.begin(),
                      happenings_.end() - std::min(std::ssize(happenings_), most_kept));
}

void World::update(double seconds) {
    for (const auto& [handle, troupe] : troupes_) {
        troupe->advance(seconds);
    }
    listen();
}

const Canvas& World::canvas_of(glm::ivec2 size) {
    constexpr std::size_t most_sizes = 3;
    const auto found = std::ranges::find(canvases_, size, &Canvas::size);
    if (found != canvases_.end()) {
        canvases_.splice(canvases_.begin(), canvases_, found);
    } else {
        if (canvases_.size() == most_sizes) {
            canvases_.pop_back();
        }
        canvases_.emplace_front(*device_, size);
    }
    return canvases_.front();
}

void World::keep_scene(const Canvas& canvas, const View& view) {
    if (scene_->metres.size() != canvas.size()) {
        scene_->metres = gl::Texture{*device_, gl::Pixel::Depth, canvas.size()};
    }
    scene_->metres.copy_from(canvas.depth());
    scene_->world_to_clip = view.world_to_clip;
    scene_->camera_to_world = view.camera_to_world;
}

void World::draw(const HostView& host) {
    listen();
    const Canvas& canvas = canvas_of(host.window.size);
    canvas.begin();
    std::list<Shot> shots;
    std::vector<Stroke> strokes;
    bool wants_scene = false;
    for (const auto& [handle, troupe] : troupes_) {
        wants_scene |= host.collides && std::ranges::any_of(troupe->simulation().effect().emitters,
                                                            &CompiledEmitter::hits_scene);
        if (!troupe->empty()) {
            const bool seen = troupe->cull(host.view, host.window.size, host.thin_beyond);
            // Its lamps shine even from out of view.
            const std::vector<Stroke> own = troupe->player().renderer().strokes(
                shots.emplace_back(Shot{troupe->simulation(), host.view, canvas}),
                {host.sky.value_or(troupe->effect().stage)});
            strokes.insert(strokes.end(), own.begin(), seen ? own.end() : own.begin());
        }
    }
    if (host.depth && (wants_scene || !strokes.empty())) {
        frame_.take_depth(*host.depth, host.window, canvas);
    }
    if (host.depth && wants_scene) {
        keep_scene(canvas, host.view);
    }
    if (!strokes.empty()) {
        frame_.take_light(host.window, canvas);
        paint(std::move(strokes), canvas);
        frame_.put_light(canvas, host.window);
    }
}

void World::develop(const gl::Window& light, const gl::Window& picture, const Post& post) {
    const Canvas& canvas = canvas_of(light.size);
    canvas.begin();
    frame_.take_light(light, canvas);
    frame_.put(canvas.develop(post).texture(), picture);
}

const Happening* World::next_happening() {
    if (happenings_.empty()) {
        return nullptr;
    }
    taken_ = std::move(happenings_.front());
    happenings_.pop_front();
    return &taken_;
}

std::vector<Lamp> World::lamps() const {
    const auto brightness = [](const Lamp& lamp) {
        return lamp.intensity.r + lamp.intensity.g + lamp.intensity.b;
    };
    std::vector<Lamp> all;
    for (const auto& [handle, troupe] : troupes_) {
        std::ranges::copy_if(troupe->lamps(), std::back_inserter(all),
                             [&](const Lamp& lamp) { return brightness(lamp) > 0; });
    }
    std::ranges::stable_sort(all, std::greater{}, brightness);
    return all;
}

} // namespace mote
