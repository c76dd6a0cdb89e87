import type { mote_viewer_camera } from "../generated/bindings.js";
import type { BundleFiles } from "../runtime/bundle.js";
import { Context } from "../runtime/context.js";
import { toTarget } from "../runtime/descriptors.js";
import { Arena } from "../runtime/memory.js";

/** The Viewer of src/viewer/viewer.hpp. */
export class Viewer {
  readonly #context: Context;
  readonly #address: number;

  static async create(device: GPUDevice, module: WebAssembly.Module, files: BundleFiles): Promise<Viewer> {
    const context = await Context.create(device, module);
    const desc = context.describeBundle(new Arena(context.memory), () => files, {});
    context.call((wasm, self) => wasm._mote_web_read_builtins(self, desc));
    const address = await context.validated((wasm, self) =>
      wasm._mote_viewer_create(self, context.backend.table, desc),
    );
    await context.compiled();
    return new Viewer(context, address);
  }

  private constructor(context: Context, address: number) {
    this.#context = context;
    this.#address = address;
  }

  seek(seconds: number): void {
    this.#context.call((wasm) => wasm._mote_viewer_seek(this.#address, seconds));
  }

  playTo(seconds: number): void {
    this.#context.call((wasm) => wasm._mote_viewer_play_to(this.#address, seconds));
  }

  /** Returns whether it has arrived. */
  step(maxSteps: number): boolean {
    return this.#context.call((wasm) => wasm._mote_viewer_step(this.#address, maxSteps)) !== 0;
  }

  setParameter(name: string, value: number[]): void {
    this.#context.call((wasm, _, arena) =>
      wasm._mote_viewer_set_parameter(this.#address, arena.string(name), arena.floats(value, 4)),
    );
  }

  fireTrigger(name: string): void {
    this.#context.call((wasm, _, arena) => wasm._mote_viewer_fire_trigger(this.#address, arena.string(name)));
  }

  setState(name: string): void {
    this.#context.call((wasm, _, arena) => wasm._mote_viewer_set_state(this.#address, arena.string(name)));
  }

  draw(camera: mote_viewer_camera, texture: GPUTexture): void {
    this.#context.call((wasm, _, arena) => {
      const target = toTarget(this.#context.backend.registry, texture, "the canvas");
      wasm._mote_viewer_draw(
        this.#address,
        arena.struct("mote_viewer_camera", camera),
        arena.struct("mote_target", target),
      );
    });
  }
}
