// What src/export/targets/html.cpp writes into the page.
import type { mote_viewer_camera } from "../generated/bindings.js";

export interface ParameterData {
  name: string;
  description: string;
  /** 1 for a number, 3 for a vector, and 4 for a colour. */
  components: number;
  value: number[];
  range: [number, number];
  slider: [number, number];
}

export interface EffectData {
  name: string;
  /** The seconds that it takes to see all of the effect. */
  length: number;
  stepRate: number;
  /** Whether it carries on at the end, instead of starting again. */
  playsOn: boolean;
  camera: mote_viewer_camera;
  parameters: ParameterData[];
  triggers: string[];
  states: string[];
  /** These are data URIs. */
  still: string;
  files: Record<string, string>;
}
