import type { UniformBlock } from "./commands.js";
import type { Pipeline } from "./pipeline.js";
import { wrapTexture, type GpuBuffer, type GpuTexture, type Resource } from "./resources.js";

type Registered = Resource | Pipeline;

/** A canvas has a new texture in each frame, so only this many of the caller's targets are remembered. */
const rememberedTargets = 16;

/** The numbers by which libmote knows objects, and the bind groups that have been made from them. */
export class Registry {
  readonly #device: GPUDevice;
  readonly #objects = new Map<number, Registered>();
  readonly #bindGroups = new Map<string, { group: GPUBindGroup; holders: Registered[] }>();
  readonly #targets = new Map<GPUTexture, number>();
  readonly #formats: GPUTextureFormat[] = [];
  #lastId = 0;

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  add(object: Registered): number {
    this.#objects.set(++this.#lastId, object);
    return this.#lastId;
  }

  remove(id: number): void {
    for (const key of this.#objects.get(id)?.bindGroups ?? []) {
      this.#bindGroups.get(key)?.holders.forEach((holder) => holder.bindGroups.delete(key));
      this.#bindGroups.delete(key);
    }
    this.#objects.delete(id);
  }

  // libmote names only objects that exist, and knows their kinds.
  buffer = (id: number) => this.#objects.get(id) as GpuBuffer;
  texture = (id: number) => this.#objects.get(id) as GpuTexture;
  pipeline = (id: number) => this.#objects.get(id) as Pipeline;
  resource = (id: number) => this.#objects.get(id) as Resource;
  has = (id: number) => this.#objects.has(id);

  /** Returns a number for a texture that the caller draws to, which lasts at least for that call. */
  target(texture: GPUTexture): number {
    const id = this.#targets.get(texture) ?? this.add(wrapTexture(this.#device, texture));
    this.#targets.delete(texture);
    this.#targets.set(texture, id);
    for (const [oldest, oldId] of [...this.#targets].slice(0, -rememberedTargets)) {
      this.#targets.delete(oldest);
      this.remove(oldId);
    }
    return id;
  }

  /** These two convert to and from a `native_format`. */
  formatNumber(format: GPUTextureFormat): number {
    return this.#formats.indexOf(format) + 1 || this.#formats.push(format);
  }

  format(number: number): GPUTextureFormat | undefined {
    return this.#formats[number - 1];
  }

  bindGroup(pipelineId: number, ids: number[], uniforms: UniformBlock | undefined): GPUBindGroup {
    const key = `${pipelineId}:${ids.join()}:${uniforms?.index ?? ""}`;
    let entry = this.#bindGroups.get(key);
    if (!entry) {
      const pipeline = this.pipeline(pipelineId);
      const group = pipeline.createBindGroup(
        ids.map((id) => (id === 0 && uniforms ? uniforms.buffer : this.resource(id))),
      );
      entry = { group, holders: [pipeline, ...ids.filter(Boolean).map(this.resource)] };
      entry.holders.forEach((holder) => holder.bindGroups.add(key));
      this.#bindGroups.set(key, entry);
    }
    return entry.group;
  }
}
