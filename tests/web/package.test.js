// The npm package's functions, on effects whose results are known.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { PNG } from "pngjs";
import { launch } from "./browser.js";
import { huge, lit, spell, square, squareEmitter } from "./effects.js";
import { bundleUrl, expectClose, exportAs, folder, inTab, mote, root } from "./fixture.js";
import { readExr } from "./pictures.js";

/** Runs `work` in the browser, with the exports of pages/stage.js, a stage, and a function that loads a bundle. */
function onStage(work, argument, options) {
  const script = `import("/web/pages/stage.js").then(async (tools) => {
    const stage = await tools.Stage.create();
    const load = (name, options) => stage.mote.load((${bundleUrl})(name), options);
    return (${work})({ ...tools, stage, mote: stage.mote, load }, ${JSON.stringify(argument)});
  })`;
  return inTab("/web/pages/runtime.html", (page) => page.evaluate(script), options);
}

const paint = [0.5, 0.25, 0.125];
const black = [0, 0, 0];

before(() =>
  Promise.all(Object.entries({ square, spell, lit, huge }).map(([name, effect]) => exportAs("bundle", name, effect))),
);

test("every function of the C API has a use, or a counterpart", () => {
  const script = readFileSync(join(root, "build/web/package/index.js"), "utf8");
  const functions = [
    ...readFileSync(join(root, "include/mote/mote.h"), "utf8").matchAll(/^MOTE_API .*?(mote_\w+)\(/gm),
  ].map((match) => match[1]);
  const unused = functions.filter((name) => !new RegExp(`\\._${name}\\(|"_${name}"`).test(script));
  // Errors are thrown, every load is in steps, and reload() refreshes.
  assert.deepEqual(unused, [
    "mote_last_error",
    "mote_effect_load",
    "mote_effect_load_memory",
    "mote_loader_read",
    "mote_effect_refresh",
  ]);
});

test("an instance follows its transform, parameters, tint, visibility and mask", async () => {
  const seen = await onStage(async ({ stage, load, pixelAt, translation }) => {
    const effect = await load("square");
    const instance = effect.play({ transform: translation(3, 2, 0) });
    const there = async (view, dx = 0) => pixelAt(await stage.picture(view), 220 + dx, 130);
    await stage.play(2);
    const seen = {
      info: effect.info,
      plain: await there(),
      centre: pixelAt(await stage.picture()),
      beside: await there({}, 30),
    };
    instance.setParameter("width", 4);
    instance.tint = [2, 1, 0, 1];
    await stage.play(1);
    Object.assign(seen, {
      wider: await there({}, 30),
      width: instance.getParameter("width"),
      paint: instance.getParameter("paint"),
    });
    Object.assign(seen, { masked: await there({ mask: 2 }), preExposed: await there({ preExposure: 0.5 }) });
    instance.visible = false;
    return { ...seen, hidden: await there() };
  });
  expectClose(seen.plain, paint);
  expectClose(seen.wider, [1, 0.25, 0]);
  expectClose(seen.preExposed, [0.5, 0.125, 0]);
  assert.deepEqual([seen.centre, seen.beside, seen.masked, seen.hidden], [black, black, black, black]);
  assert.deepEqual([seen.width, seen.paint], [4, [...paint, 1]]);
  assert.deepEqual(seen.info.parameters[1], { name: "width", description: "In metres.", value: 2, min: 0, max: 8 });
});

test("time can be paused, sped up and sought, and statistics count what plays", async () => {
  const seen = await onStage(async ({ stage, mote, load }) => {
    const effect = await load("square");
    const [fast, paused] = [effect.play(), effect.play()];
    fast.speed = 2;
    paused.paused = true;
    await stage.play(15, {});
    const seen = {
      seconds: [fast.info.seconds, paused.info.seconds],
      particles: fast.info.particles,
      bounds: fast.info.bounds,
      statistics: mote.statistics,
    };
    fast.seek(0.25);
    mote.setBudget({ maxInstances: 1 });
    paused.paused = false;
    seen.sought = fast.info.seconds;
    await stage.play(2, {});
    mote.quality = "low";
    seen.sleeping = mote.statistics.sleepingInstances;
    effect.destroy();
    return { ...seen, left: [mote.statistics.effects, fast.alive, fast.destroyed] };
  });
  expectClose([...seen.seconds, seen.sought], [0.5, 0, 0.25]);
  assert.deepEqual([seen.particles, seen.statistics.instances, seen.sleeping, seen.left], [1, 2, 1, [0, false, true]]);
  assert.ok(seen.bounds.min[0] <= -1 && seen.bounds.max[1] >= 1 && seen.statistics.gpuBytes > 0);
});

test("triggers and states give events, and a finished instance can destroy itself", async () => {
  const { events, info, destroyed, soundBytes } = await onStage(async ({ stage, mote, load }) => {
    const effect = await load("spell");
    const instance = effect.play({ destroyWhenFinished: true });
    const events = [];
    mote.onEvent = ({ instance: from, ...event }) => events.push({ ...event, isOurs: from === instance });
    await stage.play(2);
    instance.trigger("puff", [1, 2, 3]);
    await stage.play(25);
    instance.setState("release");
    await stage.play(20);
    return {
      events,
      info: effect.info,
      destroyed: instance.destroyed,
      soundBytes: effect.files.get(effect.info.sounds[0].file).length,
    };
  });
  assert.deepEqual(
    [info.states, info.triggers.toSorted()],
    [
      ["hold", "release"],
      ["gone", "puff"],
    ],
  );
  const named = events.map(({ type, name }) => `${type} ${name ?? ""}`.trim());
  assert.deepEqual(named, [
    "state hold",
    "trigger gone",
    "trigger gone",
    "trigger gone",
    "state release",
    "sound bang",
    "state",
    "finished",
  ]);
  expectClose(events[1].position, [1, 2, 3]);
  assert.ok(destroyed && soundBytes > 1000 && events.every(({ isOurs }) => isOurs));
});

test("depth hides particles, whether it is reversed or multisampled", async () => {
  const seen = await onStage(async ({ stage, load, pixelAt }) => {
    (await load("square")).play().seek(0.1);
    const reversed = stage.camera.projectionMatrix.elements.map((value, i, all) =>
      i % 4 === 2 ? all[i + 1] - value : value,
    );
    const behind = async (depth, texture, view) =>
      pixelAt(await stage.picture({ depth: stage.clear(texture, depth), ...view }));
    const multisampled = stage.texture("depth24plus", { sampleCount: 4 });
    // The square is at a depth of 0.505.
    return Promise.all(
      [0.5, 0.51].flatMap((depth) => [
        behind(depth, stage.texture("depth32float")),
        behind(depth, multisampled),
        behind(1 - depth, stage.texture("depth24plus"), { projection: reversed }),
      ]),
    );
  });
  expectClose(seen.flat(), [black, black, black, paint, paint, paint].flat());
});

test("a rectangle of a target is counted from its top, and post-processing gives sRGB", async () => {
  const { inCorner, elsewhere, encoded } = await onStage(async ({ stage, mote, load, pixelAt, readTexture }) => {
    (await load("square")).play().seek(0.1);
    const quarter = await stage.picture({ target: { texture: stage.light, x: 160, y: 0, width: 160, height: 90 } });
    const picture = stage.texture("rgba8unorm");
    stage.draw();
    mote.postProcess(stage.light, picture, { exposure: 0, bloom: 0, toneMapping: "clip" });
    return {
      inCorner: pixelAt(quarter, 240, 135),
      elsewhere: pixelAt(quarter, 240, 45),
      encoded: pixelAt(await readTexture(stage.device, picture)),
    };
  });
  expectClose([...inCorner, ...elsewhere], [...paint, ...black]);
  expectClose(encoded, [188, 137, 99], 1.5);
});

test("the game's sky, lights and fog reach lit particles", async () => {
  const { ambient, lamp, fogged } = await onStage(async ({ stage, load, pixelAt }) => {
    (await load("lit")).play().seek(0.1);
    const sky = (ambient) => ({ towardSun: [0, 1, 0], sunlight: [0, 0, 0], ambient });
    const centre = async (view) => pixelAt(await stage.picture(view));
    return {
      ambient: await centre({ sky: sky([0.25, 0.5, 0.75]) }),
      lamp: await centre({ sky: sky([0, 0, 0]), lights: [{ position: [0, 0, 4], intensity: [0, 16 * Math.PI, 0] }] }),
      fogged: await centre({ sky: sky([1, 0, 0]), fog: { mode: "linear", color: [0, 0, 1], end: 20 } }),
    };
  });
  // The square faces sideways, and so sees three quarters of the sky's light.
  expectClose(
    ambient,
    [0.25, 0.5, 0.75].map((value) => 0.75 * value),
  );
  expectClose(lamp, [0, 1, 0], 0.05);
  expectClose(fogged, [0.375, 0, 0.5]);
});

test("poses move a character, origins shift, and light renderers give lamps", async () => {
  const glowing = { ...squareEmitter, bone: "head", renderers: [...squareEmitter.renderers, { type: "light" }] };
  await exportAs("bundle", "hat", { ...square, emitters: [glowing] });
  const lamps = await onStage(async ({ stage, mote, load, translation }) => {
    const effect = await load("hat");
    const instance = effect.play();
    instance.setPose({
      bones: translation(2, 1, 0),
      boneIndices: [effect.info.bones.findIndex(({ name }) => name === "head")],
    });
    mote.shiftOrigin([-4, 0, 0]);
    await stage.play(6, {});
    return mote.lamps().map(({ position, instance: from }) => ({ position, isOurs: from === instance }));
  });
  assert.ok(lamps[0].isOurs);
  expectClose(lamps[0].position, [-2, 1, 0]);
});

test("a bundle loads from bytes, takes the game's textures, and plays without 32-bit blending", async () => {
  const white = new PNG({ width: 4, height: 4 });
  writeFileSync(join(folder, "screen.png"), PNG.sync.write(Object.assign(white, { data: white.data.fill(255) })));
  const renderers = [{ type: "billboard", texture: "screen.png", motion_blur: 0 }];
  await exportAs("bundle", "screen", { ...square, emitters: [{ ...squareEmitter, renderers }] }, "--game-textures");
  const seen = await onStage(async ({ Stage, defaultDevice, load, pixelAt }) => {
    const { files } = await load("screen");
    const stage = await Stage.create(await defaultDevice(["indirect-first-instance"]));
    const textures = { "assets/screen.png": stage.clear(stage.texture("rgba8unorm"), [1, 0, 1, 1]) };
    (await stage.mote.load(Object.fromEntries(files), { textures })).play().seek(0.1);
    return pixelAt(await stage.picture());
  });
  expectClose(seen, [0.5, 0, 0.125]);
});

test("a reload shows a new export, and a bad one leaves the last good version playing", async () => {
  await exportAs("bundle", "edited", square);
  const edit = () =>
    exportAs("bundle", "edited", {
      ...square,
      emitters: [{ ...squareEmitter, initial: { lifetime: 1000, size: 1, color: [2, 2, 2, 1] } }],
    });
  const seen = await onStage(
    async ({ stage, load, pixelAt, failureOf }) => {
      const effect = await load("edited");
      effect.play().seek(0.1);
      const changes = [await effect.reload(), await globalThis.edit().then(() => effect.reload())];
      const failure = await failureOf(() =>
        effect.reload(new Map(effect.files).set("effect.json", new TextEncoder().encode("{"))),
      );
      await stage.play(1);
      return { changes, failure, color: pixelAt(await stage.picture()) };
    },
    null,
    { before: (page) => page.exposeFunction("edit", () => edit().then(() => null)) },
  );
  assert.deepEqual(seen.changes, [false, true]);
  assert.match(seen.failure, /^effect: .*effect\.json.*line 1/);
  expectClose(
    seen.color,
    paint.map((value) => 2 * value),
  );
});

test("reloads take turns, outlast the load's signal, and give way to destruction", async () => {
  const seen = await onStage(async ({ load }) => {
    const controller = new AbortController();
    const effect = await load("square", { fetch: { signal: controller.signal } });
    controller.abort();
    const changes = await Promise.all([effect.reload("/exported/lit/lit.motebundle"), effect.reload()]);
    const { name } = effect.info;
    const late = effect.reload("/exported/square/square.motebundle");
    effect.destroy();
    return [...changes, name, await late];
  });
  assert.deepEqual(seen, [true, false, "lit", false]);
});

test("module files run only when allowed, and their GLSL gives the same values in WGSL", async () => {
  cpSync(join(root, "tests/web/modules/translated.glsl"), join(folder, "translated.glsl"));
  const emitters = [{ ...squareEmitter, modules: [{ type: "translated" }] }];
  await exportAs("bundle", "coded", { module_files: ["translated.glsl"], emitters }, "--allow-modules");
  const { refusal, color } = await onStage(async ({ stage, load, pixelAt, failureOf }) => {
    const refusal = await failureOf(() => load("coded"));
    (await load("coded", { allowModules: true })).play().seek(0.1);
    return { refusal, color: pixelAt(await stage.picture()) };
  });
  assert.match(refusal, /^effect: .*code of its own.*allowModules/);
  // Red counts the checks that fail, and green is the number of the last of them.
  expectClose(color, [0, 0, 1]);
  await mote("render", "coded.json", "--allow-modules", "--raw", "--size", "8x8", "-o", "coded.exr");
  const onOpenGl = readExr(join(folder, "coded.exr"));
  assert.ok(
    onOpenGl.some((value, index) => index % 4 === 2 && value > 0) &&
      onOpenGl.every((value, index) => index % 4 > 1 || value === 0),
  );
});

test("each failure to load names its file and its cause", async () => {
  writeFileSync(join(folder, "page.html"), "<!doctype html>");
  await mote("export", "square.json", "--to", "bundle", "--no-spirv", "-o", "opengl");
  cpSync(join(folder, "square"), join(folder, "incomplete"), { recursive: true });
  rmSync(join(folder, "incomplete/effect.json"));
  const failures = await onStage(
    async ({ Mote, stage, mote, load, failureOf }) => {
      const { files } = await load("square");
      const cut = new Map(files).set("shaders.motespirv", files.get("shaders.motespirv").subarray(0, 999));
      const sources = [
        "/exported/none.motebundle",
        "/exported/incomplete/square.motebundle",
        "/exported/square/effect.json",
        "/exported/opengl/square.motebundle",
        cut,
        new Uint8Array(4),
        "/exported/page.html",
        [...files].filter(([name]) => name !== "builtin.moteassets"),
      ];
      const failures = [];
      for (const work of [
        ...sources.map((source) => () => mote.load(source)),
        () => load("huge"),
        () => load("square", { fetch: { signal: AbortSignal.abort() } }),
        () => Mote.create(stage.device, { wasm: "/exported/square.json" }),
        async () => Mote.create(await (await navigator.gpu.requestAdapter()).requestDevice()),
      ]) {
        failures.push(await failureOf(work));
      }
      return [...failures, `${mote.statistics.effects} loaded`];
    },
    null,
    { expected: /404/ },
  );
  [
    /^fetch: .*\/none\.motebundle: cannot download the file: the server answered 404/,
    /^fetch: .*\/incomplete\/effect\.json.*404/,
    /^effect: .*effect\.json: this is not a bundle's list of files/,
    /^effect: .*opengl\/square\.motebundle: .*no shaders for WebGPU/,
    /^effect: shaders\.motespirv: the file is damaged/,
    /^argument: a bundle is several files/,
    /^fetch: .*answered with a web page/,
    /^effect: builtin\.moteassets: the bundle has no such file/,
    /^(effect|gpu): .*huge\.motebundle: .*a buffer of 1\d\d MiB is needed, and the driver allows 128 MiB/,
    /aborted/,
    /^fetch: .*square\.json: this is not Mote's WebAssembly/,
    /^unsupported: .*indirect-first-instance/,
    /^1 loaded$/,
  ].forEach((pattern, index) => assert.match(failures[index], pattern));
});

test("mistakes and a lost device throw errors that say what is wrong", async () => {
  const failures = await onStage(async ({ stage, mote, load, failureOf }) => {
    const effect = await load("square");
    const [instance, gone] = [effect.play(), effect.play()];
    const failures = [];
    gone.destroy();
    for (const work of [
      () => instance.setParameter("wdith", 1),
      () => instance.move([1, 2, 3]),
      () => (mote.quality = "best"),
      () => gone.stop(),
      () => stage.draw({ target: stage.texture("rgba16float", { usage: GPUTextureUsage.RENDER_ATTACHMENT }) }),
      () => stage.draw({ target: stage.texture("rgba16float", { sampleCount: 4 }) }),
      () => stage.draw({ target: stage.texture("rgba8uint") }),
      () => stage.draw({ depth: stage.texture("rgba8unorm", { size: [4, 4] }) }),
      async () => {
        stage.device.destroy();
        await stage.device.lost;
        mote.update(0.1);
      },
      () => mote.destroy(),
      () => mote.update(0.1),
    ]) {
      failures.push(await failureOf(work));
    }
    return failures;
  });
  [
    /^argument: .*"wdith".*"width"/,
    /^argument: a transform must be 16 numbers/,
    /^argument: "best" is not one of low, medium, high, ultra/,
    /^handle: the instance has been destroyed/,
    /^argument: the target needs the usage TEXTURE_BINDING/,
    /^argument: the target must have one sample/,
    /^argument: the target must hold colours/,
    /^argument: .*does not cover the target/,
    /^device-lost: /,
    /^no error$/,
    /^handle: this Mote has been destroyed/,
  ].forEach((pattern, index) => assert.match(failures[index], pattern));
});

test("a browser without WebGPU is told so", async () => {
  const inBrowser = await launch({ webGpu: false });
  const request = () =>
    import("/package/index.js")
      .then(({ requestDevice }) => requestDevice())
      .catch((error) => `${error.code}: ${error.message}`);
  const failure = await inTab("/web/pages/runtime.html", (page) => page.evaluate(request), {
    inBrowser,
    expected: /adapters|WebGPU/,
  }).finally(() => inBrowser.close());
  assert.match(failure, /^unsupported: This browser/);
});
