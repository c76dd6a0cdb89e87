// Turns a function's blocks into nested statements. SPIR-V from glslang is structured, so its merge instructions
// give the nesting.
import { Op, required, type Instruction } from "./spirv.js";

export type Statement =
  | { kind: "instruction"; instruction: Instruction }
  | { kind: "phi"; id: number; value: number }
  | { kind: "return"; instruction: Instruction }
  | { kind: "break" | "continue" }
  | { kind: "break if"; condition: number; negated: boolean }
  | { kind: "if"; condition: number; bodies: [Statement[], Statement[]] }
  | { kind: "switch"; condition: number; labels: (number | "default")[][]; bodies: Statement[][] }
  | { kind: "loop"; bodies: [body: Statement[], continuing: Statement[]] };

/** The blocks at which the enclosing constructs end. */
interface Exits {
  end?: number | undefined;
  break?: number | undefined;
  continue?: number;
  /** In a continuing construct. */
  loopHeader?: number;
}

export function statementsOf(blocks: Map<number, Instruction[]>): Statement[] {
  const blockAt = (label: number): Instruction[] => required(blocks.get(label));
  const mergeOf = (label: number, op: Op): number[] | undefined => {
    const merge = blockAt(label).at(-2);
    return merge?.op === op ? merge.operands : undefined;
  };

  function branch(from: number, to: number, exits: Exits): Statement[] {
    const phis = blockAt(to)
      .filter(({ op }) => op === Op.Phi)
      .map(({ operands }): Statement => ({
        kind: "phi",
        id: required(operands[1]),
        value: required(operands[operands.indexOf(from, 3) - 1]),
      }));
    if (to === exits.end) {
      return phis;
    }
    if (to === exits.break || to === exits.continue) {
      return [...phis, { kind: to === exits.break ? "break" : "continue" }];
    }
    return [...phis, ...startingAt(to, exits)];
  }

  function startingAt(label: number | undefined, exits: Exits): Statement[] {
    const statements: Statement[] = [];
    for (let at = label; at !== undefined;) {
      const [merge, continuing] = mergeOf(at, Op.LoopMerge) ?? mergeOf(at, Op.SelectionMerge) ?? [];
      if (mergeOf(at, Op.LoopMerge) && continuing !== undefined) {
        const body = inBlock(at, { end: continuing, break: merge, continue: continuing });
        statements.push({
          kind: "loop",
          bodies: [body, startingAt(continuing, { end: at, break: merge, loopHeader: at })],
        });
      } else {
        statements.push(...inBlock(at, { ...exits, end: merge ?? exits.end }));
      }
      at = merge;
    }
    return statements;
  }

  function inBlock(label: number, exits: Exits): Statement[] {
    const instructions = blockAt(label);
    const body = instructions
      .slice(0, -1)
      .filter(({ op }) => op !== Op.Phi && op !== Op.LoopMerge && op !== Op.SelectionMerge);
    return [
      ...body.map((instruction): Statement => ({ kind: "instruction", instruction })),
      ...terminator(label, required(instructions.at(-1)), exits),
    ];
  }

  function terminator(label: number, instruction: Instruction, exits: Exits): Statement[] {
    const [condition = 0, first = 0, ...rest] = instruction.operands;
    switch (instruction.op) {
      case Op.Branch:
        return branch(label, condition, exits);
      case Op.BranchConditional: {
        const second = required(rest[0]);
        return first === exits.loopHeader || second === exits.loopHeader
          ? [{ kind: "break if", condition, negated: first === exits.loopHeader }]
          : [{ kind: "if", condition, bodies: [branch(label, first, exits), branch(label, second, exits)] }];
      }
      case Op.Switch: {
        const cases = new Map<number, (number | "default")[]>([[first, ["default"]]]);
        for (let i = 0; i < rest.length; i += 2) {
          const target = required(rest[i + 1]);
          cases.set(target, [...(cases.get(target) ?? []), required(rest[i])]);
        }
        // A case that falls through gets a copy of the next one's code.
        const bodies = [...cases.keys()].map((target) => branch(label, target, { ...exits, break: exits.end }));
        return [{ kind: "switch", condition, labels: [...cases.values()], bodies }];
      }
      default:
        return [{ kind: "return", instruction }];
    }
  }

  return startingAt(blocks.keys().next().value, {});
}
