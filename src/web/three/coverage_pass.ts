import { fullScreenVertexShader } from "../webgpu/full_screen.js";

const shader = `${fullScreenVertexShader}

@group(0) @binding(0) var light: texture_2d<f32>;

@fragment fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let color = textureLoad(light, vec2u(position.xy), 0);
  let brightness = saturate(max(color.r, max(color.g, color.b)));
  return vec4f(color.rgb, select(color.a, pow(brightness, 1 / 2.2), brightness > color.a));
}`;

/** Additive particles add light and no alpha, which three.js discards on a transparent canvas. This gives them some. */
export class CoveragePass {
  readonly #device: GPUDevice;
  #resources: { copy: GPUTexture; pipeline: GPURenderPipeline; bindGroup: GPUBindGroup } | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  #resourcesFor({ width, height, format }: GPUTexture) {
    const device = this.#device;
    const old = this.#resources;
    if (old?.copy.width === width && old.copy.height === height && old.copy.format === format) {
      return old;
    }
    this.destroy();
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const copy = device.createTexture({ label: "Mote", size: [width, height], format, usage });
    const module = device.createShaderModule({ label: "Mote's coverage", code: shader });
    const pipeline = device.createRenderPipeline({
      layout: "auto",
      vertex: { module },
      fragment: { module, targets: [{ format }] },
    });
    const bindGroup = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: [{ binding: 0, resource: copy.createView() }],
    });
    return (this.#resources = { copy, pipeline, bindGroup });
  }

  apply(texture: GPUTexture): void {
    const { copy, pipeline, bindGroup } = this.#resourcesFor(texture);
    const encoder = this.#device.createCommandEncoder({ label: "Mote" });
    encoder.copyTextureToTexture({ texture }, { texture: copy }, [copy.width, copy.height]);
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: texture.createView(), loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindGroup);
    pass.draw(3);
    pass.end();
    this.#device.queue.submit([encoder.finish()]);
  }

  destroy(): void {
    this.#resources?.copy.destroy();
  }
}
