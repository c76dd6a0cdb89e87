// The table of include/mote/backend.h, on WebGPU.
import * as c from "../generated/bindings.js";
import { messageOf } from "../runtime/errors.js";
import type { Arena, Given, Memory } from "../runtime/memory.js";
import { TranslationError } from "../wgsl/spirv.js";
import { Commands } from "./commands.js";
import { Pipeline } from "./pipeline.js";
import { Registry } from "./registry.js";
import { createBuffer, createTexture, isDepth, writeLayer } from "./resources.js";

export class Backend {
  readonly commands: Commands;
  readonly registry: Registry;
  /** The address of the table. */
  readonly table: number;
  /** Those that have begun to compile, until the loader takes them. Each gives its error, if it has one. */
  readonly compiling: Promise<string | undefined>[] = [];
  /** libmote takes any failure for a lack of memory, so these are reported in place of its error. */
  readonly translationFailures: string[] = [];

  readonly #device: GPUDevice;
  readonly #memory: Memory;
  #renderPass: GPURenderPassEncoder | undefined;
  #isLost = false;
  #lastError = "";

  constructor(device: GPUDevice, memory: Memory, arena: Arena) {
    const errorText = arena.child();
    this.#device = device;
    this.#memory = memory;
    this.commands = new Commands(device);
    this.registry = new Registry(device);
    this.table = arena.struct("mote_backend", {
      limits: {
        max_storage_buffer_size: Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize),
        max_texture_size: device.limits.maxTextureDimension2D,
        max_texture_layers: device.limits.maxTextureArrayLayers,
        float32_blending: device.features.has("float32-blendable") && device.features.has("float32-filterable"),
        bc_compression: device.features.has("texture-compression-bc"),
      },
      ...this.#objectCallbacks(),
      ...this.#transferCallbacks(),
      ...this.#passCallbacks(),
      is_lost: () => this.#isLost,
      last_error: () => {
        errorText.free();
        return errorText.string(this.#lastError);
      },
    });
    void device.lost.then(({ message, reason }) => this.#lose(message || `its reason is "${reason}"`));
  }

  #lose(reason: string): void {
    this.#lastError = this.#isLost ? this.#lastError : reason;
    this.#isLost = true;
  }

  /** No exception may pass through WebAssembly. */
  #created(create: () => Parameters<Registry["add"]>[0]): number {
    this.#device.pushErrorScope("out-of-memory");
    try {
      return this.registry.add(create());
    } catch (error) {
      this.#lastError = messageOf(error);
      this.translationFailures.push(...(error instanceof TranslationError ? [error.message] : []));
      return 0;
    } finally {
      // WebGPU tells of this too late to refuse the object, and the commands that use it are dropped.
      void this.#device.popErrorScope().then((error) => {
        if (error) {
          this.#lose(`it is out of memory: ${error.message}`);
        }
      });
    }
  }

  #createPipeline(desc: c.mote_pipeline_desc): Pipeline {
    const pipeline = new Pipeline(this.#device, {
      label: desc.label,
      shaders: [desc.compute_shader, desc.vertex_shader, desc.fragment_shader]
        .filter(({ size }) => size > 0)
        .map(({ data, size }) => this.#memory.words(data, size / 4)),
      bindings: Array.from({ length: desc.binding_count }, (_, i) =>
        this.#memory.read("mote_binding", desc.bindings, i),
      ),
      state: desc.render_state,
      colorFormat: this.registry.format(desc.render_state.color_format),
      depthFormat: this.registry.format(desc.render_state.depth_format),
    });
    this.compiling.push(
      pipeline.compiled.then(
        () => undefined,
        (error: unknown) => `${desc.label} does not compile: ${messageOf(error)}`,
      ),
    );
    return pipeline;
  }

  #objectCallbacks(): Given<c.mote_backend> {
    const { registry } = this;
    const memory = this.#memory;
    const destroy = (id: number, object: GPUBuffer | GPUTexture): void => {
      registry.remove(id);
      this.commands.afterSubmission(() => object.destroy());
    };
    return {
      create_buffer: (desc) => this.#created(() => createBuffer(this.#device, memory.read("mote_buffer_desc", desc))),
      create_texture: (desc) =>
        this.#created(() => createTexture(this.#device, memory.read("mote_texture_desc", desc))),
      create_pipeline: (desc) => this.#created(() => this.#createPipeline(memory.read("mote_pipeline_desc", desc))),
      destroy_buffer: (id) => destroy(id, registry.buffer(id).buffer),
      destroy_texture: (id) => destroy(id, registry.texture(id).texture),
      destroy_pipeline: (id) => registry.remove(id),
      describe_texture: (id, info) => {
        if (registry.has(id)) {
          const { texture } = registry.texture(id);
          const { width, height, format } = texture;
          const described = {
            width,
            height,
            native_format: registry.formatNumber(format),
            depth: isDepth(texture),
            srgb: format.endsWith("-srgb"),
          };
          memory.scoped((arena) => arena.write("mote_texture_info", info, described));
        }
        return registry.has(id);
      },
    };
  }

  #transferCallbacks(): Given<c.mote_backend> {
    const { registry, commands } = this;
    const memory = this.#memory;
    const bytesAt = (address: number): Uint8Array<ArrayBuffer> => {
      const { data, size } = memory.read("mote_bytes", address);
      return memory.bytes(data, size);
    };
    return {
      write_buffer: (id, offset, bytes) => {
        const target = registry.buffer(id);
        commands.queueForWriting(target).writeBuffer(target.buffer, Number(offset), bytesAt(bytes));
      },
      write_texture: (id, layer, bytes) => {
        const target = registry.texture(id);
        writeLayer(commands.queueForWriting(target), target.texture, layer, bytesAt(bytes));
      },
      copy_buffer: (address) => {
        const copy = memory.read("mote_buffer_copy", address);
        commands.copyBuffer(
          registry.buffer(copy.source),
          copy.source_offset,
          registry.buffer(copy.destination),
          copy.destination_offset,
          copy.size,
        );
      },
      copy_texture: (source, destination, region) => {
        const { x, y, width, height } = memory.read("mote_rect", region);
        const corner = (id: number): GPUTexelCopyTextureInfo => ({
          texture: commands.use(registry.texture(id)).texture,
          origin: [x, y],
        });
        commands.encoder.copyTextureToTexture(corner(source), corner(destination), [width, height]);
      },
      begin_read: (id) => {
        const { buffer } = registry.buffer(id);
        // It is rejected if the buffer is destroyed or the device is lost, and then nothing waits for it.
        commands.afterSubmission(() => void buffer.mapAsync(GPUMapMode.READ).catch(() => undefined));
      },
      end_read: (id, bytes, size) => {
        const { buffer } = registry.buffer(id);
        if (buffer.mapState !== "mapped") {
          return false;
        }
        memory.bytes(bytes, size).set(new Uint8Array(buffer.getMappedRange(0, size)));
        buffer.unmap();
        return true;
      },
    };
  }

  #bind(encoder: GPUComputePassEncoder | GPURenderPassEncoder, pass: c.mote_pass): void {
    const pipeline = this.registry.pipeline(pass.pipeline);
    const ids = [...this.#memory.words(pass.resources, pipeline.bindings.length)];
    const uniforms = ids.includes(0)
      ? this.commands.addUniforms(this.#memory.bytes(pass.uniforms.data, pass.uniforms.size))
      : undefined;
    ids.filter(Boolean).forEach((id) => this.commands.use(this.registry.resource(id)));
    (encoder as GPUComputePassEncoder).setPipeline(pipeline.pipeline as GPUComputePipeline); // Or both are for drawing.
    encoder.setBindGroup(
      0,
      this.registry.bindGroup(pass.pipeline, ids, uniforms?.block),
      uniforms ? [uniforms.offset] : [],
    );
  }

  #passCallbacks(): Given<c.mote_backend> {
    const { registry, commands } = this;
    const memory = this.#memory;
    return {
      dispatch: (address) => {
        const {
          pass,
          groups: [x = 0, y, z],
          indirect_buffer,
        } = memory.read("mote_dispatch_call", address);
        const encoder = commands.computePass;
        this.#bind(encoder, pass);
        if (indirect_buffer !== 0) {
          encoder.dispatchWorkgroupsIndirect(commands.use(registry.buffer(indirect_buffer)).buffer, 0);
        } else if (x > 0) {
          encoder.dispatchWorkgroups(x, y, z);
        }
      },
      begin_render_pass: (address) => {
        const pass = memory.read("mote_render_pass", address);
        const viewOf = (id: number): GPUTextureView => commands.use(registry.texture(id)).view;
        this.#renderPass = commands.encoder.beginRenderPass({
          label: "Mote",
          colorAttachments: [
            {
              view: viewOf(pass.color_texture),
              loadOp: pass.clears_color ? "clear" : "load",
              storeOp: "store",
              clearValue: pass.clear_color,
            },
          ],
          ...(pass.depth_texture !== 0 && {
            depthStencilAttachment: {
              view: viewOf(pass.depth_texture),
              depthLoadOp: pass.clears_depth ? "clear" : "load",
              depthStoreOp: "store",
              depthClearValue: pass.clear_depth,
            },
          }),
        });
      },
      draw: (address) => {
        if (this.#renderPass) {
          this.#draw(this.#renderPass, memory.read("mote_draw_call", address));
        }
      },
      end_render_pass: () => this.#renderPass?.end(),
    };
  }

  #draw(encoder: GPURenderPassEncoder, call: c.mote_draw_call): void {
    const { viewport, scissor } = call;
    this.#bind(encoder, call.pass);
    encoder.setViewport(viewport.x, viewport.y, viewport.width, viewport.height, 0, 1);
    encoder.setScissorRect(scissor.x, scissor.y, scissor.width, scissor.height);
    if (call.indirect_buffer === 0) {
      encoder.draw(call.vertex_count);
      return;
    }
    const { buffer } = this.commands.use(this.registry.buffer(call.indirect_buffer));
    for (let index = 0; index < call.draw_count; index++) {
      encoder.drawIndirect(buffer, call.indirect_offset + 16 * index);
    }
  }
}
