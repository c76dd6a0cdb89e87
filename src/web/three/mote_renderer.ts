import type { Camera, Object3D, Scene, Texture, Vector4, WebGPURenderer } from "three/webgpu";
import {
  Mote,
  MoteError,
  type BundleSource,
  type Effect,
  type Instance,
  type LoadOptions,
  type MoteOptions,
} from "../index.js";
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

/** Draws each EffectObject whenever a WebGPURenderer draws its scene. */
export class MoteRenderer {
  /** The quality, the budget and the statistics are here. */
  readonly mote: Mote;
  readonly #objects = new Map<Instance, EffectObject>();
  readonly #backend: WebGpuBackend;
  readonly #detach: () => void;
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
    return new MoteRenderer(renderer, await Mote.create(device, options));
  }

  private constructor(renderer: WebGPURenderer, mote: Mote) {
    const backend = renderer.backend as unknown as WebGpuBackend;
    const [render, finishRender] = [renderer.render.bind(renderer), backend.finishRender.bind(backend)];
    this.mote = mote;
    this.#backend = backend;
    mote.onEvent = (event) => this.#objects.get(event.instance)?.dispatchEvent(event);
    renderer.render = (scene, camera) => {
      this.#renders.push({ scene, camera });
      try {
        render(scene, camera);
      } finally {
        this.#renders.pop();
      }
    };
    backend.finishRender = (context) => {
      finishRender(context);
      this.#draw(context);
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

  #draw({ camera, textures, depthTexture, viewportValue: { x, y, width, height } }: RenderContext): void {
    const current = this.#renders.at(-1);
    const scene = current?.scene as Scene | undefined;
    // A shadow map has a material of its own, and the tone mapping has a camera that is not the scene's.
    if (!scene?.isScene || scene.overrideMaterial || camera !== current?.camera) {
      return;
    }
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
    // Cube maps and targets with mipmaps are left without effects.
    if (texture.depthOrArrayLayers === 1 && texture.mipLevelCount === 1) {
      this.mote.draw({
        target: { texture, x, y, width, height },
        depth: depthTexture ? this.#backend.get(depthTexture).texture : undefined,
        worldToCamera: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
        secondary: this.#renders.slice(0, -1).some((outer) => outer.scene === scene),
        ...lightingOf(scene, camera),
      });
    }
  }

  /** Destroys every effect, and leaves the renderer as it was. */
  dispose(): void {
    [...this.#objects.values()].forEach((object) => object.dispose());
    this.#detach();
    this.mote.destroy();
  }
}
