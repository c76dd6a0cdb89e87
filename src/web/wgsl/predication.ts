// glslang makes a branch of each && and ?:. Short ones are better as `select`: SwiftShader, on which browsers fall back,
// takes twice as long to compile a loop for each branch in it.
import type { Statement } from "./control_flow.js";
import type { SpirvFunction, SpirvModule } from "./module.js";
import { operations } from "./operations.js";
import { Op, required, type Instruction } from "./spirv.js";
import { isScalarOrVector, partOf } from "./types.js";

const maxInstructions = 40;
const harmless = new Set([Op.Load, Op.AccessChain, Op.CompositeExtract, Op.VectorShuffle, Op.ExtInst]);

/** Returns a test of whether both sides of a statement can always run, if their stores are made conditional. */
export function predicationTest(
  module: SpirvModule,
  { parameters, blocks }: SpirvFunction,
): (statement: Statement) => boolean {
  const locals = new Map(parameters.map(({ id, type }) => [id, partOf(type, 0)]));
  for (const {
    op,
    operands: [type = 0, id = 0, base = 0],
  } of [...blocks.values()].flat()) {
    if (op === Op.Variable || (op === Op.AccessChain && locals.has(base))) {
      locals.set(id, partOf(module.type(type), 0));
    }
  }

  function isHarmless({ op, operands }: Instruction): boolean {
    const stored = op === Op.Store ? locals.get(required(operands[0])) : undefined;
    return stored ? isScalarOrVector(stored) : harmless.has(op) || op in operations;
  }

  function costOf(statement: Statement): number {
    if (statement.kind === "if") {
      return statement.bodies.flat().reduce((sum, inner) => sum + costOf(inner), 0);
    }
    return statement.kind === "phi" || (statement.kind === "instruction" && isHarmless(statement.instruction))
      ? 1
      : Infinity;
  }

  return (statement) => costOf(statement) <= maxInstructions;
}
