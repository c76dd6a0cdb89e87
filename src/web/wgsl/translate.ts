// Translates the SPIR-V of Mote's bundles to WGSL. docs/architecture.md says why this is not left to Tint or naga.
import { statementsOf } from "./control_flow.js";
import { entryPointOf } from "./entry_point.js";
import { FunctionWriter } from "./function_writer.js";
import { library } from "./library.js";
import { SpirvModule, type Variable } from "./module.js";
import { Decoration, StorageClass, required } from "./spirv.js";
import { declarationOf, nameOf } from "./types.js";
import { Uniformity } from "./uniformity.js";
import { samplerOf } from "./value.js";

/** A texture's sampler has the texture's binding number plus this. */
export const samplerBindingOffset = 100;

export interface Wgsl {
  /** Its entry point is "main". */
  code: string;
  /** Whether a fragment shader writes a colour. */
  hasLocationOutput: boolean;
}

function variableDeclaration(module: SpirvModule, variable: Variable): string {
  const typed = `${variable.code}: ${nameOf(variable.type)};`;
  const binding = module.decoration(variable.id, Decoration.Binding);
  if (binding === undefined) {
    return `var<${variable.storage === StorageClass.Workgroup ? "workgroup" : "private"}> ${typed}`;
  }
  const bound = (number: number): string => `@group(0) @binding(${number}) var`;
  if (variable.storage === StorageClass.UniformConstant) {
    const sampler = samplerOf(variable);
    return `${bound(binding)} ${typed}${sampler ? `\n${bound(binding + samplerBindingOffset)} ${sampler}: sampler;` : ""}`;
  }
  const isStorage = module.decoration(variable.typeId, Decoration.BufferBlock) !== undefined;
  const isReadOnly = module.decoration(variable.typeId, Decoration.NonWritable, 0) !== undefined;
  return `${bound(binding)}<${isStorage ? `storage, ${isReadOnly ? "read" : "read_write"}` : "uniform"}> ${typed}`;
}

/** `hasDepth` is whether it draws with a depth attachment. Throws a TranslationError for what WGSL cannot express. */
export function toWgsl(words: Uint32Array, hasDepth: boolean): Wgsl {
  const module = new SpirvModule(words);
  const bodies = new Map([...module.functions].map(([id, { blocks }]) => [id, statementsOf(blocks)]));
  const { conditions } = new Uniformity(bodies);
  const { code, hasLocationOutput } = entryPointOf(module, hasDepth);
  const parts = [
    library,
    ...module.structs.map(declarationOf),
    ...[...module.variables.values()].map((variable) => variableDeclaration(module, variable)),
    ...[...module.functions.values()].map((one) =>
      new FunctionWriter(module, one, conditions).write(required(bodies.get(one.id))),
    ),
    code,
  ];
  return { code: parts.join("\n"), hasLocationOutput };
}
