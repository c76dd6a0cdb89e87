import { Object3D, type Object3DEventMap } from "three/webgpu";
import type { Effect, Instance, MoteEvent, PlayOptions } from "../index.js";

export type EffectObjectEventMap = Object3DEventMap & { [Event in MoteEvent as Event["type"]]: Event };
export type EffectObjectOptions = Omit<PlayOptions, "transform">;

/** @internal The objects of each effect that a MoteRenderer has loaded. */
export const objectsByEffect = new WeakMap<Effect, Map<Instance, EffectObject>>();

/** A playing effect in a scene. It follows its world transform, its `visible` and its `layers`. */
export class EffectObject extends Object3D<EffectObjectEventMap> {
  readonly isEffectObject = true;
  /** Parameters, triggers, states, speed and the rest are set here. Its `visible` follows the object's. */
  readonly instance: Instance;
  readonly #options: EffectObjectOptions;
  #teleports = true;

  /** With `destroyWhenFinished`, it removes itself from the scene once it has finished. */
  constructor(effect: Effect, options: EffectObjectOptions = {}) {
    super();
    const objects = objectsByEffect.get(effect);
    if (!objects) {
      throw new TypeError("An EffectObject needs an effect from MoteRenderer's load().");
    }
    this.#options = options;
    this.instance = effect.play(options);
    this.name = effect.info.name;
    objects.set(this.instance, this);
  }

  /** Makes the next update go straight to the new position, without emitting along the way. */
  teleport(): void {
    this.#teleports = true;
  }

  /** @internal */
  followTransform(): void {
    this.updateWorldMatrix(true, false);
    // Scaling to nothing is a usual way to hide an object, and has no inverse.
    if (!this.isCollapsed) {
      this.instance[this.#teleports ? "teleport" : "move"](this.matrixWorld.elements);
    }
    this.#teleports = this.isCollapsed;
  }

  /** @internal */
  get isCollapsed(): boolean {
    return Math.abs(this.matrixWorld.determinant()) < 1e-18;
  }

  override clone(recursive?: boolean): this {
    return new EffectObject(this.instance.effect, this.#options).copy(this, recursive) as this;
  }

  /** Removes it from the scene, and destroys its instance. Until then it plays on, in a scene or not. */
  override dispose(): void {
    this.removeFromParent();
    this.instance.destroy();
    objectsByEffect.get(this.instance.effect)?.delete(this.instance);
    super.dispose();
  }
}
