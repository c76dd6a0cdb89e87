import type { Context } from "./context.js";
import type { Effect } from "./effect.js";
import type { Arena, Wasm } from "./memory.js";
import type { InstanceInfo, Matrix, Pose, Vector } from "./types.js";

/** One playing copy of an effect. */
export class Instance {
  readonly effect: Effect;
  /** Yours to use. */
  userData: unknown;
  /** Whether it is destroyed just after the event that it has finished. */
  destroyWhenFinished: boolean;

  readonly #context: Context;
  readonly #handle: bigint;
  readonly #existing: Map<bigint, Instance>;
  #speed = 1;
  #visible = true;
  #mask = 1;
  #tint: readonly number[] = [1, 1, 1, 1];

  /** @internal It is in `existing` until it is destroyed. */
  constructor(
    context: Context,
    effect: Effect,
    handle: bigint,
    existing: Map<bigint, Instance>,
    destroyWhenFinished: boolean,
  ) {
    this.destroyWhenFinished = destroyWhenFinished;
    this.#context = context;
    this.effect = effect;
    this.#handle = handle;
    this.#existing = existing.set(handle, this);
  }

  #call<T>(work: (wasm: Wasm, self: [context: number, instance: bigint], arena: Arena) => T): T {
    return this.#context.call((wasm, context, arena) => work(wasm, [context, this.#handle], arena));
  }

  #nativeInfo() {
    return this.#context.get("mote_instance_info", (wasm, context, info) =>
      wasm._mote_instance_get_info(context, this.#handle, info),
    );
  }

  /** Once this is true, only `alive` and `destroy` may be used. */
  get destroyed(): boolean {
    return !this.#existing.has(this.#handle);
  }

  /** False once it has finished or been destroyed. */
  get alive(): boolean {
    return !this.destroyed && this.#call((wasm, self) => wasm._mote_instance_is_alive(...self)) !== 0;
  }

  get info(): InstanceInfo {
    const { seconds, alive, dropped, finished, drawn, asleep, state, has_bounds, bounds_min, bounds_max } =
      this.#nativeInfo();
    const bounds = has_bounds ? { min: bounds_min, max: bounds_max } : undefined;
    return {
      seconds,
      particles: alive,
      dropped,
      finished,
      drawn,
      asleep,
      state: this.effect.info.states[state],
      bounds,
    };
  }

  /** A paused instance is still drawn. */
  get paused(): boolean {
    return this.#nativeInfo().paused;
  }

  set paused(paused: boolean) {
    this.#call((wasm, self) => wasm._mote_instance_set_paused(...self, paused));
  }

  /** Multiplies its time, by 0 to 100. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#call((wasm, self) => wasm._mote_instance_set_speed(...self, speed));
    this.#speed = speed;
  }

  /** A hidden instance plays on, and gives no light. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#call((wasm, self) => wasm._mote_instance_set_visible(...self, visible));
    this.#visible = visible;
  }

  /** A view draws the instance if their masks share a bit. */
  get mask(): number {
    return this.#mask;
  }

  set mask(mask: number) {
    this.#call((wasm, self) => wasm._mote_instance_set_mask(...self, mask));
    this.#mask = mask;
  }

  /** Four numbers, which multiply the colour and alpha of all its particles. */
  get tint(): readonly number[] {
    return this.#tint;
  }

  set tint(color: ArrayLike<number>) {
    this.#call((wasm, self, arena) => wasm._mote_instance_set_tint(...self, arena.floats(color, 4, "a tint")));
    this.#tint = Array.from(color);
  }

  /** It travels there during the next update, and emits along the way. */
  move(transform: Matrix): void {
    this.#call((wasm, self, arena) => wasm._mote_instance_move(...self, arena.floats(transform, 16, "a transform")));
  }

  /** Moves it without emitting along the way. */
  teleport(transform: Matrix): void {
    this.#call((wasm, self, arena) =>
      wasm._mote_instance_teleport(...self, arena.floats(transform, 16, "a transform")),
    );
  }

  /** Takes a number, a vector of three, or a colour of three or four. three.js's Vector3 and Color will do. */
  setParameter(name: string, value: number | ArrayLike<number> | Iterable<number>): void {
    const values = typeof value === "number" ? [value] : Array.from(value);
    this.#call((wasm, self, arena) =>
      wasm._mote_instance_set_parameter(...self, arena.string(name), arena.floats(values), values.length),
    );
  }

  getParameter(name: string): number | number[] {
    const declared = this.effect.info.parameters.find((parameter) => parameter.name === name)?.value;
    const count = Array.isArray(declared) ? declared.length : 1;
    return this.#call((wasm, self, arena) => {
      const address = arena.zeros(16);
      wasm._mote_instance_get_parameter(...self, arena.string(name), address, count);
      const at = (index: number): number => this.#context.memory.view.getFloat32(address + 4 * index, true);
      return Array.isArray(declared) ? declared.map((_, index) => at(index)) : at(0);
    });
  }

  /** Fires a trigger at a place in the world, with +Y along `up`. The defaults are the instance's own. */
  trigger(name: string, position?: Vector, up?: Vector): void {
    this.#call((wasm, self, arena) =>
      wasm._mote_instance_trigger(
        ...self,
        arena.string(name),
        arena.floats(position, 3, "a position"),
        arena.floats(up, 3, "up"),
      ),
    );
  }

  /** Enters a state in the next step, even if the instance is in it or has stopped. */
  setState(name: string): void {
    this.#call((wasm, self, arena) => wasm._mote_instance_set_state(...self, arena.string(name)));
  }

  /** The effect's character moves to this pose during the next update. Without one, it plays the effect's own clip. */
  setPose(pose?: Pose): void {
    this.#call((wasm, self, arena) => {
      const count = pose?.boneIndices?.length ?? Math.ceil((pose?.bones.length ?? 0) / 16);
      const described =
        pose &&
        arena.struct("mote_pose", {
          bones: arena.floats(pose.bones, 16 * count, "the bones"),
          bone_indices: pose.boneIndices && arena.bytes(Uint32Array.from(pose.boneIndices)),
          bone_count: count,
          morph_weights: arena.floats(pose.morphWeights),
          morph_weight_count: pose.morphWeights?.length,
          teleport: pose.teleport,
        });
      wasm._mote_instance_set_pose(...self, described ?? 0);
    });
  }

  /** Stops scheduled spawning, and plays the end of the current state. Live particles carry on. */
  stop(): void {
    this.#call((wasm, self) => wasm._mote_instance_stop(...self));
  }

  /** Stops it, and removes its particles at once. */
  kill(): void {
    this.#call((wasm, self) => wasm._mote_instance_kill(...self));
  }

  /** Takes every step to that time, without events. To go back, it starts again. A seek to 0 ends a prewarm at once. */
  seek(seconds: number): void {
    this.#call((wasm, self) => wasm._mote_instance_seek(...self, seconds));
  }

  destroy(): void {
    if (this.#existing.delete(this.#handle)) {
      this.#call((wasm, self) => wasm._mote_instance_destroy(...self));
    }
  }
}
