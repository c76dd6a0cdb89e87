import type { mote_viewer_camera } from "../generated/bindings.js";

const radiansPerPixel = 0.008;
const steepest = Math.PI / 2 - 0.01;
/** In a view that is narrower than this, the camera sees more above and below instead of less at the sides. */
const narrowestAspect = 1.1;

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** Turns a camera about its target as the user drags, and zooms with the wheel or a pinch. A double click resets it. */
export class Orbit {
  readonly #saved: mote_viewer_camera;
  readonly #pointers = new Map<number, PointerEvent>();
  #yaw = 0;
  #pitch = 0;
  #distance = 1;
  #zoom = 1;

  constructor(canvas: HTMLCanvasElement, saved: mote_viewer_camera, onChange: () => void) {
    this.#saved = saved;
    this.#reset();
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    canvas.onpointermove = (event) => {
      const last = this.#pointers.get(event.pointerId);
      if (last) {
        this.#drag(last, event);
        onChange();
      }
    };
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.#zoomBy(Math.exp(clamp(event.deltaY, -120, 120) / 1000));
        onChange();
      },
      { passive: false },
    );
    canvas.ondblclick = () => {
      this.#reset();
      onChange();
    };
  }

  #reset(): void {
    const [x = 0, y = 0, z = 0] = this.#saved.position.map((value, axis) => value - (this.#saved.target[axis] ?? 0));
    [this.#yaw, this.#pitch] = [Math.atan2(x, z), Math.atan2(y, Math.hypot(x, z))];
    [this.#distance, this.#zoom] = [Math.hypot(x, y, z), 1];
  }

  #zoomBy(factor: number): void {
    this.#zoom = clamp(this.#zoom * factor, 0.05, 20);
  }

  #drag(last: PointerEvent, now: PointerEvent): void {
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    this.#pointers.set(now.pointerId, now);
    if (other) {
      const gap = ({ clientX, clientY }: PointerEvent): number =>
        Math.max(Math.hypot(clientX - other.clientX, clientY - other.clientY), 1);
      this.#zoomBy(gap(last) / gap(now));
    } else {
      this.#yaw -= (now.clientX - last.clientX) * radiansPerPixel;
      this.#pitch = clamp(this.#pitch + (now.clientY - last.clientY) * radiansPerPixel, -steepest, steepest);
    }
  }

  cameraFor(aspect: number): mote_viewer_camera {
    const { target, fov, height } = this.#saved;
    const widening = Math.max(narrowestAspect / aspect, 1);
    const level = Math.cos(this.#pitch);
    const backward = [Math.sin(this.#yaw) * level, Math.sin(this.#pitch), Math.cos(this.#yaw) * level];
    const halfAngle = Math.PI / 360;
    return {
      position: backward.map((value, axis) => (target[axis] ?? 0) + value * this.#distance * this.#zoom),
      target,
      fov: Math.atan(Math.tan(fov * halfAngle) * widening) / halfAngle,
      height: height * this.#zoom * widening,
    };
  }
}
