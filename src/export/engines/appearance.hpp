#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/portable_emitter_reader.hpp"

namespace mote {

/// Fills in a portable emitter's sprite, colour, scale and spin. Its particles live for
/// `life_fraction` of the time over which the emitter's curves run.
void read_appearance(ExportJob& job, PortableEmitterReader& reader,
                     const EngineCapabilities& capabilities, double life_fraction,
                     PortableEmitter& portable);

/// Returns a sprite that plays the premultiplied `frames`.
[[nodiscard]] Sprite sprite_of(Frames frames, bool is_data = false,
                               AlphaForm alpha = AlphaForm::Straight);
[[nodiscard]] AlphaForm sheet_alpha_for(const EngineCapabilities& capabilities);
/// Returns whether the frame has colours that 8 bits with straight alpha cannot store.
[[nodiscard]] bool is_brighter_than_white(const Image& frame);
/// Fits a curve to a function, with as few keys as keep the relative error within `tolerance`.
[[nodiscard]] Curve fit_curve(const std::function<glm::dvec4(double)>& value_at,
                              int intervals = 100, double tolerance = 0.04);

/// Loads a renderer's main texture. Six-way lighting becomes a grey picture.
[[nodiscard]] Frames main_texture_of(ExportJob& job, PortableEmitterReader& reader,
                                     const Module& renderer, Alpha alpha);

} // namespace mote
