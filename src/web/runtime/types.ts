// The plain values that the package takes and gives. Lengths are metres, angles radians, and colours linear.

/** Three numbers. */
export type Vector = ArrayLike<number>;
/** 16 numbers, column by column. */
export type Matrix = ArrayLike<number>;

export type Quality = "low" | "medium" | "high" | "ultra";
export type ToneMapping = "film" | "contrast" | "reinhard" | "clip";

export interface MoteOptions {
  /** The package's `mote.wasm`, if it is not beside the script. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
  /** The most seconds that one update plays, so that a stall does not cause another. The default is a quarter. */
  longestUpdate?: number;
}

export interface LoadOptions {
  /** Memory for this many instances is allocated at once. Beyond that, it doubles. */
  reserveInstances?: number;
  /** Runs the code of the effect's own module files. */
  allowModules?: boolean;
  /** Your own textures, by the names that the effect has for them. Export the bundle with `--game-textures`. */
  textures?: Readonly<Record<string, GPUTexture>>;
  /** Passed to each `fetch`. Its `signal` also stops the rest of the load. */
  fetch?: RequestInit;
}

export interface PlayOptions {
  transform?: Matrix;
  /** Without one, the first instance has the effect's seed, and each later one another. */
  seed?: number;
  destroyWhenFinished?: boolean;
}

/** Limits for all effects together. An instance that does not fit sleeps if it loops, and is otherwise killed. */
export interface Budget {
  maxParticles?: number;
  maxInstances?: number;
  /** Looping instances further from the camera sleep, and are hidden. */
  sleepDistance?: number;
  /** Looping instances sleep after this long out of every view. */
  sleepUnseenSeconds?: number;
}

/** From `dispatches` on, these are totals since the start. */
export interface Statistics {
  effects: number;
  instances: number;
  playingInstances: number;
  sleepingInstances: number;
  drawnInstances: number;
  particles: number;
  gpuBytes: number;
  dispatches: number;
  draws: number;
  fullScreenPasses: number;
  barriers: number;
  uploads: number;
  uploadedBytes: number;
  allocatedBytes: number;
  compiledPrograms: number;
  killedInstances: number;
}

export interface PostProcessing {
  /** In stops. */
  exposure: number;
  /** From 0 to 1. */
  bloom: number;
  toneMapping: ToneMapping;
}

export interface Parameter {
  name: string;
  description: string;
  /** The effect's own: a number, a vector of three, or a colour of four. */
  value: number | number[];
  min: number;
  max: number;
}

export interface Sound {
  name: string;
  /** Its path in the bundle, or "". */
  file: string;
  volume: number;
  pitch: number;
}

export interface Bone {
  name: string;
  /** An earlier bone's index, or -1. */
  parent: number;
  /** From the bone's space to the effect's, in the rest pose. */
  rest: number[];
}

export interface EffectInfo {
  name: string;
  duration: number;
  loops: boolean;
  /** What an instance counts as in the budget. */
  peakParticles: number;
  post: PostProcessing;
  parameters: Parameter[];
  triggers: string[];
  states: string[];
  sounds: Sound[];
  bones: Bone[];
  morphTargets: string[];
}

/** The counts, `finished`, `state` and `bounds` are as the GPU last reported, which can be a frame or two ago. */
export interface InstanceInfo {
  /** Since the end of its prewarm. Until then it is negative, and nothing is drawn. */
  seconds: number;
  particles: number;
  /** Spawns that exceeded the capacity. */
  dropped: number;
  finished: boolean;
  /** Whether the last draw found it in view. */
  drawn: boolean;
  asleep: boolean;
  state: string | undefined;
  bounds: { min: number[]; max: number[] } | undefined;
}

export interface Pose {
  /** 16 numbers for each bone, from its own space to the effect's. A bone that is left out follows its parent. */
  bones: ArrayLike<number>;
  /** Which bones those are, if they are not the first ones. */
  boneIndices?: ArrayLike<number>;
  morphWeights?: ArrayLike<number>;
  /** Set this after a cut, so that nothing is emitted along the way. */
  teleport?: boolean;
}

/** A texture, or a rectangle of one from its top left corner. It needs TEXTURE_BINDING and RENDER_ATTACHMENT. */
export type Target = GPUTexture | { texture: GPUTexture; x: number; y: number; width: number; height: number };

/** Each colour is the radiance of white that faces the light. Ambient light comes mostly from above. */
export interface Sky {
  towardSun: Vector;
  sunlight: Vector;
  ambient: Vector;
}

/** At a distance d, white that faces it has a radiance of intensity / (pi * (d^2 + radius^2)). */
export interface Light {
  position: Vector;
  intensity: Vector;
  radius?: number;
  /** It fades to nothing at this distance. */
  range?: number;
  spot?: { direction: Vector; innerAngle: number; outerAngle: number };
}

export type Fog = { color: Vector; start?: number } & (
  { mode: "linear"; end: number } | { mode: "exp" | "exp2"; density: number }
);

export interface View {
  /** It should hold linear light, as "rgba16float" does. */
  target: Target;
  /** It hides particles, and is what scene colliders meet. It needs TEXTURE_BINDING, and may be multisampled. */
  depth?: GPUTexture | undefined;
  worldToCamera: Matrix;
  /** In WebGPU's clip space, with y up and depth from 0 to 1. Depth may be reversed. */
  projection: Matrix;
  /** Set this for a mirror or a map, whose depth is not to be collided with, and whose camera sets no distances. */
  secondary?: boolean;
  /** Instances further away draw fewer particles, and look as bright. */
  thinBeyond?: number;
  /** An instance is drawn if its mask shares a bit with this. The default is all. */
  mask?: number;
  /** The default is each effect's own. */
  sky?: Sky | undefined;
  /** At most 256. Each instance is lit by the 8 that are strongest there. */
  lights?: readonly Light[];
  fog?: Fog | undefined;
  /** The target holds light times this. */
  preExposure?: number;
}
