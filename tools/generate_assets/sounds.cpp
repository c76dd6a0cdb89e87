#include "generate_assets/generators.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace mote {
namespace {

constexpr double sample_period = 1.0 / sound_sample_rate;
constexpr double radians_per_cycle = 2 * std::numbers::pi;

/// Uniform from -1 to 1. The standard's distributions differ between libraries, so it uses none.
struct WhiteNoise {
    std::minstd_rand engine;

    explicit WhiteNoise(unsigned seed) : engine(seed) {}
    double operator()() { return 2 * static_cast<double>(engine()) / std::minstd_rand::max() - 1; }
};

/// A sine whose frequency may change from one sample to the next.
struct Oscillator {
    double phase = 0;

    double operator()(double hertz) {
        phase += radians_per_cycle * hertz * sample_period;
        return std::sin(phase);
    }
};

/// A state-variable filter, which stays stable while its frequency sweeps.
struct BandPass {
    double quality = 1;
    double band_state = 0;
    double low_state = 0;

    double operator()(double input, double hertz) {
        const double gain = std::tan(std::numbers::pi * hertz * sample_period);
        const double band =
            (band_state + gain * (input - low_state)) / (1 + gain * (gain + 1 / quality));
        band_state = 2 * band - band_state;
        low_state += 2 * gain * band;
        return band / quality;
    }
};

/// Moves from one frequency to another at a steady rate in pitch.
double glide(double from, double to, double along) {
    return from * std::pow(to / from, along);
}

/// An envelope that is silent before time 0, and then rises and dies away.
double attack_decay(double time, double attack, double decay) {
    return time > 0 ? glm::smoothstep(0.0, attack, time) * std::exp(-time / decay) : 0;
}

/// Samples `voice(seconds)` in order, removes DC, fades both ends and normalizes to -3 dBFS.
template <class Voice>
Samples synthesize(double duration, double fade_out, Voice voice) {
    constexpr double fade_in = 0.001;
    constexpr double dc_cutoff = 20;
    Samples samples(static_cast<std::size_t>(std::lround(duration * sound_sample_rate)));
    double time = 0;
    double offset = 0;
    double peak = 0;
    for (double& sample : samples) {
        const double raw = voice(time);
        offset += (raw - offset) * radians_per_cycle * dc_cutoff * sample_period;
        sample = (raw - offset) * glm::smoothstep(0.0, fade_in, time) *
                 glm::smoothstep(0.0, fade_out, duration - time);
        peak = std::max(peak, std::abs(sample));
        time += sample_period;
    }
    const double gain = std::pow(10, -3.0 / 20) / peak;
    std::ranges::for_each(samples, [gain](double& sample) { sample *= gain; });
    return samples;
}

/// Detuned pairs of harmonics that rise two octaves, with a quickening tremolo.
Samples charge_sound() {
    constexpr double duration = 1.2;
    std::array<std::array<Oscillator, 2>, 8> harmonics{};
    Oscillator tremolo;
    WhiteNoise noise{101};
    BandPass hiss{5};
    return synthesize(duration, 0.07, [&](double time) {
        const double along = time / duration;
        const double pitch = glide(80, 320, std::pow(along, 1.4));
        double hum = 0;
        for (double number = 1; auto& [in_tune, sharp] : harmonics) {
            const double level = std::pow(number, along - 1.9); // It brightens as it rises.
            hum += level * (in_tune(number * pitch) + 0.25 * sharp(number * pitch * 1.015));
            ++number;
        }
        const double air = 2 * along * hiss(noise(), glide(700, 5000, along));
        const double swell = glm::smoothstep(0.0, 0.1, time) * glm::mix(0.2, 1.0, along);
        return swell * (hum + air) * (1 + 0.22 * tremolo(glide(6, 26, along)));
    });
}

/// Noise whose pitch and level peak as the blade passes.
Samples whoosh_sound() {
    WhiteNoise noise{202};
    BandPass body{1.5};
    BandPass smoothing{1};
    BandPass whistle{9};
    return synthesize(0.35, 0.06, [&](double time) {
        const double from_peak = time - 0.12;
        const double nearness = std::exp(-std::pow(from_peak / (from_peak < 0 ? 0.055 : 0.1), 2));
        const double pitch = glide(260, 1200, nearness);
        const double rush = smoothing(body(noise(), pitch), pitch);
        const double edge = whistle(noise(), 2.1 * pitch);
        // Saturation evens out the noise's peaks.
        return nearness * std::tanh(4 * rush + 2.4 * edge);
    });
}

/// A falling sine and a rumble under a short burst of bright noise, saturated together.
Samples impact_sound() {
    WhiteNoise noise{303};
    Oscillator boom;
    BandPass crack{0.7};
    BandPass debris{1};
    BandPass rumble{1};
    BandPass smoothing{0.7};
    return synthesize(0.7, 0.2, [&](double time) {
        const double white = noise();
        const double pitch = 46 + 120 * std::exp(-time / 0.04);
        return std::tanh(1.3 * attack_decay(time, 0.004, 0.17) * boom(pitch) +
                         3.0 * attack_decay(time, 0.001, 0.016) * crack(white, 2800) +
                         1.6 * attack_decay(time, 0.003, 0.07) * debris(white, 650) +
                         5.0 * attack_decay(time, 0.02, 0.2) * smoothing(rumble(white, 130), 130));
    });
}

/// Chimes on a pentatonic scale that climb and thin out, over a faint hiss.
Samples shimmer_sound() {
    struct Chime {
        double start;
        double hertz;
        double level;
    };
    constexpr std::array scale{1568, 1760, 2093, 2349, 2637, 3136,
                               3520, 4186, 4699, 5274, 6272, 7040};
    constexpr int chime_count = 36;
    WhiteNoise noise{404};
    std::vector<Chime> chimes;
    for (int i = 0; i < chime_count; ++i) {
        const double along = static_cast<double>(i) / chime_count;
        const auto note = static_cast<std::size_t>(3 + 6 * along + 3 * noise());
        const double hertz = scale.at(note) * (1 + 0.003 * noise());
        chimes.push_back({0.72 * std::pow(along, 1.5), hertz, 1 - 0.75 * along});
    }
    BandPass hiss{2.5};
    return synthesize(1, 0.2, [&](double time) {
        double sum = 0.5 * attack_decay(time, 0.08, 0.3) * hiss(noise(), 7500);
        for (const auto& [start, hertz, level] : chimes) {
            const double age = time - start;
            sum +=
                level * attack_decay(age, 0.003, 0.11) * std::sin(radians_per_cycle * hertz * age);
        }
        return sum;
    });
}

} // namespace

ByName<Samples> generate_sounds() {
    return {{"charge", charge_sound()},
            {"whoosh", whoosh_sound()},
            {"impact", impact_sound()},
            {"shimmer", shimmer_sound()}};
}

} // namespace mote
