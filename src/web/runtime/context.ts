import * as c from "../generated/bindings.js";
import { Backend } from "../webgpu/backend.js";
import { checkDevice } from "../webgpu/device.js";
import type { BundleFiles } from "./bundle.js";
import { MoteError, type MoteErrorCode } from "./errors.js";
import { Arena, Memory, type Given, type Wasm } from "./memory.js";

const errorCodes: Partial<Record<number, MoteErrorCode>> = {
  [c.MOTE_ERROR_ARGUMENT]: "argument",
  [c.MOTE_ERROR_HANDLE]: "handle",
  [c.MOTE_ERROR_EFFECT]: "effect",
  [c.MOTE_ERROR_GPU]: "gpu",
  [c.MOTE_ERROR_DEVICE_LOST]: "device-lost",
};

/** libmote's messages name its C functions and their options. */
function inWebTerms(message: string): string {
  return message
    .replace(/^\w+: /, "")
    .replace("allow_modules", "allowModules")
    .replace("world_to_camera", "worldToCamera")
    .replaceAll("read_file has no such file. Supply it through read_file", "the bundle has no such file");
}

export type Call<T> = (wasm: Wasm, context: number, arena: Arena) => T;

/** A mote_context on a device, in a WebAssembly instance of its own. */
export class Context {
  readonly device: GPUDevice;
  readonly memory: Memory;
  readonly backend: Backend;
  #address = 0;
  #error: MoteError | undefined;

  static async create(device: GPUDevice, module: WebAssembly.Module, longestUpdate = 0): Promise<Context> {
    checkDevice(device);
    return new Context(device, await Memory.instantiate(module), longestUpdate);
  }

  private constructor(device: GPUDevice, memory: Memory, longestUpdate: number) {
    const lasting = new Arena(memory);
    this.device = device;
    this.memory = memory;
    this.backend = new Backend(device, memory, lasting);
    const desc = lasting.struct("mote_context_desc", {
      backend: this.backend.table,
      longest_update: longestUpdate,
      on_error: (result, message) => {
        const untranslated = this.backend.translationFailures.splice(0)[0];
        this.#error = untranslated
          ? new MoteError("effect", `the effect cannot play on the web: ${untranslated}`)
          : new MoteError(errorCodes[result] ?? "internal", inWebTerms(memory.string(message)));
      },
    });
    this.#address = lasting.zeros(4);
    this.#address = this.call((wasm, result) => {
      wasm._mote_context_create(desc, result);
      return memory.view.getUint32(result, true);
    });
  }

  get isDestroyed(): boolean {
    return this.#address === 0;
  }

  /** Calls libmote, submits what it has recorded, and throws any error that it has reported. */
  call<T>(work: Call<T>): T {
    if (this.isDestroyed) {
      throw new MoteError("handle", "this Mote has been destroyed");
    }
    const result = this.memory.scoped((arena) => work(this.memory.wasm, this.#address, arena));
    this.backend.commands.submit();
    const error = this.#error;
    this.#error = undefined;
    if (error) {
      throw error;
    }
    return result;
  }

  /** Calls a function that fills a struct, and returns that. */
  get<Name extends keyof c.Structs>(
    name: Name,
    fill: (wasm: Wasm, context: number, struct: number) => unknown,
  ): c.Structs[Name] {
    return this.call((wasm, context, arena) => {
      const struct = arena.struct(name);
      fill(wasm, context, struct);
      return this.memory.read(name, struct);
    });
  }

  /** Returns a mote_effect_desc that reads a bundle's files, and lasts as long as the arena. */
  describeBundle(arena: Arena, files: () => BundleFiles, options: Given<c.mote_effect_desc>): number {
    const lastFile = arena.child();
    return arena.struct("mote_effect_desc", {
      ...options,
      read_file: (name, result) => {
        const bytes = files().get(this.memory.string(name));
        lastFile.free();
        if (bytes) {
          lastFile.write("mote_bytes", result, { data: lastFile.bytes(bytes), size: bytes.length });
        }
        return bytes !== undefined;
      },
    });
  }

  /** Runs a part of a load, and waits until the GPU has accepted it. */
  async validated<T>(work: Call<T>): Promise<T> {
    let refusal: Promise<GPUError | null>;
    let result: T;
    this.device.pushErrorScope("validation");
    try {
      result = this.call(work);
    } finally {
      refusal = this.device.popErrorScope();
    }
    const error = await refusal;
    if (error) {
      throw new MoteError("gpu", `WebGPU has refused the effect: ${error.message}`);
    }
    return result;
  }

  /** Waits for the shaders that are compiling in the background. */
  async compiled(): Promise<void> {
    const failure = (await Promise.all(this.backend.compiling.splice(0))).find(Boolean);
    if (failure) {
      throw new MoteError("gpu", failure);
    }
  }

  destroy(): void {
    if (!this.isDestroyed) {
      this.call((wasm, context) => wasm._mote_context_destroy(context));
      this.backend.commands.destroy();
      this.#address = 0;
    }
  }
}
