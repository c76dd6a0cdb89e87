// The numbers of the SPIR-V specification that glslang's output uses.

export enum Op {
  Undef = 1, ExtInst = 12, EntryPoint = 15, ExecutionMode = 16, TypeVoid = 19, TypeBool = 20, TypeInt = 21,
  TypeFloat = 22, TypeVector = 23, TypeMatrix = 24, TypeImage = 25, TypeSampledImage = 27, TypeArray = 28,
  TypeRuntimeArray = 29, TypeStruct = 30, TypePointer = 32, ConstantTrue = 41, ConstantFalse = 42, Constant = 43,
  ConstantComposite = 44, ConstantNull = 46, Function = 54, FunctionParameter = 55, FunctionEnd = 56, FunctionCall = 57,
  Variable = 59, Load = 61, Store = 62, AccessChain = 65, ArrayLength = 68, Decorate = 71, MemberDecorate = 72,
  VectorExtractDynamic = 77, VectorShuffle = 79, CompositeConstruct = 80, CompositeExtract = 81, CopyObject = 83,
  Transpose = 84, ImageSampleImplicitLod = 87, ImageSampleExplicitLod = 88, ImageFetch = 95, Image = 100,
  ImageQuerySizeLod = 103, ImageQueryLevels = 106, ConvertFToU = 109, ConvertFToS = 110, ConvertSToF = 111,
  ConvertUToF = 112, Bitcast = 124, SNegate = 126, FNegate = 127, IAdd = 128, FAdd = 129, ISub = 130, FSub = 131,
  IMul = 132, FMul = 133, UDiv = 134, SDiv = 135, FDiv = 136, UMod = 137, SMod = 139, FMod = 141,
  VectorTimesScalar = 142, MatrixTimesScalar = 143, VectorTimesMatrix = 144, MatrixTimesVector = 145,
  MatrixTimesMatrix = 146, OuterProduct = 147, Dot = 148, Any = 154, All = 155, IsNan = 156, IsInf = 157,
  LogicalEqual = 164, LogicalNotEqual = 165, LogicalOr = 166, LogicalAnd = 167, LogicalNot = 168, Select = 169,
  IEqual = 170, INotEqual = 171, UGreaterThan = 172, SGreaterThan = 173, UGreaterThanEqual = 174,
  SGreaterThanEqual = 175, ULessThan = 176, SLessThan = 177, ULessThanEqual = 178, SLessThanEqual = 179,
  FOrdEqual = 180, FUnordNotEqual = 183, FOrdLessThan = 184, FOrdGreaterThan = 186, FOrdLessThanEqual = 188,
  FOrdGreaterThanEqual = 190, ShiftRightLogical = 194, ShiftRightArithmetic = 195, ShiftLeftLogical = 196,
  BitwiseOr = 197, BitwiseXor = 198, BitwiseAnd = 199, Not = 200, BitFieldInsert = 201, BitFieldSExtract = 202,
  BitFieldUExtract = 203, BitReverse = 204, BitCount = 205, DPdx = 207, DPdy = 208, Fwidth = 209, ControlBarrier = 224,
  MemoryBarrier = 225, AtomicExchange = 229, AtomicIAdd = 234, AtomicSMin = 236, AtomicUMin = 237, AtomicSMax = 238,
  AtomicUMax = 239, AtomicAnd = 240, AtomicOr = 241, AtomicXor = 242, Phi = 245, LoopMerge = 246, SelectionMerge = 247,
  Label = 248, Branch = 249, BranchConditional = 250, Switch = 251, Kill = 252, Return = 253, ReturnValue = 254,
  Unreachable = 255,
}

/** The GLSL.std.450 instruction set. */
export enum Glsl {
  Round = 1, RoundEven = 2, Trunc = 3, FAbs = 4, SAbs = 5, FSign = 6, SSign = 7, Floor = 8, Ceil = 9, Fract = 10,
  Radians = 11, Degrees = 12, Sin = 13, Cos = 14, Tan = 15, Asin = 16, Acos = 17, Atan = 18, Sinh = 19, Cosh = 20,
  Tanh = 21, Asinh = 22, Acosh = 23, Atanh = 24, Atan2 = 25, Pow = 26, Exp = 27, Log = 28, Exp2 = 29, Log2 = 30,
  Sqrt = 31, InverseSqrt = 32, Determinant = 33, MatrixInverse = 34, FMin = 37, UMin = 38, SMin = 39,
  FMax = 40, UMax = 41, SMax = 42, FClamp = 43, UClamp = 44, SClamp = 45, FMix = 46, Step = 48, SmoothStep = 49,
  Fma = 50, Ldexp = 53, PackSnorm4x8 = 54, PackUnorm4x8 = 55, PackSnorm2x16 = 56, PackUnorm2x16 = 57, PackHalf2x16 = 58,
  UnpackSnorm2x16 = 60, UnpackUnorm2x16 = 61, UnpackHalf2x16 = 62, UnpackSnorm4x8 = 63, UnpackUnorm4x8 = 64,
  Length = 66, Distance = 67, Cross = 68, Normalize = 69, FaceForward = 70, Reflect = 71, Refract = 72, FindILsb = 73,
  FindSMsb = 74, FindUMsb = 75,
}

export enum Decoration {
  BufferBlock = 3, ArrayStride = 6, BuiltIn = 11, NoPerspective = 13, Flat = 14, NonWritable = 24, Location = 30,
  Binding = 33, Offset = 35, NoContraction = 42,
}

export enum BuiltIn {
  Position = 0, FragCoord = 15, FrontFacing = 17, FragDepth = 22, NumWorkgroups = 24, WorkgroupId = 26,
  LocalInvocationId = 27, GlobalInvocationId = 28, LocalInvocationIndex = 29, VertexIndex = 42, InstanceIndex = 43,
}

export enum StorageClass {
  UniformConstant = 0, Input = 1, Uniform = 2, Output = 3, Workgroup = 4, Private = 6, Function = 7,
}

export enum ExecutionModel {
  Vertex = 0, Fragment = 4, GLCompute = 5,
}

export enum ExecutionMode {
  LocalSize = 17,
}

export enum ImageOperands {
  None = 0, Bias = 1, Lod = 2, Grad = 4,
}

export interface Instruction {
  op: Op;
  operands: number[];
}

export function* instructionsOf(words: Uint32Array): Generator<Instruction> {
  const headerWords = 5;
  for (let at = headerWords; at < words.length; ) {
    const first = required(words[at]);
    const count = Math.max(first >>> 16, 1);
    yield { op: first & 0xffff, operands: [...words.subarray(at + 1, at + count)] };
    at += count;
  }
}

/** For an operand or an id that valid SPIR-V must have. */
export function required<T>(value: T | undefined): T {
  if (value === undefined) {
    throw new Error("the SPIR-V is damaged");
  }
  return value;
}
