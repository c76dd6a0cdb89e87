// The same three.js scene with each engine. `frame` steps it, draws it, and waits until it has been drawn.
const step = 1 / 60;

function stageFor(THREE, renderer, { position, target, fov }) {
  const camera = new THREE.PerspectiveCamera(fov, 1280 / 720, 0.1, 100);
  camera.position.fromArray(position);
  camera.lookAt(...target);
  renderer.setSize(1280, 720);
  renderer.toneMapping = THREE.ReinhardToneMapping;
  document.body.append(renderer.domElement);
  return { scene: Object.assign(new THREE.Scene(), { background: new THREE.Color(0) }), camera };
}

export async function mote(view, seconds) {
  const [THREE, { EffectObject, MoteRenderer }] = await Promise.all([import("three/webgpu"), import("mote/three")]);
  const renderer = new THREE.WebGPURenderer();
  const particles = await MoteRenderer.create(renderer);
  const { scene, camera } = stageFor(THREE, renderer, view);
  const fountain = new EffectObject(await particles.load("/exported/bundle/fountain.motebundle"));
  scene.add(fountain);
  fountain.instance.seek(seconds);
  return {
    count: () => fountain.instance.info.particles,
    frame: async () => {
      particles.update(step);
      renderer.render(scene, camera);
      await renderer.backend.device.queue.onSubmittedWorkDone();
    },
  };
}

export async function quarks(view, seconds) {
  const [THREE, { BatchedRenderer, QuarksLoader, QuarksUtil }] = await Promise.all([
    import("three"),
    import("three.quarks"),
  ]);
  const renderer = new THREE.WebGLRenderer({ outputBufferType: THREE.HalfFloatType });
  const { scene, camera } = stageFor(THREE, renderer, view);
  const fountain = new QuarksLoader().parse(await (await fetch("/exported/quarks/fountain.quarks.json")).json());
  const batch = new BatchedRenderer();
  const systems = [];
  scene.add(batch, fountain);
  QuarksUtil.addToBatchRenderer(fountain, batch);
  QuarksUtil.runOnAllParticleEmitters(fountain, ({ system }) => systems.push(system));
  for (let time = 0; time < seconds; time += step) {
    batch.update(step);
  }
  const gl = renderer.getContext();
  return {
    count: () => systems.reduce((sum, system) => sum + system.particleNum, 0),
    frame: () => {
      batch.update(step);
      renderer.render(scene, camera);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    },
  };
}
