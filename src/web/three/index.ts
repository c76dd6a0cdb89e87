export { EffectObject, type EffectObjectEventMap, type EffectObjectOptions } from "./effect_object.js";
export { MoteRenderer } from "./mote_renderer.js";
