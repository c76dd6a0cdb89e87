// Reads a SPIR-V module's declarations, and divides its functions into blocks.
import {
  TranslationError,
  Decoration,
  ExecutionMode,
  ExecutionModel,
  Op,
  StorageClass,
  instructionsOf,
  required,
  type Instruction,
} from "./spirv.js";
import { scalarOf, withAtomic, type StructType, type Type } from "./types.js";
import { construct, type Value } from "./value.js";

export interface Constant extends Value {
  /** For an integer. */
  integer?: number;
}

export interface Variable extends Value {
  id: number;
  storage: StorageClass;
  /** The id of its type, which has the decorations of a block. */
  typeId: number;
  initializer: number | undefined;
}

export interface SpirvFunction {
  id: number;
  result: Type;
  parameters: { id: number; type: Type }[];
  /** By label, with the entry block first. */
  blocks: Map<number, Instruction[]>;
}

export const atomicFunctions: Partial<Record<Op, string>> = {
  [Op.AtomicExchange]: "atomicExchange",
  [Op.AtomicIAdd]: "atomicAdd",
  [Op.AtomicSMin]: "atomicMin",
  [Op.AtomicUMin]: "atomicMin",
  [Op.AtomicSMax]: "atomicMax",
  [Op.AtomicUMax]: "atomicMax",
  [Op.AtomicAnd]: "atomicAnd",
  [Op.AtomicOr]: "atomicOr",
  [Op.AtomicXor]: "atomicXor",
};

function scalarConstant(type: Type, bits: number): Constant {
  if (scalarOf(type) !== "f32") {
    const integer = scalarOf(type) === "i32" ? bits | 0 : bits;
    return { code: construct(type, [String(integer)]), type, integer };
  }
  const value = required(new Float32Array(Uint32Array.of(bits).buffer)[0]);
  // WGSL refuses a constant that is not finite.
  return { code: Number.isFinite(value) ? `${value.toExponential()}f` : `float_from_bits(${bits}u)`, type };
}

export class SpirvModule {
  readonly structs: StructType[] = [];
  readonly constants = new Map<number, Constant>();
  readonly variables = new Map<number, Variable>();
  readonly functions = new Map<number, SpirvFunction>();
  model = ExecutionModel.GLCompute;
  entryPoint = 0;
  workgroupSize: number[] = [];

  readonly #types = new Map<number, Type>();
  readonly #pointees = new Map<number, number>();
  readonly #decorations = new Map<string, number>();

  constructor(words: Uint32Array) {
    let open: SpirvFunction | undefined;
    let block: Instruction[] = [];
    for (const instruction of instructionsOf(words)) {
      const [first = 0, second = 0] = instruction.operands;
      if (instruction.op === Op.Function) {
        open = { id: second, result: this.type(first), parameters: [], blocks: new Map() };
        this.functions.set(second, open);
      } else if (!open || instruction.op === Op.Undef) {
        this.#declare(instruction);
      } else if (instruction.op === Op.FunctionParameter) {
        open.parameters.push({ id: second, type: this.type(first) });
      } else if (instruction.op === Op.Label) {
        open.blocks.set(first, (block = []));
      } else if (instruction.op !== Op.FunctionEnd) {
        block.push(instruction);
      }
    }
    this.#markAtomics();
  }

  type(id: number): Type {
    return required(this.#types.get(id));
  }

  /** Returns the decoration's operand, or 0 if it has none. */
  decoration(id: number, decoration: Decoration, member?: number): number | undefined {
    return this.#decorations.get([id, member, decoration].join());
  }

  #declare({ op, operands }: Instruction): void {
    const [a = 0, b = 0, c = 0, d] = operands;
    switch (op) {
      case Op.EntryPoint:
        [this.model, this.entryPoint] = [a, b];
        break;
      case Op.ExecutionMode:
        this.workgroupSize = b === ExecutionMode.LocalSize.valueOf() ? operands.slice(2) : this.workgroupSize;
        break;
      case Op.Decorate:
        this.#decorations.set([a, undefined, b].join(), c);
        break;
      case Op.MemberDecorate:
        this.#decorations.set([a, b, c].join(), d ?? 0);
        break;
      case Op.ConstantTrue:
      case Op.ConstantFalse:
        this.constants.set(b, { code: String(op === Op.ConstantTrue), type: this.type(a) });
        break;
      case Op.Constant:
        this.constants.set(b, scalarConstant(this.type(a), c));
        break;
      case Op.Undef:
      case Op.ConstantNull:
      case Op.ConstantComposite: {
        const parts = operands.slice(2).map((id) => required(this.constants.get(id)).code);
        this.constants.set(b, { code: construct(this.type(a), parts), type: this.type(a) });
        break;
      }
      case Op.Variable: {
        const typeId = required(this.#pointees.get(a));
        this.variables.set(b, { id: b, code: `g${b}`, type: this.type(typeId), typeId, storage: c, initializer: d });
        break;
      }
      default: {
        const type = this.#readType(op, a, operands.slice(1));
        if (type) {
          this.#types.set(a, type);
        }
      }
    }
  }

  #readType(op: Op, id: number, operands: number[]): Type | undefined {
    const [a = 0, b = 0, , arrayed] = operands;
    switch (op) {
      case Op.TypeVoid:
        return { kind: "void" };
      case Op.TypeBool:
        return { kind: "scalar", scalar: "bool" };
      case Op.TypeInt:
      case Op.TypeFloat:
        if (a !== 32) {
          throw new TranslationError(`WGSL has no ${a}-bit numbers, such as doubles`);
        }
        return { kind: "scalar", scalar: op === Op.TypeFloat ? "f32" : b ? "i32" : "u32" };
      case Op.TypeVector:
        return { kind: "vector", scalar: scalarOf(this.type(a)), length: b };
      case Op.TypeMatrix:
        return { kind: "matrix", element: this.type(a), length: b };
      case Op.TypeImage:
        return { kind: "texture", scalar: scalarOf(this.type(a)), arrayed: arrayed === 1 };
      case Op.TypeSampledImage:
        return this.type(a);
      case Op.TypeArray:
      case Op.TypeRuntimeArray: {
        const element = this.type(a);
        if (element.kind === "struct") {
          element.size ??= this.decoration(id, Decoration.ArrayStride);
        }
        return op === Op.TypeArray
          ? { kind: "array", element, length: required(this.constants.get(b)?.integer) }
          : { kind: "array", element };
      }
      case Op.TypeStruct: {
        const members = operands.map((type, i) => ({
          type: this.type(type),
          offset: this.decoration(id, Decoration.Offset, i),
        }));
        return this.#addStruct({ kind: "struct", name: "", members });
      }
      case Op.TypePointer:
        this.#pointees.set(id, b);
        return this.type(b).kind === "texture" ? this.type(b) : { kind: "pointer", element: this.type(b) };
      default:
        return undefined;
    }
  }

  #addStruct(struct: StructType): StructType {
    struct.name = `S${this.structs.push(struct)}`;
    return struct;
  }

  #markAtomics(): void {
    const chains = new Map<number, number[]>();
    for (const { blocks } of this.functions.values()) {
      for (const { op, operands } of [...blocks.values()].flat()) {
        const [, id = 0, pointer = 0] = operands;
        if (op === Op.AccessChain) {
          chains.set(id, [...(chains.get(pointer) ?? [pointer]), ...operands.slice(3)]);
        } else if (op in atomicFunctions) {
          const [root = pointer, ...indices] = chains.get(pointer) ?? [];
          const variable = required(this.variables.get(root));
          const path = indices.map((index) => this.constants.get(index)?.integer ?? 0);
          variable.type = withAtomic(variable.type, path, (struct) => this.#addStruct(struct));
        }
      }
    }
  }
}
