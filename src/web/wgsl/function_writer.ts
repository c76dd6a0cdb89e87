import type { Statement } from "./control_flow.js";
import { atomicFunctions, type SpirvFunction, type SpirvModule } from "./module.js";
import { glslOperations, operations, readTexture } from "./operations.js";
import { predicationTest } from "./predication.js";
import { TranslationError, Decoration, Glsl, Op, required, type Instruction } from "./spirv.js";
import { nameOf, partOf, scalarOf, withScalar, type Type } from "./types.js";
import { construct, load, part, partsOf, reinterpret, samplerOf, store, type Value } from "./value.js";

/** Writes one function. Each SPIR-V result becomes a `let`, and the browser's compiler does the rest. */
export class FunctionWriter {
  readonly #module: SpirvModule;
  readonly #function: SpirvFunction;
  readonly #uniformConditions: Set<Statement>;
  readonly #values = new Map<number, Value>();
  readonly #declarations: string[] = [];
  readonly #canPredicate: (statement: Statement) => boolean;
  /** What must be true for a store to take effect, in an `if` that is written without branches. */
  readonly #predicates: string[] = [];

  constructor(module: SpirvModule, spirvFunction: SpirvFunction, uniformConditions: Set<Statement>) {
    this.#module = module;
    this.#function = spirvFunction;
    this.#uniformConditions = uniformConditions;
    this.#canPredicate = predicationTest(module, spirvFunction);
  }

  write(body: Statement[]): string {
    const { id, result, parameters, blocks } = this.#function;
    const list = parameters.map((parameter) => this.#parameter(parameter.id, parameter.type));
    for (const { operands } of [...blocks.values()].flat().filter(({ op }) => op === Op.Phi)) {
      this.#declareVariable(required(operands[1]), this.#module.type(required(operands[0])));
    }
    const code = this.#block(body);
    const returns = result.kind === "void" ? "" : ` -> ${nameOf(result)}`;
    return `fn function${id}(${list.join(", ")})${returns} {\n${this.#declarations.join("")}${code}}`;
  }

  #parameter(id: number, type: Type): string {
    const value = { code: `v${id}`, type };
    this.#values.set(id, type.kind === "pointer" ? { code: `(*v${id})`, type: type.element } : value);
    const sampler = samplerOf(value);
    return `v${id}: ${nameOf(type)}${sampler ? `, ${sampler}: sampler` : ""}`;
  }

  #declareVariable(id: number, type: Type, initializer?: number): void {
    const initial = initializer === undefined ? "" : ` = ${this.#value(initializer).code}`;
    this.#declarations.push(`var v${id}: ${nameOf(type)}${initial};\n`);
    this.#values.set(id, { code: `v${id}`, type });
  }

  readonly #value = (id: number | undefined): Value => {
    const known = this.#values.get(required(id)) ?? this.#module.variables.get(required(id));
    if (known) {
      return known;
    }
    // A `let` is not a constant expression, in which WGSL would refuse such things as a division by zero.
    const { code, type } = required(this.#module.constants.get(required(id)));
    this.#declarations.push(`let v${required(id)} = ${code};\n`);
    this.#values.set(required(id), { code: `v${required(id)}`, type });
    return this.#value(id);
  };

  #block(body: Statement[]): string {
    return body
      .map((statement) => this.#statement(statement))
      .filter(Boolean)
      .map((line) => line + "\n")
      .join("");
  }

  #condition(statement: Statement & { condition: number }): string {
    const { code, type } = this.#value(statement.condition);
    return this.#uniformConditions.has(statement) ? construct(type, [`uniform_value(u32(${code}))`]) : code;
  }

  #statement(statement: Statement): string {
    switch (statement.kind) {
      case "instruction":
        return this.#instruction(statement.instruction);
      case "phi":
        return this.#store(statement.id, this.#value(statement.value));
      case "return":
        return this.#return(statement.instruction);
      case "break":
      case "continue":
        return `${statement.kind};`;
      case "break if":
        return `break if ${statement.negated ? "!" : ""}${this.#condition(statement)};`;
      case "if": {
        if (this.#canPredicate(statement)) {
          const { code } = this.#value(statement.condition);
          return this.#predicated(code, statement.bodies[0]) + this.#predicated(`!${code}`, statement.bodies[1]);
        }
        const [yes = "", no] = statement.bodies.map((body) => this.#block(body));
        return `if ${this.#condition(statement)} {\n${yes}}${no ? ` else {\n${no}}` : ""}`;
      }
      case "switch": {
        const isSigned = scalarOf(this.#value(statement.condition).type) === "i32";
        const cases = statement.bodies.map((body, index) => {
          const labels = required(statement.labels[index]).map((label) =>
            isSigned && label !== "default" ? label | 0 : label,
          );
          return `case ${labels.join(", ")} {\n${this.#block(body)}}\n`;
        });
        return `switch ${this.#condition(statement)} {\n${cases.join("")}}`;
      }
      case "loop":
        return `loop {\n${this.#block(statement.bodies[0])}continuing {\n${this.#block(statement.bodies[1])}}\n}`;
    }
  }

  #predicated(predicate: string, body: Statement[]): string {
    this.#predicates.push(predicate);
    const code = this.#block(body);
    this.#predicates.pop();
    return code;
  }

  #store(pointer: number, { code, type }: Value): string {
    const reference = this.#value(pointer);
    const predicate = this.#predicates.join(" & ");
    return store(reference, { code: predicate ? `select(${reference.code}, ${code}, ${predicate})` : code, type });
  }

  #return({ op, operands }: Instruction): string {
    const { result } = this.#function;
    const code =
      op === Op.ReturnValue ? this.#value(operands[0]).code : result.kind === "void" ? "" : construct(result, []);
    return `${op === Op.Kill ? "discard; " : ""}return ${code};`;
  }

  #instruction(instruction: Instruction): string {
    const [first = 0, id = 0, ...rest] = instruction.operands;
    switch (instruction.op) {
      case Op.Store:
        return this.#store(first, this.#value(id));
      case Op.ControlBarrier:
        return "storageBarrier(); workgroupBarrier();";
      case Op.MemoryBarrier:
        return ""; // WGSL has none by itself. Mote's shaders need one only before a control barrier.
      case Op.Variable:
        this.#declareVariable(id, partOf(this.#module.type(first), 0), rest[1]);
        return "";
      case Op.AccessChain: {
        const indices = rest
          .slice(1)
          .map((index) => this.#module.constants.get(index)?.integer ?? this.#value(index).code);
        this.#values.set(id, indices.reduce(part, this.#value(rest[0])));
        return "";
      }
      default:
        return this.#result(instruction.op, this.#module.type(first), id, rest);
    }
  }

  #result(op: Op, type: Type, id: number, operands: number[]): string {
    if (type.kind === "texture") {
      this.#values.set(id, this.#value(operands[0]));
      return "";
    }
    this.#values.set(id, { code: `v${id}`, type });
    if (op === Op.ExtInst && operands[1] === Glsl.Modf) {
      const { code } = this.#value(operands[2]);
      return `let v${id} = modf(${code}).fract; ${this.#store(required(operands[3]), { code: `trunc(${code})`, type })}`;
    }
    const code = this.#expression(op, type, operands);
    if (this.#module.decoration(id, Decoration.NoContraction) !== undefined && type.kind !== "matrix") {
      // WGSL has no `precise`, but a compiler cannot rearrange a sum whose terms it cannot follow.
      const zero = construct(withScalar(type, "u32"), ["unknown_zero"]);
      return `let v${id} = bitcast<${nameOf(type)}>(${reinterpret({ code: `(${code})`, type }, "u32")} ^ ${zero});`;
    }
    return type.kind === "void" ? `${code};` : `let v${id} = ${code};`;
  }

  #expression(op: Op, type: Type, operands: number[]): string {
    const [a, b, c] = operands;
    const values = (from: number): Value[] => operands.slice(from).map(this.#value);
    switch (op) {
      case Op.Load:
        return load(this.#value(a));
      case Op.ArrayLength:
        return `arrayLength(&${part(this.#value(a), required(b)).code})`;
      case Op.CompositeExtract:
        return operands.slice(1).reduce(part, this.#value(a)).code;
      case Op.VectorShuffle: {
        const components = [...partsOf(this.#value(a)), ...partsOf(this.#value(b))];
        return construct(
          type,
          operands.slice(2).map((index) => required(components[index]).code),
        );
      }
      case Op.FunctionCall:
        return this.#call(required(a), values(1));
      case Op.ImageFetch:
      case Op.ImageSampleImplicitLod:
      case Op.ImageSampleExplicitLod:
        return readTexture(op, this.#value(a), this.#value(b), c ?? 0, values(3));
      case Op.ExtInst:
        return this.#glslFunction(required(b), type, values(2));
      default: {
        const atomic = atomicFunctions[op];
        if (atomic) {
          return `${atomic}(&${this.#value(a).code}, ${this.#value(operands[3]).code})`;
        }
        return (operations[op] ?? untranslated(`SPIR-V's instruction ${op}`))(type, ...values(0));
      }
    }
  }

  #glslFunction(name: Glsl, type: Type, values: Value[]): string {
    return (glslOperations[name] ?? untranslated(`the function ${name} of GLSL.std.450`))(type, ...values);
  }

  #call(id: number, values: Value[]): string {
    const { parameters } = required(this.#module.functions.get(id));
    const list = values.flatMap((value, index) =>
      [(parameters[index]?.type.kind === "pointer" ? "&" : "") + value.code, samplerOf(value) ?? []].flat(),
    );
    return `function${id}(${list.join(", ")})`;
  }
}

function untranslated(what: string): never {
  throw new TranslationError(`${what} is not translated to WGSL`);
}
