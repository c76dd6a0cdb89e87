import { TranslationError, required } from "./spirv.js";

export type ScalarName = "bool" | "i32" | "u32" | "f32";

export interface Member {
  type: Type;
  offset?: number | undefined;
}

export interface StructType {
  kind: "struct";
  name: string;
  members: Member[];
  /** The stride of the arrays that hold it. */
  size?: number | undefined;
}

export type Type = (
  | { kind: "void" }
  | { kind: "scalar"; scalar: ScalarName; atomic?: true }
  | { kind: "vector"; scalar: ScalarName; length: number }
  | { kind: "matrix"; element: Type; length: number }
  | { kind: "array"; element: Type; length?: number }
  | StructType
  | { kind: "texture"; scalar: ScalarName; arrayed: boolean }
  | { kind: "pointer"; element: Type }
) & {
  /** If the type has atomics in it, the same type without them. */
  plain?: Type;
};

export function nameOf(type: Type): string {
  switch (type.kind) {
    case "void":
      return "";
    case "scalar":
      return type.atomic ? `atomic<${type.scalar}>` : type.scalar;
    case "vector":
      return `vec${type.length}<${type.scalar}>`;
    case "matrix":
      return `mat${type.length}x${lengthOf(type.element)}<f32>`;
    case "array":
      return `array<${nameOf(type.element)}${type.length === undefined ? "" : `, ${type.length}`}>`;
    case "struct":
      return type.name;
    case "texture":
      return `texture_2d${type.arrayed ? "_array" : ""}<${type.scalar}>`;
    case "pointer":
      return `ptr<function, ${nameOf(type.element)}>`;
  }
}

/** Returns how many components, columns, elements or members a type has. */
export function lengthOf(type: Type): number {
  return type.kind === "struct" ? type.members.length : "length" in type ? required(type.length) : 1;
}

export function partOf(type: Type, index: number): Type {
  if (type.kind === "struct") {
    return required(type.members[index]).type;
  }
  return "element" in type ? type.element : { kind: "scalar", scalar: scalarOf(type) };
}

export function isScalarOrVector(type: Type): boolean {
  return type.kind === "scalar" || type.kind === "vector";
}

export function scalarOf(type: Type): ScalarName {
  return "scalar" in type ? type.scalar : "f32";
}

/** Returns the scalar or vector of the same length that holds `scalar`. */
export function withScalar(type: Type, scalar: ScalarName): Type {
  return type.kind === "vector" ? { ...type, scalar } : { kind: "scalar", scalar };
}

/**
 * Returns a copy of the type, in which the integer at the end of `path` is atomic. SPIR-V marks only the operations,
 * and WGSL marks the memory. `declare` names each new struct.
 */
export function withAtomic(type: Type, path: number[], declare: (struct: StructType) => void): Type {
  const [index = 0, ...rest] = path;
  const plain = type.plain ?? type;
  if (type.kind === "scalar") {
    return type.atomic ? type : { ...type, atomic: true, plain };
  }
  if (type.kind !== "array" && type.kind !== "struct") {
    throw new TranslationError("WGSL has no atomic operations on the components of a vector");
  }
  const part = withAtomic(partOf(type, index), rest, declare);
  if (part === partOf(type, index)) {
    return type;
  }
  if (type.kind === "array") {
    return { ...type, element: part, plain };
  }
  const struct = {
    ...type,
    members: type.members.map((one, i) => (i === index ? { ...one, type: part } : one)),
    plain,
  };
  declare(struct);
  return struct;
}

export function declarationOf(struct: StructType): string {
  const members = struct.members.map(({ type, offset }, index) => {
    const end = struct.members[index + 1]?.offset ?? struct.size;
    return `${offset === undefined || end === undefined ? "" : `@size(${end - offset}) `}m${index}: ${nameOf(type)}`;
  });
  return `struct ${struct.name} { ${members.join(", ")} }`;
}
