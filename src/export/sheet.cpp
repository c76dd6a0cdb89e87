#include "export/sheet.hpp"

#include "effect/activity.hpp"
#include "export/framing.hpp"
#include "export/pixels.hpp"

#include <algorithm>

namespace mote {
namespace {

constexpr double longest_tail = 30;

/// How the effect is played for a sheet.
struct Plan {
    Effect effect;
    std::vector<double> head_starts{0};
    double start = 0;
    double length = 0;
    bool cross_fades = false;
};

bool is_prop(const Module& module) {
    return module.type == find_module_type("burst") && module.sets("once");
}

/// Whether any stretch of its schedule is like any other.
bool is_steady(const Effect& effect) {
    return effect.loop && std::ranges::all_of(effect.emitters, [](const Emitter& emitter) {
               bool steady = !emitter.duration && !emitter.placement.sets("path");
               for_each_module(emitter, [&](const Module& module) {
                   steady &=
                       !module.any_quantity(
                           [](const Quantity& one) { return one.over_schedule; }) &&
                       (module.type->stage > Stage::Inherit ||
                        module.type->stage == Stage::Placement ||
                        !module.any_quantity(
                            [](const Quantity& one) { return one.has_curve(); })) &&
                       (!module.type->births ||
                        module.type->births->per != BirthRule::Per::Schedule || is_prop(module));
               });
               return steady && !std::get<Quantity>(emitter.placement["position"]).varies() &&
                      !std::get<Quantity>(emitter.placement["rotation"]).varies();
           });
}

/// Of the emitters whose particles live no longer than `longest`.
double last_death(const Effect& effect, double longest = 1e9) {
    double end = 0;
    for (const auto& [id, activity] : activity_of(effect)) {
        end = std::max(end, activity.lifetime.max <= longest ? activity.end() : 0);
    }
    return end;
}

bool has_props(const Effect& effect) {
    bool found = false;
    for_each_module_in(effect, [&](const Module& module) { found |= is_prop(module); });
    return found;
}

/// A loop is best made of one run of births, laid over itself at each length that it outlasts: then
/// every particle lives whole. Where that would repeat a prop or cut the schedule, two stretches of
/// the effect as it is are faded into one another.
Plan plan_for(const Effect& effect, const FlipbookExport& settings, bool seamless) {
    constexpr double steady_length = 2;
    constexpr double most_copies = 64;
    Plan plan{effect};
    const bool steady = is_steady(effect);
    plan.length = settings.length.value_or(steady ? std::min(effect.duration, steady_length)
                                           : effect.loop || seamless ? effect.duration
                                                                     : showing_time(effect));
    const double tail =
        std::min(std::max(last_death(effect, longest_tail) - effect.duration, 0.0), longest_tail);
    plan.start = settings.start.value_or(
        effect.loop ? effect.duration * std::ceil(tail / effect.duration) : 1 / effect.step_rate);
    if (!seamless) {
        return plan;
    }
    Effect run = effect;
    run.loop = false;
    run.prewarm = 0;
    run.duration = plan.length;
    const double copies = std::ceil(last_death(run) / plan.length);
    plan.cross_fades = (!steady && plan.length != effect.duration) ||
                       (effect.loop && has_props(effect)) || copies > most_copies;
    if (!plan.cross_fades) {
        plan.effect = std::move(run);
        plan.start = std::fmod(settings.start.value_or(0), plan.length);
        // A start within the run brings the next run's births into the loop.
        plan.head_starts.assign(plan.start > 0 ? 1 : 0, -plan.length);
        for (double copy = 0; copy < std::max(copies, 1.0); ++copy) {
            plan.head_starts.push_back(copy * plan.length);
        }
    }
    return plan;
}

void add_scaled(Image& sum, const Image& more, float weight) {
    for (std::size_t i = 0; i < sum.pixels.size(); ++i) {
        sum.pixels[i] += more.pixels[i] * weight;
    }
}

/// What reaches beyond the frame, as any glow does, must not end in a straight line.
void fade_edges(Image& image, float width) {
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::vec2 at = glm::vec2{x, y} / glm::vec2{image.size - 1};
            const glm::vec2 inside = glm::smoothstep(0.0F, width, glm::min(at, 1.0F - at));
            image[{x, y}] *= inside.x * inside.y;
        }
    }
}

Image to_cells_a_frame(double frame_seconds, Image motion) {
    const glm::vec2 scale = static_cast<float>(frame_seconds) / glm::vec2{motion.size};
    for (glm::vec4& pixel : motion.pixels) {
        pixel = {glm::vec2{pixel} * scale, 0, pixel.z};
    }
    return unweighted(motion, 1e-3F);
}

} // namespace

int columns_for(std::size_t frames) {
    return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(frames))));
}

BakedSheet bake_sheet(Job& job, const FlipbookExport& settings,
                      const std::set<std::string>& hidden) {
    using Seam = FlipbookExport::Seam;
    const bool seamless =
        settings.seamless == Seam::Auto ? job.effect.loop : settings.seamless == Seam::On;
    const Plan plan = plan_for(job.effect, settings, seamless);
    const glm::ivec2 size = glm::round(settings.size);
    const bool developed = settings.tone_map && settings.format != FlipbookExport::Format::Exr;
    const bool fits = settings.framing == FlipbookExport::Framing::Fit;
    Take take{job, plan.effect, plan.head_starts};
    take.hidden = hidden;

    BakedSheet sheet{std::vector(settings.frames, blank_image(size)),
                     {},
                     job.effect.camera,
                     plan.start,
                     plan.length,
                     seamless};
    sheet.motion.assign(settings.motion_vectors ? settings.frames : 0, blank_image(size));
    const std::uint32_t passes = plan.cross_fades ? 2 : 1;
    const Range whole = std::exchange(
        job.phase, {job.phase.min, std::lerp(job.phase.min, job.phase.max, fits ? 0.5 : 0)});
    const float margin = developed ? 0.1F : 0.04F;
    bool cut = false;
    if (fits) {
        const Fit fit = fit_view(job, take, {plan.start, plan.start + passes * plan.length},
                                 passes * settings.frames, size, margin);
        cut = fit.cuts || developed;
        sheet.camera = fit.camera;
        sheet.length = settings.length || seamless || job.effect.loop ? sheet.length
                                                                      : fit.last_seen - sheet.start;
    }

    job.phase = {job.phase.max, whole.max};
    for (std::uint32_t shot = 0; shot < passes * settings.frames; ++shot) {
        job.progress(shot / (1.0 * passes * settings.frames));
        const std::uint32_t frame = shot % settings.frames;
        const float along = static_cast<float>(frame) / static_cast<float>(settings.frames);
        const float weight = !plan.cross_fades ? 1 : shot == frame ? along : 1 - along;
        take.go_to(sheet.start + shot * sheet.frame_seconds());
        add_scaled(sheet.frames[frame], take.picture(sheet.camera, size, developed), weight);
        if (settings.motion_vectors) {
            add_scaled(sheet.motion[frame], take.motion(sheet.camera, size), weight);
        }
        if (shot + settings.frames >= passes * settings.frames) {
            if (cut) {
                fade_edges(sheet.frames[frame], margin);
            }
            job.show(sheet.frames[frame], sheet.frame_seconds());
        }
    }
    take.note_mishaps();
    std::ranges::transform(sheet.motion, sheet.motion.begin(),
                           std::bind_front(to_cells_a_frame, sheet.frame_seconds()));
    job.phase = whole;
    note_baking_losses(job, hidden);
    if (plan.cross_fades) {
        job.losses.push_back({Loss::Kind::Approximated, "", "",
                              "the loop is closed by a cross-fade, because of a once burst, long "
                              "lives, or a length that cuts the schedule"});
    }
    return sheet;
}

} // namespace mote
