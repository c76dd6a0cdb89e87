// The controls for an effect's parameters, triggers and states.
import { element } from "./dom.js";
import type { EffectData, ParameterData } from "./effect_data.js";

export interface InputListener {
  setParameter(name: string, value: number[]): void;
  fireTrigger(name: string): void;
  setState(name: string): void;
}

const toSrgb = (linear: number): number => (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055);
const toLinear = (srgb: number): number => (srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4);

/** Half-typed text and numbers out of range change nothing. */
function numberInput(
  type: "number" | "range",
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (value: number) => void,
): HTMLInputElement {
  const input = element("input", {
    type,
    ariaLabel: label,
    min: String(min),
    max: String(max),
    step: "any",
    required: type === "number",
  });
  input.valueAsNumber = Number(value.toPrecision(4));
  input.addEventListener("input", () => {
    if (input.reportValidity()) {
      set(input.valueAsNumber);
    }
  });
  return input;
}

function sliderInputs(
  { name, value: [value = 0], range, slider }: ParameterData,
  set: (value: number[]) => void,
): HTMLElement[] {
  const change = (other: () => HTMLInputElement) => (number: number) => {
    other().valueAsNumber = Number(number.toPrecision(3));
    set([number, 0, 0, 0]);
  };
  // Without a range of its own, the slider reaches past the value on both sides.
  const ends: [number, number] =
    value < slider[0] || value > slider[1]
      ? [Math.max(Math.min(slider[0], 2 * value), range[0]), Math.min(Math.max(slider[1], 2 * value), range[1])]
      : slider;
  const track: HTMLInputElement = numberInput(
    "range",
    `${name} slider`,
    value,
    ends,
    change(() => box),
  );
  const box: HTMLInputElement = numberInput(
    "number",
    name,
    value,
    range,
    change(() => track),
  );
  return [track, box];
}

function vectorInputs({ name, value, range }: ParameterData, set: (value: number[]) => void): HTMLElement[] {
  const vector = [...value];
  return ["x", "y", "z"].map((axis, index) =>
    numberInput("number", `${name} ${axis}`, vector[index] ?? 0, range, (number) => {
      vector[index] = number;
      set(vector);
    }),
  );
}

/** A colour that is brighter than white is shown as a hue and an intensity. */
function colorInputs({ name, value }: ParameterData, set: (value: number[]) => void): HTMLElement[] {
  let intensity = Math.max(1, ...value.slice(0, 3));
  let hue = value.slice(0, 3).map((channel) => channel / intensity);
  const change = (): void => set([...hue.map((channel) => channel * intensity), value[3] ?? 1]);
  const hex = hue
    .map((channel) =>
      Math.round(255 * toSrgb(channel))
        .toString(16)
        .padStart(2, "0"),
    )
    .join("");
  const picker = element("input", { type: "color", ariaLabel: name, value: `#${hex}` });
  picker.oninput = () => {
    hue = [1, 3, 5].map((at) => toLinear(parseInt(picker.value.slice(at, at + 2), 16) / 255));
    change();
  };
  return [
    picker,
    "×",
    numberInput("number", `${name} intensity`, intensity, [0, 1e6], (number) => {
      intensity = number;
      change();
    }),
  ].map((part) => (typeof part === "string" ? element("span", {}, part) : part));
}

function group(title: string, controls: HTMLElement[], description = ""): HTMLElement[] {
  const note = description ? [element("small", {}, description)] : [];
  return controls.length > 0 ? [element("fieldset", {}, element("legend", {}, title), ...controls, ...note)] : [];
}

export function inputsFor(effect: EffectData, listener: InputListener): HTMLElement[] {
  const buttons = (names: string[], press: (name: string) => void): HTMLElement[] =>
    names.map((name) => element("button", { onclick: () => press(name) }, name));
  return [
    ...group(
      "States",
      buttons(effect.states, (name) => listener.setState(name)),
    ),
    ...group(
      "Triggers",
      buttons(effect.triggers, (name) => listener.fireTrigger(name)),
    ),
    ...effect.parameters.flatMap((parameter) => {
      const inputs =
        parameter.components === 1 ? sliderInputs : parameter.components === 3 ? vectorInputs : colorInputs;
      return group(
        parameter.name,
        inputs(parameter, (value) => listener.setParameter(parameter.name, value)),
        parameter.description,
      );
    }),
  ];
}
