import type { mote_effect_info } from "../generated/bindings.js";
import { wrapTexture } from "../webgpu/resources.js";
import { fetchBundle, readBundle, type Bundle, type BundleFiles, type BundleSource } from "./bundle.js";
import type { Context } from "./context.js";
import { fromPost, requireUsage } from "./descriptors.js";
import { MoteError } from "./errors.js";
import { Instance } from "./instance.js";
import { Arena, type Wasm } from "./memory.js";
import type { EffectInfo, LoadOptions, PlayOptions } from "./types.js";

/** A loaded bundle. */
export class Effect {
  readonly #context: Context;
  readonly #instances: Map<bigint, Instance>;
  readonly #arena: Arena;
  readonly #desc: number;
  readonly #fetch: RequestInit;
  readonly #textures: Map<string, number>;
  #bundle: Bundle;
  #handle = 0n;
  #info: EffectInfo | undefined;
  #lastReload: Promise<unknown> = Promise.resolve();

  /** @internal `instances` holds those of every effect, by their handles. */
  static async load(
    context: Context,
    instances: Map<bigint, Instance>,
    source: BundleSource,
    options: LoadOptions,
  ): Promise<Effect> {
    const effect = new Effect(context, instances, await readBundle(source, options.fetch), options);
    try {
      await effect.#load(options.fetch?.signal);
      return effect;
    } catch (error) {
      effect.destroy();
      throw effect.#withUrl(error);
    }
  }

  private constructor(context: Context, instances: Map<bigint, Instance>, bundle: Bundle, options: LoadOptions) {
    this.#context = context;
    this.#instances = instances;
    this.#bundle = bundle;
    this.#fetch = { ...options.fetch, signal: null }; // The signal is for the load, and not for reloads.
    this.#textures = new Map(
      Object.entries(options.textures ?? {}).map(([name, texture]) => [
        name,
        context.backend.registry.add(wrapTexture(context.device, requireUsage(texture, name, "TEXTURE_BINDING"))),
      ]),
    );
    this.#arena = new Arena(context.memory);
    this.#desc = context.describeBundle(this.#arena, () => this.#bundle.files, {
      reserve_instances: options.reserveInstances,
      allow_modules: options.allowModules,
      find_texture: (name) => this.#textures.get(context.memory.string(name)) ?? 0,
    });
  }

  #withUrl(error: unknown): unknown {
    const { url } = this.#bundle;
    return url && error instanceof MoteError && error.code !== "fetch"
      ? new MoteError(error.code, `${url.href}: ${error.message}`)
      : error;
  }

  async #load(signal: AbortSignal | null | undefined): Promise<void> {
    const context = this.#context;
    context.call((wasm, self) => wasm._mote_web_read_builtins(self, this.#desc));
    const loader = context.call((wasm, _, arena) => wasm._mote_loader_create(arena.string(""), this.#desc));
    try {
      while (this.#handle === 0n) {
        signal?.throwIfAborted();
        const started = context.backend.compiling.length;
        await context.validated((wasm, self, arena) => {
          const result = arena.zeros(8);
          wasm._mote_loader_step(self, loader, 0, result);
          this.#handle = context.memory.view.getBigUint64(result, true);
        });
        // Shaders compile side by side until libmote has no more, and is about to run them.
        if (context.backend.compiling.length === started) {
          await context.compiled();
        }
      }
    } finally {
      if (!context.isDestroyed) {
        context.call((wasm) => wasm._mote_loader_destroy(loader));
      }
    }
  }

  /** The bundle's files, among which are its sounds. */
  get files(): BundleFiles {
    return this.#bundle.files;
  }

  get info(): EffectInfo {
    const info = this.#context.get("mote_effect_info", (wasm, context, result) =>
      wasm._mote_effect_get_info(context, this.#handle, result),
    );
    // Only the peak changes without a reload, with the quality.
    return { ...(this.#info ??= this.#describe(info)), peakParticles: info.peak_particles };
  }

  #describe(info: mote_effect_info): EffectInfo {
    type Getter = keyof Wasm &
      `_mote_effect_get_${"parameter" | "trigger" | "state" | "sound" | "bone" | "morph_target"}`;
    const { memory } = this.#context;
    const list = <T>(getter: Getter, length: number, read: (address: number) => T): T[] =>
      Array.from({ length }, (_, index) =>
        this.#context.call((wasm, context, arena) => {
          const largest = arena.struct("mote_bone_info");
          wasm[getter](context, this.#handle, index, largest);
          return read(largest);
        }),
      );
    const name = (address: number): string => memory.string(memory.view.getUint32(address, true));
    return {
      name: info.name,
      duration: info.duration,
      loops: info.loops,
      peakParticles: info.peak_particles,
      post: fromPost(info.post),
      parameters: list("_mote_effect_get_parameter", info.parameter_count, (address) => {
        const { count, value, ...rest } = memory.read("mote_parameter_info", address);
        return { ...rest, value: count === 1 ? (value[0] ?? 0) : value.slice(0, count) };
      }),
      triggers: list("_mote_effect_get_trigger", info.trigger_count, name),
      states: list("_mote_effect_get_state", info.state_count, name),
      sounds: list("_mote_effect_get_sound", info.sound_count, (address) => memory.read("mote_sound_info", address)),
      bones: list("_mote_effect_get_bone", info.bone_count, (address) => memory.read("mote_bone_info", address)),
      morphTargets: list("_mote_effect_get_morph_target", info.morph_target_count, name),
    };
  }

  /** Creates an instance, which plays from the next update on. */
  play({ transform, seed, destroyWhenFinished }: PlayOptions = {}): Instance {
    const handle = this.#context.call((wasm, context, arena) => {
      const desc = arena.struct("mote_instance_desc", {
        transform: arena.floats(transform, 16, "a transform"),
        seed,
        use_seed: seed !== undefined,
      });
      const result = arena.zeros(8);
      wasm._mote_instance_create(context, this.#handle, desc, result);
      return this.#context.memory.view.getBigUint64(result, true);
    });
    return new Instance(this.#context, this, handle, this.#instances, destroyWhenFinished === true);
  }

  /** Allocates memory for this many instances, or as many as there are, and frees any beyond that. */
  reserve(instances: number): void {
    this.#context.call((wasm, context) => wasm._mote_effect_reserve(context, this.#handle, instances));
  }

  /**
   * Switches to another version of the bundle, which by default is whatever its URL now has. Instances play on: after an
   * error, with the last good version. Returns whether there was a change.
   */
  reload(source?: BundleSource): Promise<boolean> {
    const reload = this.#lastReload.then(() => this.#reload(source));
    this.#lastReload = reload.catch(() => undefined);
    return reload;
  }

  async #reload(source: BundleSource | undefined): Promise<boolean> {
    const old = this.#bundle;
    const next = source
      ? await readBundle(source, this.#fetch)
      : old.url
        ? await fetchBundle(old.url, this.#fetch, old)
        : old;
    // It may have been destroyed during the download.
    if (next === old || this.#handle === 0n) {
      return false;
    }
    try {
      this.#bundle = next;
      this.#context.call((wasm, context) => wasm._mote_web_read_builtins(context, this.#desc));
      await this.#context.validated((wasm, context) => {
        this.#info = undefined;
        wasm._mote_effect_reload(context, this.#handle);
      });
      await this.#context.compiled();
      return true;
    } catch (error) {
      const named = this.#withUrl(error);
      this.#bundle = old;
      throw named;
    }
  }

  /** Destroys the effect with all of its instances. */
  destroy(): void {
    const handle = this.#handle;
    this.#handle = 0n;
    if (handle !== 0n && !this.#context.isDestroyed) {
      this.#context.call((wasm, context) => wasm._mote_effect_destroy(context, handle));
    }
    for (const [key] of [...this.#instances].filter(([, instance]) => instance.effect === this)) {
      this.#instances.delete(key);
    }
    this.#textures.forEach((id) => this.#context.backend.registry.remove(id));
    this.#arena.free();
  }
}
