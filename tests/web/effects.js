// Small effects whose pictures and events are known exactly.

/** One square of light, which lasts. */
export const squareEmitter = {
  space: "local",
  spawn: [{ type: "burst", count: 1, once: true }],
  initial: { lifetime: 1000, size: 1 },
  modules: [
    { type: "size_over_life", scale: { expression: "width" } },
    { type: "color_over_life", color: { expression: "paint" } },
  ],
  renderers: [{ type: "billboard", profile: "square", motion_blur: 0 }],
};

export const square = {
  parameters: { width: { value: 2, min: 0, max: 8, description: "In metres." }, paint: [0.5, 0.25, 0.125, 1] },
  emitters: [squareEmitter],
};

/** It shows a square for a quarter of a second after the trigger "puff". */
export const spell = {
  states: [
    { name: "hold", end: 0 },
    { name: "release", start: 0.1, loop: 0, end: 0 },
  ],
  sounds: [{ name: "bang", file: "builtin:impact", state: "release", section: "start" }],
  emitters: [
    {
      spawn: [{ type: "trigger", name: "puff", count: 3 }],
      initial: { lifetime: 0.25, size: 1 },
      modules: [{ type: "event", trigger: "gone", on: "death" }],
      renderers: [{ type: "billboard", profile: "square" }],
    },
  ],
};

/** A white square that shows the light that falls on it. */
export const lit = {
  emitters: [
    {
      spawn: [{ type: "burst", count: 1, once: true }],
      initial: { lifetime: 1000, size: 2 },
      renderers: [{ type: "billboard", profile: "square", blend: "alpha", lit: 1 }],
    },
  ],
};

/** It needs 160 MB of particles in one buffer. */
export const huge = {
  emitters: [
    {
      spawn: [{ type: "burst", count: 5_000_000, once: true }],
      initial: { lifetime: 9, size: 0.001 },
      renderers: [{ type: "billboard" }],
    },
  ],
};
