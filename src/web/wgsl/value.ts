import { lengthOf, nameOf, partOf, scalarOf, withScalar, type ScalarName, type Type } from "./types.js";

/** A WGSL expression. For a SPIR-V pointer it is a reference, and `type` is what that refers to. */
export interface Value {
  code: string;
  type: Type;
}

/** `index` is a number, or the code of one. */
export function part({ code, type }: Value, index: number | string): Value {
  return {
    code: type.kind === "struct" ? `${code}.m${index}` : `${code}[${index}]`,
    type: partOf(type, Number(index)),
  };
}

export function partsOf(value: Value): Value[] {
  return Array.from({ length: lengthOf(value.type) }, (_, index) => part(value, index));
}

export function construct(type: Type, parts: string[]): string {
  return `${nameOf(type)}(${parts.join(", ")})`;
}

/** SPIR-V's integer operations take either sign, and WGSL's do not. */
export function reinterpret({ code, type }: Value, scalar: ScalarName): string {
  return scalarOf(type) === scalar ? code : `bitcast<${nameOf(withScalar(type, scalar))}>(${code})`;
}

export function load(reference: Value): string {
  const { code, type } = reference;
  if (!type.plain) {
    return code;
  }
  return type.kind === "scalar" ? `atomicLoad(&${code})` : construct(type.plain, partsOf(reference).map(load));
}

export function store(reference: Value, value: Value): string {
  if (!reference.type.plain) {
    return `${reference.code} = ${value.code};`;
  }
  return reference.type.kind === "scalar"
    ? `atomicStore(&${reference.code}, ${value.code});`
    : partsOf(reference)
        .map((one, index) => store(one, part(value, index)))
        .join(" ");
}

/** WGSL has no combined image samplers, so each texture that can be filtered has a sampler beside it. */
export function samplerOf({ code, type }: Value): string | undefined {
  return type.kind === "texture" && type.scalar === "f32" ? `${code}_sampler` : undefined;
}
