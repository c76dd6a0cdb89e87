// Plays a three.quarks export with the manual's own code, and reads back what it draws.
import * as THREE from "three";

// three.quarks draws on Math.random, and a test must not pass or fail by luck.
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

function cameraFor({ position, target, fov }, aspect) {
  const camera = new THREE.PerspectiveCamera(fov, aspect, 0.05, 1000);
  camera.position.set(...position);
  camera.lookAt(...target);
  return camera;
}

function readCanvas(renderer, scene, camera, width, height) {
  // Any tone mapping turns on the output pass. The linear one lets its result be compared with Mote's.
  if (renderer.toneMapping !== THREE.NoToneMapping) {
    renderer.toneMapping = THREE.LinearToneMapping;
  }
  renderer.render(scene, camera);
  const gl = renderer.getContext();
  const bytes = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes;
}

function readRadiance(renderer, scene, camera, width, height) {
  const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.HalfFloatType, samples: 4 });
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  const halves = new Uint16Array(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, halves);
  return Float32Array.from(halves, THREE.DataUtils.fromHalfFloat);
}

/** Returns the canvas's sRGB bytes, and the linear radiance behind them. Both are RGBA, from the bottom row up. */
globalThis.play = async ({ manual, view, width, height, seconds, stepRate }) => {
  const scene = new THREE.Scene();
  const camera = cameraFor(view, width / height);
  Object.assign(globalThis, { scene, camera }); // The manual leaves these two to its reader.
  const { renderer, batch } = await import(manual);
  renderer.setSize(width, height);
  for (let step = 0; step < Math.round(seconds * stepRate); ++step) {
    batch.update(1 / stepRate);
  }
  return {
    canvas: readCanvas(renderer, scene, camera, width, height),
    radiance: readRadiance(renderer, scene, camera, width, height),
  };
};
