// The WGSL for each instruction that only computes a value from its operands.
import { TranslationError, Glsl, ImageOperands, Op, required } from "./spirv.js";
import { lengthOf, nameOf, scalarOf, withScalar, type ScalarName, type Type } from "./types.js";
import { construct, partsOf, reinterpret, samplerOf, type Value } from "./value.js";

export type Operation = (result: Type, ...operands: Value[]) => string;

const call =
  (name: string): Operation =>
  (_, ...operands) =>
    `${name}(${operands.map(({ code }) => code).join(", ")})`;
const infix =
  (operator: string): Operation =>
  (_, a, b) =>
    `${a.code} ${operator} ${b.code}`;
const prefix =
  (operator: string): Operation =>
  (_, a) =>
    operator + a.code;
const convert: Operation = (result, a) => construct(result, [a.code]);

/** Reads the operands with one sign, which by default is the first's. */
const integer =
  (operation: Operation, sign?: ScalarName): Operation =>
  (result, ...operands) => {
    const scalar = sign ?? scalarOf(required(operands[0]).type);
    const code = operation(
      result,
      ...operands.map((one) => ({ code: reinterpret(one, scalar), type: withScalar(one.type, scalar) })),
    );
    const isInteger = scalarOf(result) === "i32" || scalarOf(result) === "u32";
    return isInteger ? reinterpret({ code, type: withScalar(result, scalar) }, scalarOf(result)) : code;
  };
const signed = (operation: Operation): Operation => integer(operation, "i32");
const unsigned = (operation: Operation): Operation => integer(operation, "u32");

const shift =
  (operator: string): Operation =>
  (_, a, b) =>
    `${a.code} ${operator} ${reinterpret(b, "u32")}`;
const bitField =
  (name: string): Operation =>
  (_, ...operands) =>
    `${name}(${operands.map((one, i) => (i < operands.length - 2 ? one.code : reinterpret(one, "u32"))).join(", ")})`;

/** Compilers may assume that floats are finite, so this looks at the bits. */
const comparedWithInfinity =
  (operator: string): Operation =>
  (_, a) => {
    const bits = nameOf(withScalar(a.type, "u32"));
    return `(${reinterpret(a, "u32")} & ${bits}(0x7fffffff)) ${operator} ${bits}(0x7f800000)`;
  };

function multiplyExtended(result: Type, a: Value, b: Value): string {
  const components = (value: Value): Value[] => (value.type.kind === "vector" ? partsOf(value) : [value]);
  const highs = components(a).map(
    ({ code }, i) => `high_product_${scalarOf(a.type)}(${code}, ${required(components(b)[i]).code})`,
  );
  return construct(result, [`${a.code} * ${b.code}`, construct(a.type, highs)]);
}

export const operations: Partial<Record<Op, Operation>> = {
  [Op.CopyObject]: prefix(""),
  [Op.CompositeConstruct]: (result, ...parts) => call(nameOf(result))(result, ...parts),
  [Op.VectorExtractDynamic]: (_, vector, index) => `${vector.code}[${index.code}]`,
  [Op.Select]: (_, condition, yes, no) => `select(${no.code}, ${yes.code}, ${condition.code})`,

  [Op.ConvertFToU]: convert,
  [Op.ConvertFToS]: convert,
  [Op.ConvertSToF]: signed(convert),
  [Op.ConvertUToF]: unsigned(convert),
  [Op.Bitcast]: (result, a) => reinterpret(a, scalarOf(result)),

  [Op.FNegate]: prefix("-"),
  [Op.FAdd]: infix("+"),
  [Op.FSub]: infix("-"),
  [Op.FMul]: infix("*"),
  [Op.FDiv]: infix("/"),
  [Op.FMod]: (_, { code: a }, { code: b }) => `${a} - ${b} * floor(${a} / ${b})`,
  [Op.VectorTimesScalar]: infix("*"),
  [Op.MatrixTimesScalar]: infix("*"),
  [Op.VectorTimesMatrix]: infix("*"),
  [Op.MatrixTimesVector]: infix("*"),
  [Op.MatrixTimesMatrix]: infix("*"),
  [Op.OuterProduct]: (result, a, b) =>
    construct(
      result,
      partsOf(b).map(({ code }) => `${a.code} * ${code}`),
    ),
  [Op.Dot]: call("dot"),
  [Op.Transpose]: call("transpose"),
  [Op.DPdx]: call("dpdx"),
  [Op.DPdy]: call("dpdy"),
  [Op.Fwidth]: call("fwidth"),

  [Op.SNegate]: signed(prefix("-")),
  [Op.IAdd]: integer(infix("+")),
  [Op.ISub]: integer(infix("-")),
  [Op.IMul]: integer(infix("*")),
  [Op.IAddCarry]: (result, a, b) =>
    construct(result, [`${a.code} + ${b.code}`, construct(a.type, [`${a.code} > ~${b.code}`])]),
  [Op.ISubBorrow]: (result, a, b) =>
    construct(result, [`${a.code} - ${b.code}`, construct(a.type, [`${b.code} > ${a.code}`])]),
  [Op.UMulExtended]: multiplyExtended,
  [Op.SMulExtended]: multiplyExtended,
  [Op.UDiv]: unsigned(infix("/")),
  [Op.SDiv]: signed(infix("/")),
  [Op.UMod]: unsigned(infix("%")),
  [Op.SMod]: signed((_, { code: a }, { code: b }) => `(${a} % ${b} + ${b}) % ${b}`),
  [Op.ShiftLeftLogical]: integer(shift("<<")),
  [Op.ShiftRightLogical]: unsigned(shift(">>")),
  [Op.ShiftRightArithmetic]: signed(shift(">>")),
  [Op.BitwiseOr]: integer(infix("|")),
  [Op.BitwiseXor]: integer(infix("^")),
  [Op.BitwiseAnd]: integer(infix("&")),
  [Op.Not]: integer(prefix("~")),
  [Op.BitFieldInsert]: integer(bitField("insertBits")),
  [Op.BitFieldSExtract]: signed(bitField("extractBits")),
  [Op.BitFieldUExtract]: unsigned(bitField("extractBits")),
  [Op.BitReverse]: integer(call("reverseBits")),
  [Op.BitCount]: integer(call("countOneBits")),

  [Op.Any]: call("any"),
  [Op.All]: call("all"),
  [Op.IsNan]: comparedWithInfinity(">"),
  [Op.IsInf]: comparedWithInfinity("=="),
  [Op.LogicalEqual]: infix("=="),
  [Op.LogicalNotEqual]: infix("!="),
  [Op.LogicalOr]: infix("|"),
  [Op.LogicalAnd]: infix("&"),
  [Op.LogicalNot]: prefix("!"),
  [Op.IEqual]: integer(infix("==")),
  [Op.INotEqual]: integer(infix("!=")),
  [Op.UGreaterThan]: unsigned(infix(">")),
  [Op.SGreaterThan]: signed(infix(">")),
  [Op.UGreaterThanEqual]: unsigned(infix(">=")),
  [Op.SGreaterThanEqual]: signed(infix(">=")),
  [Op.ULessThan]: unsigned(infix("<")),
  [Op.SLessThan]: signed(infix("<")),
  [Op.ULessThanEqual]: unsigned(infix("<=")),
  [Op.SLessThanEqual]: signed(infix("<=")),
  [Op.FOrdEqual]: infix("=="),
  [Op.FUnordNotEqual]: infix("!="),
  [Op.FOrdLessThan]: infix("<"),
  [Op.FOrdGreaterThan]: infix(">"),
  [Op.FOrdLessThanEqual]: infix("<="),
  [Op.FOrdGreaterThanEqual]: infix(">="),

  [Op.ImageQueryLevels]: (result, texture) => construct(result, [`textureNumLevels(${texture.code})`]),
  [Op.ImageQuerySizeLod]: (result, { code }, level) => {
    const layers = lengthOf(result) === 3 ? [`textureNumLayers(${code})`] : [];
    return construct(result, [
      construct(withScalar(result, "u32"), [`textureDimensions(${code}, ${level.code})`, ...layers]),
    ]);
  },
};

/** WGSL has these under the same name, with a small first letter. */
const sameNamed = [
  Glsl.Round,
  Glsl.Trunc,
  Glsl.Floor,
  Glsl.Ceil,
  Glsl.Fract,
  Glsl.Radians,
  Glsl.Degrees,
  Glsl.Sin,
  Glsl.Cos,
  Glsl.Tan,
  Glsl.Asin,
  Glsl.Acos,
  Glsl.Atan,
  Glsl.Sinh,
  Glsl.Cosh,
  Glsl.Tanh,
  Glsl.Asinh,
  Glsl.Acosh,
  Glsl.Atanh,
  Glsl.Atan2,
  Glsl.Pow,
  Glsl.Exp,
  Glsl.Log,
  Glsl.Exp2,
  Glsl.Log2,
  Glsl.Sqrt,
  Glsl.InverseSqrt,
  Glsl.Determinant,
  Glsl.Step,
  Glsl.Fma,
  Glsl.Ldexp,
  Glsl.Length,
  Glsl.Distance,
  Glsl.Cross,
  Glsl.FaceForward,
  Glsl.Reflect,
  Glsl.Refract,
];

export const glslOperations: Partial<Record<Glsl, Operation>> = {
  ...Object.fromEntries(sameNamed.map((one) => [one, call(Glsl[one].replace(/^./, (letter) => letter.toLowerCase()))])),
  [Glsl.RoundEven]: call("round"),
  [Glsl.FrexpStruct]: (result, { code }) => construct(result, [`frexp(${code}).fract`, `frexp(${code}).exp`]),
  [Glsl.FAbs]: call("abs"),
  [Glsl.SAbs]: signed(call("abs")),
  [Glsl.FSign]: call("sign"),
  [Glsl.SSign]: signed(call("sign")),
  [Glsl.FMin]: call("min"),
  [Glsl.UMin]: unsigned(call("min")),
  [Glsl.SMin]: signed(call("min")),
  [Glsl.FMax]: call("max"),
  [Glsl.UMax]: unsigned(call("max")),
  [Glsl.SMax]: signed(call("max")),
  [Glsl.FClamp]: call("clamp"),
  [Glsl.UClamp]: unsigned(call("clamp")),
  [Glsl.SClamp]: signed(call("clamp")),
  [Glsl.FMix]: call("mix"),
  [Glsl.SmoothStep]: call("smoothstep"),
  [Glsl.Normalize]: (result, a) => call(result.kind === "vector" ? "normalize" : "sign")(result, a),
  [Glsl.MatrixInverse]: (result, a) => `inverse${lengthOf(result)}(${a.code})`,
  [Glsl.PackSnorm4x8]: call("pack4x8snorm"),
  [Glsl.PackUnorm4x8]: call("pack4x8unorm"),
  [Glsl.PackSnorm2x16]: call("pack2x16snorm"),
  [Glsl.PackUnorm2x16]: call("pack2x16unorm"),
  [Glsl.PackHalf2x16]: call("pack2x16float"),
  [Glsl.UnpackSnorm4x8]: call("unpack4x8snorm"),
  [Glsl.UnpackUnorm4x8]: call("unpack4x8unorm"),
  [Glsl.UnpackSnorm2x16]: call("unpack2x16snorm"),
  [Glsl.UnpackUnorm2x16]: call("unpack2x16unorm"),
  [Glsl.UnpackHalf2x16]: call("unpack2x16float"),
  [Glsl.FindILsb]: integer(call("firstTrailingBit")),
  [Glsl.FindSMsb]: signed(call("firstLeadingBit")),
  [Glsl.FindUMsb]: unsigned(call("firstLeadingBit")),
};

const sampleFunctions: Partial<Record<ImageOperands, string>> = {
  [ImageOperands.None]: "textureSample",
  [ImageOperands.Bias]: "textureSampleBias",
  [ImageOperands.Lod]: "textureSampleLevel",
  [ImageOperands.Grad]: "textureSampleGrad",
};

export function readTexture(op: Op, texture: Value, position: Value, mask: ImageOperands, rest: Value[]): string {
  const fetches = op === Op.ImageFetch;
  const name = sampleFunctions[mask];
  if (name === undefined) {
    throw new TranslationError("a texture look-up has an offset, which is not translated to WGSL");
  }
  const layer = fetches ? `${position.code}.z` : `i32(round(${position.code}.z))`;
  const place = lengthOf(position.type) === 3 ? `${position.code}.xy, ${layer}` : position.code;
  const tail = [place, ...rest.map(({ code }) => code)].join(", ");
  return fetches
    ? `textureLoad(${texture.code}, ${tail})`
    : `${name}(${texture.code}, ${required(samplerOf(texture))}, ${tail})`;
}
