import type { EffectData } from "./effect_data.js";
import type { InputListener } from "./inputs.js";
import type { Viewer } from "./viewer.js";

/** A device that cannot keep up plays slowly, instead of falling ever further behind. */
const longestFrame = 0.1;

/** The playhead. */
export class Playback implements InputListener {
  playing = true;
  readonly #viewer: Viewer;
  readonly #effect: EffectData;
  #seconds = 0;
  /** When it starts again. */
  #end: number;
  #arrived = false;
  #stepsPerFrame = 8;

  constructor(viewer: Viewer, effect: EffectData) {
    this.#viewer = viewer;
    this.#effect = effect;
    this.#end = effect.length;
  }

  /** The time within the effect's length. */
  get position(): number {
    const { length, playsOn } = this.#effect;
    return this.#seconds > length && playsOn ? this.#seconds % length : Math.min(this.#seconds, length);
  }

  /** False during a seek or the prewarm. */
  get arrived(): boolean {
    return this.#arrived;
  }

  seek(seconds: number): void {
    const { stepRate, length } = this.#effect;
    this.#seconds = Math.round(Math.min(seconds, length) * stepRate) / stepRate;
    this.#end = length;
    this.#arrived = false;
    this.#viewer.seek(this.#seconds);
  }

  /** Takes the steps of one frame. `elapsed` is the seconds that the last one took. */
  advance(elapsed: number): void {
    if (!this.#arrived) {
      // A long seek is spread over frames, so that the page still responds.
      this.#stepsPerFrame = Math.min(Math.ceil(this.#stepsPerFrame * (elapsed < longestFrame ? 2 : 0.5)), 256);
      this.#arrived = this.#viewer.step(this.#stepsPerFrame);
    } else if (this.playing && this.#seconds >= this.#end && !this.#effect.playsOn) {
      this.seek(0);
      this.advance(elapsed);
    } else if (this.playing) {
      this.#viewer.playTo((this.#seconds += Math.min(elapsed, longestFrame)));
      this.#arrived = this.#viewer.step(Math.ceil(longestFrame * this.#effect.stepRate) + 1);
    }
  }

  setParameter(name: string, value: number[]): void {
    this.#viewer.setParameter(name, value);
    if (!this.playing) {
      this.seek(this.position);
    }
  }

  fireTrigger(name: string): void {
    this.#viewer.fireTrigger(name);
    this.#playOut();
  }

  setState(name: string): void {
    this.#viewer.setState(name);
    this.#playOut();
  }

  /** Gives what the user has started the time to be seen. */
  #playOut(): void {
    this.playing = true;
    this.#end = this.#seconds + this.#effect.length;
  }
}
