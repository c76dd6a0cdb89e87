#include "export/baking/flipbook_baker.hpp"

#include "effect/analysis/activity.hpp"
#include "effect/analysis/character_use.hpp"
#include "export/baking/camera_fit.hpp"
#include "export/baking/pixel_art.hpp"
#include "export/writers/image_operations.hpp"

#include <algorithm>

namespace mote {
namespace {

constexpr double max_tail = 30;

/// How the effect is played for a flipbook.
struct Plan {
    Effect effect;
    std::vector<double> time_offsets{0};
    double start = 0;
    double length = 0;
    bool cross_fades = false;
};

bool is_one_time_burst(const Module& module) {
    return module.has(Trait::Burst) && module.get(keys::burst::once);
}

bool is_animated_by_clip(const Effect& effect) {
    return effect.character.clip && character_use_of(effect).any();
}

/// Returns whether every part of the effect's schedule is like every other.
bool is_steady(const Effect& effect) {
    return loops_steadily(effect) && !is_animated_by_clip(effect) &&
           std::ranges::all_of(effect.emitters, [](const Emitter& emitter) {
               bool steady = !emitter.duration && !emitter.placement.sets(keys::placement::path);
               for_each_module(emitter, [&](const Module& module) {
                   steady &= !module.any_quantity(
                                 [](const Quantity& one) { return one.follows_schedule(); }) &&
                             (module.type->stage > Stage::Inherit ||
                              module.type->stage == Stage::Placement ||
                              !module.any_quantity(
                                  [](const Quantity& one) { return one.changes_over_time(); })) &&
                             (!module.type->births ||
                              module.type->births->per != BirthRule::Per::Schedule ||
                              is_one_time_burst(module));
               });
               return steady && !emitter.placement.get(keys::placement::position).varies() &&
                      !emitter.placement.get(keys::placement::rotation).varies();
           });
}

/// Returns the time of the last death among emitters whose particles live no longer than
/// `max_lifetime`.
double last_death(const Effect& effect, double max_lifetime = 1e9) {
    double end = 0;
    for (const auto& [id, activity] : activity_of(effect)) {
        end = std::max(end, activity.lifetime.max <= max_lifetime ? activity.end() : 0);
    }
    return end;
}

bool has_one_time_bursts(const Effect& effect) {
    bool found = false;
    for_each_module_in(effect, [&](const Module& module) { found |= is_one_time_burst(module); });
    return found;
}

/// The best loop is one run of the spawn schedule, overlaid with a copy of itself for each loop
/// length that it outlasts, because every particle then lives its whole life. Where that would
/// repeat a one-time burst or cut the schedule, two parts of the unchanged effect are cross-faded
/// instead.
Plan plan_for(const Effect& effect, const FlipbookExport& settings, bool seamless) {
    constexpr double steady_length = 2;
    constexpr double max_copies = 64;
    Plan plan{effect};
    const bool steady = is_steady(effect);
    const bool loops = loops_steadily(effect);
    const bool scripted = !effect.states.empty() || !effect.preview_track.empty();
    plan.length =
        settings.length.value_or(steady ? std::min(effect.duration, steady_length)
                                 : loops || (seamless && !scripted) ? effect.duration
                                                                    : preview_duration(effect));
    const double tail =
        std::min(std::max(last_death(effect, max_tail) - effect.duration, 0.0), max_tail);
    plan.start = settings.start.value_or(loops ? effect.duration * std::ceil(tail / effect.duration)
                                               : 1 / effect.step_rate);
    if (!seamless) {
        return plan;
    }
    Effect run = effect;
    run.loop = false;
    run.prewarm = 0;
    run.duration = plan.length;
    const double copies = std::ceil(last_death(run) / plan.length);
    plan.cross_fades = scripted || (!steady && plan.length != effect.duration) ||
                       (effect.loop && has_one_time_bursts(effect)) || copies > max_copies;
    if (!plan.cross_fades) {
        plan.effect = std::move(run);
        plan.start = std::fmod(settings.start.value_or(0), plan.length);
        // A start time within the run brings the next run's particles into the loop.
        plan.time_offsets.assign(plan.start > 0 ? 1 : 0, -plan.length);
        for (double copy = 0; copy < std::max(copies, 1.0); ++copy) {
            plan.time_offsets.push_back(copy * plan.length);
        }
    }
    return plan;
}

void add_scaled(Image& sum, const Image& more, float weight) {
    for (std::size_t i = 0; i < sum.pixels.size(); ++i) {
        sum.pixels[i] += more.pixels[i] * weight;
    }
}

/// Fades the frame's edges, so that a glow that extends beyond them does not end in a straight
/// line.
void fade_edges(Image& image, float width) {
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::vec2 at = glm::vec2{x, y} / glm::vec2{image.size - 1};
            const glm::vec2 inside = glm::smoothstep(0.0F, width, glm::min(at, 1.0F - at));
            image[{x, y}] *= inside.x * inside.y;
        }
    }
}

Image to_cells_per_frame(double frame_seconds, Image motion) {
    const glm::vec2 scale = static_cast<float>(frame_seconds) / glm::vec2{motion.size};
    for (glm::vec4& pixel : motion.pixels) {
        pixel = {glm::vec2{pixel} * scale, 0, pixel.z};
    }
    return unpremultiplied(motion, 1e-3F);
}

} // namespace

int columns_for(std::size_t frames) {
    return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(frames))));
}

BakedFlipbook bake_flipbook(ExportJob& job, const FlipbookExport& settings,
                            const std::set<std::string>& hidden) {
    using Seam = FlipbookExport::Seam;
    const bool seamless = settings.seamless == Seam::Auto ? loops_steadily(job.effect)
                                                          : settings.seamless == Seam::On;
    const PixelArtFilter pixel_art{settings.palette, settings.outline};
    const Plan plan = plan_for(job.effect, settings, seamless);
    const glm::ivec2 size = glm::round(settings.size);
    const bool post_processed = settings.tone_map && settings.format != FlipbookExport::Format::Exr;
    const bool fits = settings.framing == FlipbookExport::Framing::Fit;
    ExportPlayback playback{job, plan.effect, plan.time_offsets};
    playback.hidden = hidden;

    BakedFlipbook flipbook{std::vector(settings.frames, blank_image(size)),
                           {},
                           job.effect.camera,
                           plan.start,
                           plan.length,
                           seamless};
    flipbook.motion.assign(settings.motion_vectors ? settings.frames : 0, blank_image(size));
    const std::uint32_t passes = plan.cross_fades ? 2 : 1;
    const Range outer_phase = std::exchange(
        job.phase, {job.phase.min, std::lerp(job.phase.min, job.phase.max, fits ? 0.5 : 0)});
    const float margin = post_processed ? 0.1F : 0.04F;
    bool cut = false;
    if (fits) {
        const CameraFit fit =
            fit_camera(job, playback, {plan.start, plan.start + passes * plan.length},
                       passes * settings.frames, size, margin);
        cut = fit.cuts_outliers || post_processed;
        flipbook.camera = fit.camera;
        flipbook.length = settings.length || seamless || loops_steadily(job.effect)
                              ? flipbook.length
                              : fit.last_visible - flipbook.start;
    }

    job.phase = {job.phase.max, outer_phase.max};
    for (std::uint32_t index = 0; index < passes * settings.frames; ++index) {
        job.progress(index / (1.0 * passes * settings.frames));
        const std::uint32_t frame = index % settings.frames;
        const float along = static_cast<float>(frame) / static_cast<float>(settings.frames);
        const float weight = !plan.cross_fades ? 1 : index == frame ? along : 1 - along;
        playback.seek(flipbook.start + index * flipbook.frame_seconds());
        add_scaled(flipbook.frames[frame], playback.image(flipbook.camera, size, post_processed),
                   weight);
        if (settings.motion_vectors) {
            add_scaled(flipbook.motion[frame], playback.motion(flipbook.camera, size), weight);
        }
        if (index + settings.frames >= passes * settings.frames) {
            if (cut) {
                fade_edges(flipbook.frames[frame], margin);
            }
            flipbook.frames[frame] = pixel_art(std::move(flipbook.frames[frame]));
            job.show(flipbook.frames[frame], flipbook.frame_seconds());
        }
    }
    playback.add_limit_warnings();
    std::ranges::transform(flipbook.motion, flipbook.motion.begin(),
                           std::bind_front(to_cells_per_frame, flipbook.frame_seconds()));
    job.phase = outer_phase;
    add_baking_warnings(job, hidden);
    if (plan.cross_fades) {
        job.warnings.push_back(
            {ExportWarning::Kind::Approximated, "", "",
             "the loop is closed by a cross-fade, because of a once burst, states, "
             "a preview track, long lives, or a length that cuts the schedule"});
    }
    return flipbook;
}

} // namespace mote
