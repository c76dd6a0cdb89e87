// SPIR-V's inputs and outputs are global variables, and WGSL's are the entry point's parameters and result.
import type { SpirvModule, Variable } from "./module.js";
import { BuiltIn, Decoration, ExecutionModel, StorageClass, required } from "./spirv.js";
import { isScalarOrVector, nameOf, scalarOf } from "./types.js";
import { construct, part, partsOf, type Value } from "./value.js";

/** One member of the struct of inputs or of outputs. */
interface Field {
  name: string;
  attributes: string;
  type: string;
  /** Where the rest of the shader keeps it. */
  value?: Value;
}

const builtIns: Partial<Record<BuiltIn, [name: string, type: string]>> = {
  [BuiltIn.Position]: ["position", "vec4f"],
  [BuiltIn.FragCoord]: ["position", "vec4f"],
  [BuiltIn.FrontFacing]: ["front_facing", "bool"],
  [BuiltIn.FragDepth]: ["frag_depth", "f32"],
  [BuiltIn.NumWorkgroups]: ["num_workgroups", "vec3u"],
  [BuiltIn.WorkgroupId]: ["workgroup_id", "vec3u"],
  [BuiltIn.LocalInvocationId]: ["local_invocation_id", "vec3u"],
  [BuiltIn.GlobalInvocationId]: ["global_invocation_id", "vec3u"],
  [BuiltIn.LocalInvocationIndex]: ["local_invocation_index", "u32"],
  [BuiltIn.VertexIndex]: ["vertex_index", "u32"],
  [BuiltIn.InstanceIndex]: ["instance_index", "u32"],
};

/** Each stage's attribute, and how it sets the variables of library.ts from its built-in inputs. */
const stages: Record<ExecutionModel, { attribute: string; inputs: BuiltIn[]; start: string }> = {
  [ExecutionModel.Vertex]: {
    attribute: "@vertex",
    inputs: [BuiltIn.VertexIndex],
    start: "unknown_zero = u32(input.vertex_index == 0xffffffffu);",
  },
  [ExecutionModel.Fragment]: {
    attribute: "@fragment",
    inputs: [BuiltIn.FragCoord],
    start: "unknown_zero = u32(input.position.x < -1);",
  },
  [ExecutionModel.GLCompute]: {
    attribute: "@compute",
    inputs: [BuiltIn.LocalInvocationIndex, BuiltIn.NumWorkgroups],
    start: "unknown_zero = input.num_workgroups.z - 1; thread_index = input.local_invocation_index;",
  },
};

function builtInField(builtIn: BuiltIn): Field {
  const [name, type] = required(builtIns[builtIn]);
  return { name, attributes: `@builtin(${name})`, type };
}

/** WGSL passes only scalars and vectors between stages. */
function varyingsIn(value: Value): Value[] {
  return isScalarOrVector(value.type) ? [value] : partsOf(value).flatMap(varyingsIn);
}

function fieldsOf(module: SpirvModule, variable: Variable): Field[] {
  const location = module.decoration(variable.id, Decoration.Location);
  if (location === undefined) {
    const builtIn = module.decoration(variable.id, Decoration.BuiltIn);
    // Without either decoration it is gl_PerVertex, whose first member is the position.
    return [
      { ...builtInField(builtIn ?? BuiltIn.Position), value: builtIn === undefined ? part(variable, 0) : variable },
    ];
  }
  const has = (decoration: Decoration): boolean => module.decoration(variable.id, decoration) !== undefined;
  return varyingsIn(variable).map((value, index) => {
    const isFlat = has(Decoration.Flat) || scalarOf(value.type) !== "f32";
    const interpolation = isFlat ? " @interpolate(flat)" : has(Decoration.NoPerspective) ? " @interpolate(linear)" : "";
    const at = location + index;
    return { name: `location${at}`, attributes: `@location(${at})${interpolation}`, type: nameOf(value.type), value };
  });
}

function structOf(name: string, fields: Field[]): string {
  return `struct ${name} { ${fields.map((field) => `${field.attributes} ${field.name}: ${field.type}`).join(", ")} }`;
}

export function entryPointOf(module: SpirvModule, hasDepth: boolean): { code: string; hasLocationOutput: boolean } {
  const variables = [...module.variables.values()];
  const fieldsIn = (storage: StorageClass): Field[] =>
    variables.filter((variable) => variable.storage === storage).flatMap((variable) => fieldsOf(module, variable));
  const stage = stages[module.model];
  const inputs = fieldsIn(StorageClass.Input);
  // WebGPU refuses a shader that writes depth where there is none.
  const outputs = fieldsIn(StorageClass.Output).filter(({ name }) => hasDepth || name !== "frag_depth");
  const extraInputs = stage.inputs.map(builtInField).filter(({ name }) => !inputs.some((field) => field.name === name));
  const size = module.workgroupSize.length > 0 ? ` @workgroup_size(${module.workgroupSize.join(", ")})` : "";
  const lines = [
    structOf("Input", [...inputs, ...extraInputs]),
    outputs.length > 0 ? structOf("Output", outputs) : "",
    `${stage.attribute}${size} fn main(input: Input)${outputs.length > 0 ? " -> Output" : ""} {`,
    stage.start,
    ...inputs.map(
      ({ name, value }) => `${required(value).code} = ${construct(required(value).type, [`input.${name}`])};`,
    ),
    ...variables.flatMap(({ code, initializer }) =>
      initializer === undefined ? [] : `${code} = ${required(module.constants.get(initializer)).code};`,
    ),
    `function${module.entryPoint}();`,
    // In Vulkan's clip space the first row is at y = -1, and in WebGPU's it is at +1.
    outputs.length > 0
      ? `return Output(${outputs.map(({ name, value }) => required(value).code + (name === "position" ? " * vec4f(1, -1, 1, 1)" : "")).join(", ")});`
      : "",
    "}",
  ];
  return { code: lines.join("\n"), hasLocationOutput: outputs.some(({ name }) => name.startsWith("location")) };
}
