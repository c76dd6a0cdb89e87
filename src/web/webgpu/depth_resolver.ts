import { fullScreenVertexShader } from "./full_screen.js";

const shader = `${fullScreenVertexShader}

@group(0) @binding(0) var depth: texture_depth_multisampled_2d;

@fragment fn fragment(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
  return textureLoad(depth, vec2u(position.xy), 0);
}`;

/** Copies the first sample of a multisampled depth texture, which WebGPU cannot resolve. */
export class DepthResolver {
  readonly #device: GPUDevice;
  readonly #pipeline: GPURenderPipeline;
  #resolved: GPUTexture | undefined;

  constructor(device: GPUDevice) {
    const module = device.createShaderModule({ label: "Mote's depth resolve", code: shader });
    this.#device = device;
    this.#pipeline = device.createRenderPipeline({
      layout: "auto",
      vertex: { module },
      fragment: { module, targets: [] },
      depthStencil: { format: "depth32float", depthWriteEnabled: true, depthCompare: "always" },
    });
  }

  resolve(encoder: GPUCommandEncoder, depth: GPUTexture): GPUTexture {
    if (this.#resolved?.width !== depth.width || this.#resolved.height !== depth.height) {
      this.destroy();
      const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
      this.#resolved = this.#device.createTexture({
        label: "Mote",
        size: [depth.width, depth.height],
        format: "depth32float",
        usage,
      });
    }
    const pass = encoder.beginRenderPass({
      colorAttachments: [],
      depthStencilAttachment: {
        view: this.#resolved.createView(),
        depthLoadOp: "clear",
        depthStoreOp: "store",
        depthClearValue: 0,
      },
    });
    const entries = [{ binding: 0, resource: depth.createView({ aspect: "depth-only" }) }];
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#device.createBindGroup({ layout: this.#pipeline.getBindGroupLayout(0), entries }));
    pass.draw(3);
    pass.end();
    return this.#resolved;
  }

  destroy(): void {
    this.#resolved?.destroy();
  }
}
