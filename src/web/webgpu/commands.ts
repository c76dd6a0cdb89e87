import type { GpuBuffer, Resource } from "./resources.js";

const uniformBlockBytes = 256 << 10;
/** The most that one command's uniforms can take, and the size of their binding. */
export const uniformBindingBytes = 16 << 10;

export interface UniformBlock {
  index: number;
  buffer: GPUBuffer;
  bytes: Uint8Array<ArrayBuffer>;
  used: number;
}

/** Records commands, and submits them in order with the writes to the queue that come between them. */
export class Commands {
  readonly #device: GPUDevice;
  #encoder: GPUCommandEncoder | undefined;
  #computePass: GPUComputePassEncoder | undefined;
  readonly #uniformBlocks: UniformBlock[] = [];
  readonly #used = new Set<Resource>();
  #afterSubmission: (() => void)[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  get encoder(): GPUCommandEncoder {
    this.#computePass?.end();
    this.#computePass = undefined;
    return (this.#encoder ??= this.#device.createCommandEncoder({ label: "Mote" }));
  }

  /** Consecutive dispatches share a pass. WebGPU places the barriers between them. */
  get computePass(): GPUComputePassEncoder {
    return (this.#computePass ??= this.encoder.beginComputePass({ label: "Mote" }));
  }

  use<T extends Resource>(resource: T): T {
    this.#used.add(resource);
    return resource;
  }

  /** A write to the queue overtakes commands that have not been submitted. */
  queueForWriting(resource: Resource): GPUQueue {
    if (this.#used.has(resource)) {
      this.submit();
    }
    return this.#device.queue;
  }

  copyBuffer(source: GpuBuffer, sourceOffset: number, destination: GpuBuffer, offset: number, size: number): void {
    this.encoder.copyBufferToBuffer(this.use(source).buffer, sourceOffset, this.use(destination).buffer, offset, size);
  }

  /** Returns where one command's uniforms will be. */
  addUniforms(bytes: Uint8Array): { block: UniformBlock; offset: number } {
    const block =
      this.#uniformBlocks.find(({ used }) => used + uniformBindingBytes <= uniformBlockBytes) ??
      this.#addUniformBlock();
    const offset = block.used;
    const alignment = this.#device.limits.minUniformBufferOffsetAlignment;
    block.bytes.set(bytes, offset);
    block.used += Math.ceil(bytes.length / alignment) * alignment;
    return { block, offset };
  }

  #addUniformBlock(): UniformBlock {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffer = this.#device.createBuffer({ label: "Mote's uniforms", size: uniformBlockBytes, usage });
    const block = { index: this.#uniformBlocks.length, buffer, bytes: new Uint8Array(uniformBlockBytes), used: 0 };
    this.#uniformBlocks.push(block);
    return block;
  }

  afterSubmission(action: () => void): void {
    this.#afterSubmission.push(action);
  }

  submit(): void {
    if (this.#encoder) {
      for (const block of this.#uniformBlocks.filter(({ used }) => used > 0)) {
        this.#device.queue.writeBuffer(block.buffer, 0, block.bytes, 0, block.used);
        block.used = 0;
      }
      this.#device.queue.submit([this.encoder.finish()]);
      this.#encoder = undefined;
      this.#used.clear();
    }
    const actions = this.#afterSubmission;
    this.#afterSubmission = [];
    actions.forEach((action) => action());
  }

  destroy(): void {
    this.submit();
    this.#uniformBlocks.forEach(({ buffer }) => buffer.destroy());
  }
}
