import {
  Matrix4,
  type Camera,
  type Object3D,
  type Scene,
  type Texture,
  type Vector4,
  type WebGPURenderer,
} from "three/webgpu";
import {
  Mote,
  MoteError,
  type BundleSource,
  type Effect,
  type Instance,
  type LoadOptions,
  type MoteOptions,
} from "../index.js";
import { CoveragePass } from "./coverage_pass.js";
import { objectsByEffect, type EffectObject } from "./effect_object.js";
import { lightingOf } from "./scene_lighting.js";

// three.js has no public way to draw between a scene and its tone mapping, so these parts of its backend are used.
interface RenderContext {
  camera: Camera;
  textures: Texture[] | null;
  depthTexture: Texture | null;
  viewportValue: Vector4;
}

interface WebGpuBackend {
  device?: GPUDevice;
  get(texture: Texture): { texture: GPUTexture };
  finishRender: (context: RenderContext) => void;
}

function isShownIn(scene: Object3D, object: Object3D | null): boolean {
  return object !== null && object.visible && (object === scene || isShownIn(scene, object.parent));
}

/** Returns the part of a viewport that is within its texture, and the projection for that part. */
function clipViewport({ x, y, width, height }: Vector4, texture: GPUTexture, whole: Matrix4) {
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const [right, bottom] = [Math.min(x + width, texture.width), Math.min(y + height, texture.height)];
  const rectangle = { x: left, y: top, width: right - left, height: bottom - top };
  const crop = new Matrix4()
    .makeScale(width / rectangle.width, height / rectangle.height, 1)
    .setPosition(
      (2 * x + width - left - right) / rectangle.width,
      (top + bottom - 2 * y - height) / rectangle.height,
      0,
    );
  return { rectangle, projection: crop.multiply(whole) };
}

/** Draws each EffectObject whenever a WebGPURenderer draws its scene. */
export class MoteRenderer {
  /** The quality, the budget and the statistics are here. */
  readonly mote: Mote;
  readonly #objects = new Map<Instance, EffectObject>();
  readonly #backend: WebGpuBackend;
  readonly #renderer: WebGPURenderer;
  readonly #coverage: CoveragePass;
  readonly #detach: () => void;
  readonly #failures: unknown[] = [];
  /** The calls of `render` that are running. A mirror or a post-processing pass makes one within another. */
  readonly #renders: { scene: Object3D; camera: Camera }[] = [];

  static async create(renderer: WebGPURenderer, options?: MoteOptions): Promise<MoteRenderer> {
    await renderer.init();
    const { device } = renderer.backend as unknown as WebGpuBackend;
    if (!device) {
      throw new MoteError("unsupported", "Mote needs WebGPU, and three.js is drawing with WebGL.");
    }
    if (renderer.logarithmicDepthBuffer) {
      throw new MoteError(
        "unsupported",
        "Mote cannot read a logarithmic depth buffer. Use reversedDepthBuffer instead.",
      );
    }
    return new MoteRenderer(renderer, device, await Mote.create(device, options));
  }

  private constructor(renderer: WebGPURenderer, device: GPUDevice, mote: Mote) {
    const backend = renderer.backend as unknown as WebGpuBackend;
    const [render, finishRender] = [renderer.render.bind(renderer), backend.finishRender.bind(backend)];
    this.mote = mote;
    this.#backend = backend;
    this.#renderer = renderer;
    this.#coverage = new CoveragePass(device);
    mote.onEvent = (event) => this.#objects.get(event.instance)?.dispatchEvent(event);
    renderer.render = (scene, camera) => {
      this.#renders.push({ scene, camera });
      try {
        render(scene, camera);
      } finally {
        this.#renders.pop();
      }
      // An exception from within a render would leave three.js drawing to its inner target for good.
      if (this.#renders.length === 0 && this.#failures.length > 0) {
        throw this.#failures.splice(0)[0];
      }
    };
    backend.finishRender = (context) => {
      finishRender(context);
      try {
        this.#draw(context);
      } catch (error) {
        this.#failures.push(error);
      }
    };
    this.#detach = () => {
      renderer.render = render;
      backend.finishRender = finishRender;
    };
  }

  async load(source: BundleSource, options?: LoadOptions): Promise<Effect> {
    const effect = await this.mote.load(source, options);
    objectsByEffect.set(effect, this.#objects);
    return effect;
  }

  #liveObjects(): EffectObject[] {
    return [...this.#objects.values()].filter(({ instance }) => !instance.destroyed);
  }

  /** Call this once in each frame, after moving the objects and before rendering. */
  update(seconds: number): void {
    this.#liveObjects().forEach((object) => object.followTransform());
    this.mote.update(seconds);
    [...this.#objects.values()].filter(({ instance }) => instance.destroyed).forEach((object) => object.dispose());
  }

  #draw({ camera, textures, depthTexture, viewportValue }: RenderContext): void {
    const current = this.#renders.at(-1);
    // A shadow map has a material of its own, and the tone mapping has a camera that is not the scene's.
    if (camera !== current?.camera || "isArrayCamera" in camera || (current.scene as Partial<Scene>).overrideMaterial) {
      return;
    }
    const scene: Object3D & Partial<Pick<Scene, "background" | "backgroundNode" | "fog">> = current.scene;
    const objects = this.#liveObjects();
    for (const object of objects) {
      object.instance.visible = isShownIn(scene, object) && object.layers.test(camera.layers) && !object.isCollapsed;
    }
    if (!objects.some(({ instance }) => instance.visible)) {
      return;
    }
    if (!textures?.[0]) {
      throw new MoteError(
        "unsupported",
        "three.js is drawing straight to the canvas. Keep its sRGB outputColorSpace, or draw to a render target.",
      );
    }
    const { texture } = this.#backend.get(textures[0]);
    const { rectangle, projection } = clipViewport(viewportValue, texture, camera.projectionMatrix);
    // Cube maps and targets with mipmaps are left without effects.
    if (texture.depthOrArrayLayers > 1 || texture.mipLevelCount > 1 || rectangle.width <= 0 || rectangle.height <= 0) {
      return;
    }
    this.mote.draw({
      target: { texture, ...rectangle },
      depth: depthTexture ? this.#backend.get(depthTexture).texture : undefined,
      worldToCamera: camera.matrixWorldInverse.elements,
      projection: projection.elements,
      secondary: this.#renders.slice(0, -1).some((outer) => outer.scene === scene),
      ...lightingOf(scene, camera),
    });
    if (!scene.background && !scene.backgroundNode && this.#renderer.getClearAlpha() < 1) {
      this.#coverage.apply(texture);
    }
  }

  /** Destroys every effect, and leaves the renderer as it was. */
  dispose(): void {
    [...this.#objects.values()].forEach((object) => object.dispose());
    this.#detach();
    this.#coverage.destroy();
    this.mote.destroy();
  }
}
