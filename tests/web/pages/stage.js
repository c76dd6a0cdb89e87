// A small game on the package, for the tests to drive.
import { Mote } from "mote";
import { DataUtils, OrthographicCamera, PerspectiveCamera, WebGPUCoordinateSystem } from "three/webgpu";

export { Mote };
export const [width, height] = [320, 180];

/** It has WebGPU's default limits. */
export async function defaultDevice(features = ["indirect-first-instance", "float32-blendable", "float32-filterable"]) {
  const adapter = await navigator.gpu.requestAdapter();
  return adapter.requestDevice({ requiredFeatures: features });
}

/** Takes an effect's saved camera. */
export function cameraFor({ position, target, fov, height: tall }) {
  const wide = (tall * width) / height;
  const camera = tall
    ? new OrthographicCamera(-wide / 2, wide / 2, tall / 2, -tall / 2, -1000, 1000)
    : new PerspectiveCamera(fov, width / height, 0.1, 1000);
  camera.coordinateSystem = WebGPUCoordinateSystem;
  camera.position.fromArray(position);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  camera.updateProjectionMatrix();
  return camera;
}

/** Returns RGBA values from the bottom row up. */
export async function readTexture(device, texture) {
  const isHalf = texture.format === "rgba16float";
  const bytesPerRow = width * (isHalf ? 8 : 4);
  const buffer = device.createBuffer({
    size: bytesPerRow * height,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const stored = buffer.getMappedRange();
  const values = isHalf ? Array.from(new Uint16Array(stored), DataUtils.fromHalfFloat) : [...new Uint8Array(stored)];
  return Array.from({ length: height }, (_, row) =>
    values.slice(4 * width * (height - 1 - row), 4 * width * (height - row)),
  ).flat();
}

export const pixelAt = (picture, x = width / 2, y = height / 2) =>
  picture.slice(4 * (y * width + x), 4 * (y * width + x) + 3);
export const translation = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];

/** Returns the code and the message of what `work` throws. */
export const failureOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => "no error",
      (error) => `${error.code}: ${error.message}`,
    );

export class Stage {
  /** It shows 16 by 9 metres, at 20 pixels to the metre. */
  camera = cameraFor({ position: [0, 0, 10], target: [0, 0, 0], height: 9 });

  static async create(device) {
    const stage = new Stage();
    stage.device = device ?? (await defaultDevice());
    stage.mote = await Mote.create(stage.device);
    stage.light = stage.texture("rgba16float");
    return stage;
  }

  texture(format, more) {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_SRC;
    return this.device.createTexture({ size: [width, height], format, usage, ...more });
  }

  clear(texture, value) {
    const encoder = this.device.createCommandEncoder();
    const view = texture.createView();
    const depthStencilAttachment = { view, depthLoadOp: "clear", depthStoreOp: "store", depthClearValue: value };
    const color = { view, loadOp: "clear", storeOp: "store", clearValue: value };
    encoder
      .beginRenderPass(
        Array.isArray(value) ? { colorAttachments: [color] } : { colorAttachments: [], depthStencilAttachment },
      )
      .end();
    this.device.queue.submit([encoder.finish()]);
    return texture;
  }

  draw(view) {
    const { matrixWorldInverse, projectionMatrix } = this.camera;
    const target = this.clear(this.light, [0, 0, 0, 1]);
    this.mote.draw({
      target,
      worldToCamera: matrixWorldInverse.elements,
      projection: projectionMatrix.elements,
      ...view,
    });
  }

  picture(view) {
    this.draw(view);
    return readTexture(this.device, this.light);
  }

  /** Plays frames of 1/60 s, each of which the GPU finishes, so that its reports arrive. */
  async play(frames, view) {
    for (let frame = 0; frame < frames; ++frame) {
      this.mote.update(1 / 60);
      if (view) {
        this.draw(view);
      }
      await this.device.queue.onSubmittedWorkDone();
    }
  }
}
