#include "export/engines/motion.hpp"

#include "core/turns.hpp"
#include "export/engines/probe.hpp"

#include <fmt/core.h>

#include <numeric>

namespace mote {
namespace {

class MotionReader {
public:
    MotionReader(Reading& reading, const Abilities& abilities, Spray& spray)
        : reading_(reading), abilities_(abilities), spray_(spray) {}

    /// What the engine will run, and what ends a life early.
    std::vector<Module> flown;
    bool fits_force = false;

    void read_start() {
        const Emitter& emitter = reading_.emitter;
        for (const Module* module : {&emitter.placement, &emitter.shape, &emitter.initial}) {
            take_whole(*module);
        }
        if (emitter.placement.sets("path") ||
            std::get<Quantity>(emitter.placement["position"]).varies() ||
            std::get<Quantity>(emitter.placement["rotation"]).varies()) {
            reading_.approximate(emitter.placement,
                                 "it does not move, but emits from all of its way at once");
        }
        if (emitter.shape.type != find_module_type("point")) {
            reading_.approximate(emitter.shape, spray_.launch.jet
                                                    ? "it is so small that it becomes a point"
                                                    : fmt::format("it becomes {} points",
                                                                  spray_.launch.samples.size()));
        }
        for (const char* key : {"lifetime", "speed", "size", "velocity", "spread"}) {
            const auto& value = std::get<Quantity>(emitter.initial[key]);
            const bool ranged =
                key != std::string_view{"velocity"} && key != std::string_view{"spread"};
            if (value.varies() &&
                (!ranged || value.distribution != Distribution::Uniform || value.has_curve())) {
                reading_.approximate(emitter.initial,
                                     fmt::format("{} is fitted with an even range", key));
            }
        }
        if (std::get<Quantity>(emitter.initial["color"]).varies() ||
            emitter.shape.type->id == "image") {
            reading_.approximate(emitter.initial, "color varies, and becomes its mean");
        }
        reading_.take(emitter.inherit);
        if (abilities_.inherits_velocity && spray_.parent &&
            emitter.inherit["velocity"] == Value{Quantity::constant(1)}) {
            spray_.inherits_velocity = reading_.number(emitter.inherit, "velocity") > 0;
        }
    }

    void read_forces() {
        const auto per_mass = [&](double amount) {
            return amount / reading_.number(reading_.emitter.initial, "mass");
        };
        each("gravity", [&](const Module& module) {
            spray_.acceleration += glm::dvec3{reading_.vector(module, "acceleration")};
        });
        each("push", [&](const Module& module) {
            spray_.acceleration += glm::dvec3{reading_.vector(module, "force")} * per_mass(1);
        });
        each("drag",
             [&](const Module& module) { spray_.drag += reading_.number(module, "coefficient"); });
        each("wind", [&](const Module& module) {
            const double rate = per_mass(reading_.number(module, "coupling"));
            spray_.drag += rate;
            spray_.acceleration += rate * glm::dvec3{reading_.vector(module, "velocity")};
        });
        constexpr std::array<std::string_view, 3> only_fitted{"buoyancy", "current",
                                                              "quadratic_drag"};
        for (const std::string_view type : only_fitted) {
            each(type, [](const Module& /*module*/) {});
        }
        for (const Module* module : taken_) {
            if (module->any_quantity(
                    [](const Quantity& one) { return one.is_expression() || one.has_curve(); }) ||
                module->sets("volume") || std::ranges::count(only_fitted, module->type->id) > 0) {
                take_whole(*module);
                reading_.approximate(*module,
                                     "it becomes the steady force that moves the particles as far");
                fits_force = true;
            }
        }
        if (abilities_.attractors) {
            each("attractor", [&](const Module& module) {
                spray_.attractors.push_back(
                    {reading_.vector(module, "position"), reading_.number(module, "strength")});
                reading_.approximate(module, "it is not softened at its centre");
            });
        }
        if (abilities_.turbulence) {
            each("curl_noise", [&](const Module& module) {
                spray_.turbulence.push_back({reading_.number(module, "strength"),
                                             reading_.number(module, "scale"),
                                             reading_.number(module, "evolution"),
                                             static_cast<int>(reading_.number(module, "octaves"))});
                reading_.approximate(module, "it becomes the engine's own noise");
            });
        }
    }

    void read_colliders() {
        const auto rules = [&](const Module& module) {
            spray_.bounce = reading_.number(module, "bounce");
            spray_.friction = reading_.number(module, "friction");
            spray_.dies_on_hit = reading_.text(module, "on_hit") == "die";
            reading_.approximate(module, "it becomes a box that all colliding particles meet, with "
                                         "the engine's own friction");
        };
        each("plane_collider", [&](const Module& module) {
            constexpr glm::dvec3 slab{1000, 10, 1000};
            const glm::dmat3 axes = turn_toward(reading_.vector(module, "normal"));
            spray_.colliders.push_back(
                {glm::dvec3{reading_.vector(module, "position")} - axes[1] * slab.y / 2.0, axes,
                 slab});
            rules(module);
        });
        each("box_collider", [&](const Module& module) {
            spray_.colliders.push_back({reading_.vector(module, "position"),
                                        turn_of(reading_.vector(module, "rotation")),
                                        reading_.vector(module, "size")});
            rules(module);
        });
    }

    /// A top-level emitter's particles can at least end where they would have hit or been killed.
    void read_endings() {
        for (const ModuleTypePtr& type : module_catalogue()) {
            const bool hits = type->stage == Stage::Collider && !abilities_.colliders;
            if (hits || (type->stage == Stage::Extinction && type->id != "kill_faint")) {
                each(type->id, [&](const Module& module) {
                    take_whole(module);
                    reading_.approximate(
                        module, hits ? "nothing collides: lifetimes are cut to about the first hit"
                                     : "lifetimes are cut to about when it kills");
                    if (hits) {
                        flown.back()["on_hit"] = std::string{"die"};
                    }
                });
            }
        }
    }

private:
    void take_whole(const Module& module) {
        for (const Parameter& parameter : module.type->parameters) {
            reading_.take(module, {parameter.name});
        }
    }

    template <class Read>
    void each(std::string_view type, const Read& read) {
        for (const Module* module : reading_.take_all(type)) {
            flown.push_back(*module);
            taken_.push_back(module);
            read(*module);
        }
    }

    Reading& reading_;
    const Abilities& abilities_;
    Spray& spray_;
    std::vector<const Module*> taken_;
};

} // namespace

double read_motion(Job& job, Reading& reading, const Abilities& abilities, Spray& spray) {
    spray.launch = measure_launch(job, reading.emitter);
    MotionReader reader{reading, abilities, spray};
    reader.read_start();
    reader.read_forces();
    if (!spray.parent) {
        reader.read_endings();
    }
    // The flight is measured without the engine's colliders, which a child would meet in the wrong
    // place.
    const Flight flight = measure_flight(job, reading.emitter, reader.flown, spray.launch);
    if (abilities.colliders) {
        reader.read_colliders();
    }
    if (reader.fits_force && spray.attractors.empty() && flight.seconds > 0) {
        const double drag = std::max(spray.drag, 1e-4);
        const double coasting = -std::expm1(-drag * flight.seconds) / drag;
        spray.acceleration = (flight.moved - spray.launch.mean_velocity * coasting) * drag /
                             (flight.seconds - coasting);
    }
    spray.mean_speed = flight.mean_speed;
    spray.bounds = flight.bounds;
    const Range whole = std::exchange(spray.launch.lifetime, flight.lifetime);
    return (flight.lifetime.min + flight.lifetime.max) / std::max(whole.min + whole.max, 1e-9);
}

} // namespace mote
