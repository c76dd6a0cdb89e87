// Effects in three.js scenes, and the example that installs the packed package.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { lit, spell, square } from "./effects.js";
import { bundleUrl, expectClose, exportAs, folder, inTab, mote, pictures, root } from "./fixture.js";

/** Runs `work` in the browser with a scene of 16 by 9 metres. `shot` draws it, and returns the sRGB colours at some x. */
function inScene(work, rendererOptions = {}) {
  const script = `Promise.all([import("three/webgpu"), import("mote/three")]).then(async ([THREE, { EffectObject, MoteRenderer }]) => {
    const renderer = new THREE.WebGPURenderer(${JSON.stringify(rendererOptions)});
    renderer.setSize(320, 180);
    const particles = await MoteRenderer.create(renderer);
    const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0) });
    const camera = new THREE.PerspectiveCamera(2 * Math.atan(0.45) * 180 / Math.PI, 16 / 9, 1, 100).translateZ(10);
    const shot = (xs, render = () => renderer.render(scene, camera)) => {
      particles.update(0.05);
      render();
      const copy = new OffscreenCanvas(320, 180).getContext("2d", { willReadFrequently: true });
      copy.drawImage(renderer.domElement, 0, 0);
      return xs.flatMap((x) => [...copy.getImageData(160 + 20 * x, 80, 1, 1).data.subarray(0, 3)]);
    };
    const load = (name) => particles.load((${bundleUrl})(name));
    return (${work})({ THREE, EffectObject, renderer, particles, scene, camera, shot, load });
  })`;
  return inTab("/web/pages/runtime.html", (page) => page.evaluate(script));
}

const paint = [188, 137, 99];
const [black, blue] = [
  [0, 0, 0],
  [0, 0, 255],
];

before(() =>
  Promise.all(Object.entries({ square, spell, lit }).map(([name, effect]) => exportAs("bundle", name, effect))),
);

async function behindAWall({ THREE, EffectObject, renderer, scene, camera, shot, load }) {
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new THREE.MeshBasicMaterial({ color: 0x0000ff }));
  // Only its upper part is at the height that is read, so a flipped picture fails.
  scene.add(wall.translateX(2).translateZ(1), new EffectObject(await load("square")).translateY(1));
  const pipeline = new THREE.RenderPipeline(renderer, (await import("three/tsl")).pass(scene, camera));
  return [shot([-0.5, 0.5, -2]), shot([-0.5, 0.5, -2], () => pipeline.render())];
}

for (const options of [{}, { antialias: true }, { reversedDepthBuffer: true, stencil: true }]) {
  test(`the scene's depth hides an effect, directly and in a pass, with ${JSON.stringify(options)}`, async () => {
    for (const colors of await inScene(behindAWall, options)) {
      expectClose(colors, [...paint, ...blue, ...black], 2);
    }
  });
}

test("an effect follows its parent's transform and visibility, its layers and its scene", async () => {
  const seen = await inScene(async ({ THREE, EffectObject, renderer, scene, camera, shot, load }) => {
    const object = new EffectObject(await load("square"));
    const parent = new THREE.Group().add(object);
    renderer.shadowMap.enabled = true;
    scene.add(parent.translateX(4), Object.assign(new THREE.DirectionalLight(), { castShadow: true }));
    scene.add(
      Object.assign(new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial()).translateY(-3), {
        receiveShadow: true,
      }),
    );
    const after = (change, render) => [change(), shot([0, 4], render)][1];
    return [
      after(() => null),
      after(() => parent.translateX(-4)),
      after(
        () => null,
        () => renderer.render(Object.assign(new THREE.Scene(), { background: scene.background }), camera),
      ),
      after(() => (parent.visible = false)),
      after(() => [(parent.visible = true), object.layers.set(1)]),
      after(() => [camera.layers.enable(1), parent.scale.setScalar(0)]),
      after(() => [parent.scale.setScalar(1), scene.add(object.clone().translateX(4))]),
      after(() => object.dispose()),
    ];
  });
  expectClose(
    seen.flat(),
    [
      [0, 1],
      [1, 0],
      [0, 0],
      [0, 0],
      [0, 0],
      [0, 0],
      [1, 1],
      [0, 1],
    ]
      .flat()
      .flatMap((isShown) => (isShown ? paint : black)),
    2,
  );
});

test("lit particles take the scene's lights and fog as a white mesh does", async () => {
  const seen = await inScene(async ({ THREE, EffectObject, scene, shot, load }) => {
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshLambertMaterial());
    // A billboard is shaded as if it were round, so it is read at its centre, which faces the camera.
    scene.add(mesh.translateX(1.1), new EffectObject(await load("lit")).translateX(-1.1).translateY(0.5));
    scene.add(
      new THREE.AmbientLight(0xff0000, 1),
      new THREE.DirectionalLight(0x00ff00, 1.5).translateY(-1).translateZ(5),
    );
    scene.add(new THREE.PointLight(0x0000ff, 30).translateZ(6));
    const clear = shot([-1.1, 1.1]);
    scene.fog = new THREE.FogExp2(0x000000, 0.1);
    return [clear, shot([-1.1, 1.1])];
  });
  assert.ok(seen[0].every((value, index) => value > 100 && value > seen[1][index] + 30));
  seen.forEach((colors) => expectClose(colors.slice(0, 3), colors.slice(3), 6));
});

test("effects show on a transparent canvas, in a group, in a cropped viewport, and after an error", async () => {
  const seen = await inScene(async ({ THREE, EffectObject, renderer, scene, camera, shot, load }) => {
    const object = new EffectObject(await load("square"));
    object.instance.setParameter("paint", new THREE.Color(1, 0, 0));
    const inGroup = shot([0, 3], () => renderer.render(new THREE.Group().add(object), camera));
    scene.add(object, new THREE.SpotLight().translateY(-1), new THREE.PointLight(0xffffff, 1, -1));
    scene.fog = new THREE.Fog(0, 20, 20);
    const failure = await Promise.resolve()
      .then(() => shot([]))
      .catch((error) => error.code);
    scene.children.at(-1).removeFromParent();
    renderer.setViewport(-60, 30, 320, 180);
    return { inGroup, failure, above: shot([-3]), cropped: (object.translateY(1.5), shot([-3, 0])) };
  });
  assert.equal(seen.failure, "argument");
  expectClose(
    [...seen.inGroup, ...seen.above, ...seen.cropped],
    [255, 0, 0, ...black, ...black, 255, 0, 0, ...black],
    2,
  );
});

test("an object dispatches its events, and a one-shot leaves the scene", async () => {
  const seen = await inScene(async ({ EffectObject, renderer, scene, shot, load }) => {
    const object = new EffectObject(await load("spell"), { destroyWhenFinished: true });
    const seen = [];
    ["sound", "finished"].forEach((type) => object.addEventListener(type, (event) => seen.push(event.name ?? type)));
    scene.add(object);
    object.instance.setState("release");
    for (let frame = 0; frame < 12; ++frame) {
      shot([]);
      await renderer.backend.device.queue.onSubmittedWorkDone();
    }
    return [...seen, scene.children.length];
  });
  assert.deepEqual(seen, ["bang", "finished", 0]);
});

test("the example installs the packed package, type-checks, builds and plays", async () => {
  const example = join(folder, "example");
  const { version } = JSON.parse(readFileSync(join(root, "build/web/package/package.json"), "utf8"));
  const npm = (...args) =>
    promisify(execFile)("npm", args, { cwd: example }).catch((error) => assert.fail(error.stdout + error.stderr));
  cpSync(join(root, "examples/three"), example, { recursive: true });
  await npm("install", "--no-audit", "--no-fund", join(root, `dist/mote-${version}.tgz`));
  for (const name of ["fire", "hit_spark"]) {
    await mote("export", join(root, `presets/${name}.json`), "--to", "bundle", "-o", `example/public/effects/${name}`);
  }
  await npm("run", "build", "--", "--base=./");
  const { data } = await inTab(
    "/exported/example/dist/index.html",
    async (page) => {
      await page.getByText("Loading").waitFor({ state: "detached" });
      assert.match(await page.innerText("#status"), /Drag to orbit/);
      await page.waitForTimeout(15_000); // The fire's prewarm is spread over the first frames.
      await page.mouse.click(200, 250);
      return PNG.sync.read(await page.screenshot({ path: join(pictures, "three_example.png") }));
    },
    { viewport: { width: 640, height: 360 } },
  );
  // Nothing but the fire is this bright and this yellow in the middle of the picture.
  const isFlame = (pixel) =>
    Math.abs((pixel % 640) - 320) < 60 && pixel < 640 * 200 && data[4 * pixel] > 220 && data[4 * pixel + 2] < 200;
  assert.ok(Array.from({ length: 640 * 360 }, (_, pixel) => pixel).filter(isFlame).length > 200);
});
