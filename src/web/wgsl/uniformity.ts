// WGSL accepts a barrier only where it can prove that the whole workgroup arrives, and it trusts nothing that was read
// from writable memory. GLSL only requires that to be true. So each condition on which a barrier depends is already
// the same in every thread, and passing it through workgroupUniformLoad gives the proof without changing it.
import type { Statement } from "./control_flow.js";
import { Op, required } from "./spirv.js";

/** Whether a barrier would be skipped by each kind of jump. */
type Skips = Record<"return" | "break" | "continue", boolean>;

export class Uniformity {
  /** The statements whose conditions need the proof. */
  readonly conditions = new Set<Statement>();
  readonly #functions: Map<number, Statement[]>;
  readonly #waits = new Map<Statement[], boolean>();

  /** Takes each function's statements, by its id. */
  constructor(functions: Map<number, Statement[]>) {
    this.#functions = functions;
    for (const body of functions.values()) {
      if (this.#hasBarrier(body)) {
        this.#mark(body, { return: false, break: false, continue: false });
      }
    }
  }

  #hasBarrier(body: Statement[]): boolean {
    const waits = this.#waits.get(body) ?? body.some((statement) => this.#isOrHasBarrier(statement));
    this.#waits.set(body, waits);
    return waits;
  }

  #isOrHasBarrier(statement: Statement): boolean {
    if (statement.kind !== "instruction") {
      return "bodies" in statement && statement.bodies.some((body) => this.#hasBarrier(body));
    }
    const { op, operands } = statement.instruction;
    return (
      op === Op.ControlBarrier ||
      (op === Op.FunctionCall && this.#hasBarrier(required(this.#functions.get(required(operands[2])))))
    );
  }

  /** Returns whether the whole workgroup must go through the statements together. */
  #mark(body: Statement[], outer: Skips): boolean {
    let skips = outer;
    let together = false;
    for (const statement of body.toReversed()) {
      together = this.#markOne(statement, skips) || together;
      skips = this.#isOrHasBarrier(statement) ? { return: true, break: true, continue: true } : skips;
    }
    return together;
  }

  #markOne(statement: Statement, skips: Skips): boolean {
    const markAll = (bodies: Statement[][], inner: Skips): boolean =>
      bodies.map((body) => this.#mark(body, inner)).includes(true);
    let together: boolean;
    switch (statement.kind) {
      case "instruction":
      case "phi":
        return this.#isOrHasBarrier(statement);
      case "return":
      case "break":
      case "continue":
        return skips[statement.kind];
      case "loop": {
        const waits = this.#isOrHasBarrier(statement);
        const inner = { return: skips.return || waits, break: waits, continue: false };
        // A return that skips a barrier makes the loop's own exits matter too.
        return markAll(statement.bodies, inner) && markAll(statement.bodies, { ...inner, break: true });
      }
      case "break if":
        together = skips.break;
        break;
      case "if":
        together = markAll(statement.bodies, skips);
        break;
      case "switch":
        together = markAll(statement.bodies, { ...skips, break: false });
    }
    if (together) {
      this.conditions.add(statement);
    }
    return together;
  }
}
