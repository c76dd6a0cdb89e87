import * as c from "../generated/bindings.js";
import { DepthResolver } from "../webgpu/depth_resolver.js";
import { fetchBytes, type BundleSource } from "./bundle.js";
import { Context } from "./context.js";
import { optionOf, qualities, requireUsage, toPost, toTarget, toView } from "./descriptors.js";
import { Effect } from "./effect.js";
import { MoteError } from "./errors.js";
import type { Instance } from "./instance.js";
import type {
  Budget,
  LoadOptions,
  MoteOptions,
  PostProcessing,
  Quality,
  Sound,
  Statistics,
  Target,
  Vector,
  View,
} from "./types.js";

export type MoteEvent = {
  instance: Instance;
  /** In the world. For one that has finished, its own. */
  position: number[];
} & (
  | {
      /** An event module has fired, such as on a collision. */
      type: "trigger";
      name: string;
      normal: number[];
      /** Of an impact along the normal, or else of the particle. */
      speed: number;
      /** Of that trigger in that step, of which the first 64 become events. */
      firings: number;
    }
  /** A state has been entered. With an empty name, the instance has stopped. */
  | { type: "state"; name: string }
  /** A sound cue is due, which is yours to play. */
  | ({ type: "sound" } & Sound)
  /** Spawning has ended, and the last particle has died. */
  | { type: "finished" }
);

/** A cluster of emissive particles as one point light. At a distance d it gives intensity / (d^2 + radius^2). */
export interface Lamp {
  instance: Instance;
  position: number[];
  radius: number;
  intensity: number[];
}

async function compile(wasm: NonNullable<MoteOptions["wasm"]>): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) {
    return wasm;
  }
  const url = typeof wasm === "string" || wasm instanceof URL ? new URL(wasm, location.href) : undefined;
  try {
    return await WebAssembly.compile(url ? await fetchBytes(url) : (wasm as BufferSource));
  } catch (error) {
    const cause = error instanceof MoteError ? error.message : `${url?.href ?? "wasm"}: this is not Mote's WebAssembly`;
    throw new MoteError("fetch", `${cause}. Give the URL of mote/mote.wasm as the option "wasm"`, { cause: error });
  }
}

function toEvent(event: c.mote_event, instance: Instance): MoteEvent {
  const { position, trigger: name, normal, speed, firings, file, volume, pitch } = event;
  switch (event.kind) {
    case c.MOTE_EVENT_FIRED:
      return { type: "trigger", instance, position, name, normal, speed, firings };
    case c.MOTE_EVENT_STATE:
      return { type: "state", instance, position, name };
    case c.MOTE_EVENT_SOUND:
      return { type: "sound", instance, position, name, file, volume, pitch };
    default:
      return { type: "finished", instance, position };
  }
}

/** Plays effects on a WebGPU device. Each method submits its own commands, and throws a MoteError on failure. */
export class Mote {
  /** Receives each event, during `update`, a frame or two after it has happened. */
  onEvent: ((event: MoteEvent) => void) | undefined;

  readonly #context: Context;
  readonly #instances = new Map<bigint, Instance>();
  #quality: Quality = "ultra";
  #depthResolver: DepthResolver | undefined;

  static async create(device: GPUDevice, { wasm, longestUpdate }: MoteOptions = {}): Promise<Mote> {
    const module = await compile(wasm ?? new URL("./mote.wasm", import.meta.url));
    return new Mote(await Context.create(device, module, longestUpdate));
  }

  private constructor(context: Context) {
    this.#context = context;
  }

  get version(): string {
    return this.#context.call((wasm) => this.#context.memory.string(wasm._mote_version()));
  }

  /** Downloads a bundle and compiles its shaders, in small steps so that the page keeps running. */
  load(source: BundleSource, options: LoadOptions = {}): Promise<Effect> {
    return Effect.load(this.#context, this.#instances, source, options);
  }

  /** Which emitters play, and how many particles they spawn. */
  get quality(): Quality {
    return this.#quality;
  }

  set quality(quality: Quality) {
    this.#context.call((wasm, context) => wasm._mote_set_quality(context, optionOf(qualities, quality)));
    this.#quality = quality;
  }

  /** What is left out has no limit. */
  setBudget(budget: Budget = {}): void {
    if (Object.values(budget).some((limit: number = 0) => !(limit >= 0 && limit < Infinity))) {
      throw new MoteError("argument", "a limit is negative or not finite. Leave it out for none");
    }
    this.#context.call((wasm, context, arena) =>
      wasm._mote_set_budget(
        context,
        arena.struct("mote_budget", {
          max_particles: budget.maxParticles,
          max_instances: budget.maxInstances,
          sleep_distance: budget.sleepDistance,
          sleep_unseen_seconds: budget.sleepUnseenSeconds,
        }),
      ),
    );
  }

  /** Adds `offset` to every position, for a game that has moved its world's origin. */
  shiftOrigin(offset: Vector): void {
    this.#context.call((wasm, context, arena) =>
      wasm._mote_shift_origin(context, arena.floats(offset, 3, "the offset")),
    );
  }

  get statistics(): Statistics {
    const totals = this.#context.get("mote_statistics", (wasm, context, result) =>
      wasm._mote_get_statistics(context, result),
    );
    const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    return Object.fromEntries(
      Object.entries(totals).map(([name, value]) => [camelCase(name), value]),
    ) as unknown as Statistics;
  }

  /** Plays every instance on that is not paused or asleep. It never waits for the GPU. */
  update(seconds: number): void {
    this.#context.call((wasm, context) => wasm._mote_update(context, seconds));
    for (let event = this.#nextEvent(); event; event = this.#nextEvent()) {
      const instance = this.#instances.get(event.instance);
      if (instance) {
        this.onEvent?.(toEvent(event, instance));
      }
      if (event.kind === c.MOTE_EVENT_FINISHED && instance?.destroyWhenFinished) {
        instance.destroy();
      }
    }
  }

  #nextEvent(): c.mote_event | undefined {
    return this.#context.isDestroyed
      ? undefined
      : this.#context.call((wasm, context, arena) => {
          const event = arena.struct("mote_event");
          return wasm._mote_next_event(context, event) === 0
            ? undefined
            : this.#context.memory.read("mote_event", event);
        });
  }

  /** Draws every instance that is in view over what the target holds. Submit the commands that fill it first. */
  draw(view: View): void {
    const { backend, device } = this.#context;
    this.#context.call((wasm, context, arena) => {
      let depth = view.depth && requireUsage(view.depth, "the depth", "TEXTURE_BINDING");
      if (depth && depth.sampleCount > 1) {
        depth = (this.#depthResolver ??= new DepthResolver(device)).resolve(backend.commands.encoder, depth);
      }
      wasm._mote_draw(context, arena.struct("mote_view", toView(arena, backend.registry, view, depth)));
    });
  }

  /** Turns linear light into an sRGB picture of the same size, with bloom and tone mapping. Without `post`, those are the editor's defaults. */
  postProcess(light: Target, picture: Target, post?: Partial<PostProcessing>): void {
    const { registry } = this.#context.backend;
    this.#context.call((wasm, context, arena) =>
      wasm._mote_post_process(
        context,
        arena.struct("mote_target", toTarget(registry, light, "the light", "TEXTURE_BINDING")),
        arena.struct("mote_target", toTarget(registry, picture, "the picture", "RENDER_ATTACHMENT")),
        post ? arena.struct("mote_post", toPost(post)) : 0,
      ),
    );
  }

  /** Returns the brightest lights that light renderers made in a recent draw. */
  lamps(most = 16): Lamp[] {
    return this.#context.call((wasm, context, arena) => {
      const lamps = arena.struct("mote_lamp", ...Array.from({ length: most }, () => ({})));
      return Array.from({ length: wasm._mote_get_lamps(context, lamps, most) }, (_, index) =>
        this.#context.memory.read("mote_lamp", lamps, index),
      ).flatMap((lamp) => {
        const instance = this.#instances.get(lamp.instance);
        return instance ? { ...lamp, instance } : [];
      });
    });
  }

  /** Destroys every effect and instance. The device stays yours. */
  destroy(): void {
    this.#context.destroy();
    this.#depthResolver?.destroy();
    this.#instances.clear();
  }
}
