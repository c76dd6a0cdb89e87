export type { BundleFiles, BundleSource } from "./runtime/bundle.js";
export { Effect } from "./runtime/effect.js";
export { MoteError, type MoteErrorCode } from "./runtime/errors.js";
export { Instance } from "./runtime/instance.js";
export { Mote, type Lamp, type MoteEvent } from "./runtime/mote.js";
export type * from "./runtime/types.js";
export { requestDevice } from "./webgpu/device.js";
