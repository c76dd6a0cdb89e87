// The script of a page that `mote export --to html` writes.
import gzippedWasm from "mote-wasm-gzipped";
import { fetchBytes } from "../runtime/bundle.js";
import { MoteError, messageOf } from "../runtime/errors.js";
import { requestDevice } from "../webgpu/device.js";
import { byId } from "./dom.js";
import type { EffectData } from "./effect_data.js";
import { inputsFor } from "./inputs.js";
import { Orbit } from "./orbit.js";
import { Playback } from "./playback.js";
import { Viewer } from "./viewer.js";

/** More pixels than this cost more than they show. */
const maxPixels = 2560 * 1440;

const effect = JSON.parse(byId("effect", HTMLScriptElement).text) as EffectData;
const canvas = byId("view", HTMLCanvasElement);
const play = byId("play", HTMLButtonElement);
const scrubber = byId("scrubber", HTMLInputElement);
const inputs = byId("inputs", HTMLDetailsElement);

const hasFailed = (): boolean => document.body.dataset.state === "failed";

/** Only the first failure is shown, because the rest follow from it. */
function showFailure(error: unknown): void {
  if (hasFailed()) {
    return;
  }
  const code = error instanceof MoteError ? error.code : undefined;
  byId("message", HTMLParagraphElement).textContent =
    code === "unsupported"
      ? `${messageOf(error)} Here is a still picture. To see the effect move, try another browser or device.`
      : code === "device-lost"
        ? `The graphics device has stopped. Reload the page to play the effect again. (${messageOf(error)})`
        : `This device cannot play the effect, so here is a still picture. (${messageOf(error)})`;
  document.body.dataset.state = "failed";
}

async function loadViewer(device: GPUDevice): Promise<Viewer> {
  const wasm = new Blob([gzippedWasm]).stream().pipeThrough(new DecompressionStream("gzip"));
  const files = await Promise.all(
    Object.entries(effect.files).map(async ([name, uri]) => [name, await fetchBytes(new URL(uri))] as const),
  );
  return Viewer.create(device, await WebAssembly.compile(await new Response(wasm).arrayBuffer()), new Map(files));
}

function connectTransport(playback: Playback): void {
  Object.assign(scrubber, { max: String(effect.length), step: "any" });
  play.onclick = () => (playback.playing = !playback.playing);
  byId("restart", HTMLButtonElement).onclick = () => playback.seek(0);
  scrubber.oninput = () => {
    playback.playing = false;
    playback.seek(scrubber.valueAsNumber);
  };
  document.onkeydown = (event) => {
    // A control that was reached with the keyboard keeps the space bar for itself.
    if (event.key === " " && !(event.target as Element).matches(":is(button, summary):focus-visible")) {
      event.preventDefault();
      play.click();
    }
  };
  document.onclick = ({ target, detail: clicks }) => {
    if (clicks > 0) {
      (target as Element).closest<HTMLElement>("button, summary")?.blur();
    }
  };
  // A link that ends in #t=1.5 opens paused at that time.
  const followLink = (): void => {
    const start = Number(/^#t=(\d+\.?\d*)$/.exec(location.hash)?.[1]);
    playback.playing = Number.isNaN(start) && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    playback.seek(start || 0);
  };
  addEventListener("hashchange", followLink);
  followLink();
}

function showTransport(playback: Playback): void {
  if (!hasFailed() && (playback.arrived || document.body.dataset.state !== "loading")) {
    document.body.dataset.state = playback.playing ? "playing" : "paused";
  }
  play.ariaLabel = playback.playing ? "Pause" : "Play";
  scrubber.valueAsNumber = playback.position;
  byId("time", HTMLOutputElement).value = `${playback.position.toFixed(2)} s`;
  canvas.ariaBusy = String(!playback.arrived);
}

/** Returns whether the size has changed. */
function fitCanvas(): boolean {
  const { clientWidth, clientHeight } = canvas;
  const scale = Math.min(devicePixelRatio, Math.sqrt(maxPixels / Math.max(clientWidth * clientHeight, 1)));
  const [width = 1, height = 1] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 1));
  const changed = canvas.width !== width || canvas.height !== height;
  if (changed) {
    Object.assign(canvas, { width, height });
  }
  return changed;
}

async function run(): Promise<void> {
  const device = await requestDevice();
  void device.lost.then(({ message }) => showFailure(new MoteError("device-lost", message)));
  device.onuncapturederror = ({ error }) => showFailure(error.message);
  const viewer = await loadViewer(device);
  const playback = new Playback(viewer, effect);
  const context = canvas.getContext("webgpu") as GPUCanvasContext;
  let isStale = true;
  const orbit = new Orbit(canvas, effect.camera, () => (isStale = true));
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
  connectTransport(playback);
  inputs.append(...inputsFor(effect, playback));

  // The next frame is prepared while the GPU draws this one, and no more are queued behind it.
  let previousFrame = Promise.resolve(undefined);
  for (let last = performance.now(); !hasFailed();) {
    isStale ||= playback.playing || !playback.arrived;
    const now = performance.now();
    playback.advance((now - last) / 1000);
    last = now;
    if (playback.arrived && (fitCanvas() || isStale)) {
      viewer.draw(orbit.cameraFor(canvas.width / canvas.height), context.getCurrentTexture());
      isStale = false;
    }
    const frame = device.queue.onSubmittedWorkDone();
    await (playback.playing && playback.arrived ? previousFrame : frame);
    previousFrame = frame;
    await new Promise(requestAnimationFrame);
    showTransport(playback);
  }
}

byId("name", HTMLHeadingElement).textContent = effect.name;
byId("still", HTMLImageElement).src = effect.still;
inputs.hidden = effect.parameters.length + effect.triggers.length + effect.states.length === 0;
inputs.open = innerWidth > 640;
run().catch(showFailure);
