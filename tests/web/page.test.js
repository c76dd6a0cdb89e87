// The page that `mote export --to html` writes, opened from the disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { launch } from "./browser.js";
import { huge, spell, square, squareEmitter } from "./effects.js";
import { expectAtMost, expectClose, exportAs, folder, inTab, mote, pictures, presets, root } from "./fixture.js";

const pageOf = (name, hash = "") => pathToFileURL(join(folder, name, "index.html")) + hash;
const small = { viewport: { width: 700, height: 400 } };
const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Waits until the page has drawn what was last asked of it. */
async function settled(page) {
  for (let frame = 0; frame < 4; ++frame) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.locator('canvas[aria-busy="false"], [data-state="failed"]').first().waitFor({ state: "attached" });
  }
  assert.notEqual(
    await page.locator("body").getAttribute("data-state"),
    "failed",
    await page.locator("#message").textContent(),
  );
}

async function shot(page) {
  await settled(page);
  return PNG.sync.read(await page.locator("canvas").screenshot({ style: "h1 { display: none }" }));
}

/** Returns the centre, the width and the colour of what is not black. */
async function figureOn(page) {
  const { width, data } = await shot(page);
  const lit = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(
    (pixel) => Math.max(...data.subarray(4 * pixel, 4 * pixel + 3)) > 90,
  );
  const xs = [...new Set(lit.map((pixel) => pixel % width))];
  const middle = lit.filter((pixel) => pixel % width === xs[xs.length >> 1]).at(5);
  return {
    x: (Math.min(...xs) + Math.max(...xs) - width) / 2,
    width: xs.length,
    color: [...data.subarray(4 * middle, 4 * middle + 3)],
  };
}

const plain = {
  camera: { position: [0, 0, 10], target: [0, 0, 0] },
  post: { bloom: 0, tone_mapping: "clip" },
  stage: { grid: false },
};
const hostile = `</title></script><img src=x onerror="document.body.remove()"> &amp; <!--effect--> $& 粒子`;

before(async () => {
  const moving = {
    ...squareEmitter,
    initial: { lifetime: 4, size: 1, velocity: [1, 0, 0] },
    spawn: [{ type: "burst", count: 1 }],
  };
  const parameters = { ...square.parameters, width: { ...square.parameters.width, description: hostile } };
  await exportAs("html", "moving", {
    ...plain,
    name: hostile,
    duration: 4,
    loop: false,
    parameters,
    emitters: [moving],
  });
});

test("the controls play, scrub, restart, orbit, zoom and set parameters, with no network", async () => {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request.url()));
  await inTab(
    pageOf("moving", "#t=1"),
    async (page) => {
      const scrub = (seconds) => page.getByLabel("Time").fill(`${seconds}`);
      const atOne = await figureOn(page);
      const metre = atOne.width / 2;
      expectClose([atOne.x, ...atOne.color], [metre, 188, 137, 99], 6);
      await scrub(2);
      expectClose([(await figureOn(page)).x], [2 * metre], 2);
      assert.equal(await page.locator("#time").textContent(), "2.00 s");
      await scrub(1);
      assert.deepEqual(await figureOn(page), atOne);

      await page.getByLabel("width", { exact: true }).fill("3");
      await page.getByLabel("paint", { exact: true }).fill("#00c8ff");
      const edited = await figureOn(page);
      expectClose([edited.width, ...edited.color.slice(1)], [3 * metre, 200, 255], 3);
      assert.equal(await page.getByLabel("width slider").inputValue(), "3");

      // Half a turn puts the square on the other side.
      await page.mouse.move(20, 100);
      await page.mouse.down();
      await page.mouse.move(20 + Math.round(Math.PI / 0.008), 100, { steps: 3 });
      await page.mouse.up();
      expectClose([(await figureOn(page)).x], [-metre], 2);
      await page.mouse.wheel(0, 120);
      assert.ok((await figureOn(page)).width < 0.92 * edited.width);
      await page.locator("canvas").dblclick();
      assert.deepEqual(await figureOn(page), edited);

      await page.getByLabel("Play").click();
      await page.waitForFunction(() => document.getElementById("scrubber").valueAsNumber > 1.3);
      await page.getByLabel("Pause").click();
      assert.ok((await figureOn(page)).x > 1.2 * metre);
      await page.evaluate(() => (location.hash = "#t=3"));
      expectClose([(await figureOn(page)).x], [3 * metre], 2);
      await page.getByLabel("Restart").click();
      // No step has been taken yet, so nothing has been born.
      assert.deepEqual([(await figureOn(page)).width, await page.locator("#time").textContent()], [0, "0.00 s"]);
      await page.keyboard.press("Space");
      await page.getByLabel("Pause").waitFor({ timeout: 10_000 });
    },
    { ...small, before },
  );
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("data:")).map((url) => new URL(url).protocol),
    ["file:"],
  );
  assert.deepEqual(
    readdirSync(join(folder, "moving")).filter((name) => !name.startsWith(".")),
    ["index.html"],
  );
});

test("names and descriptions stay text", async () => {
  await inTab(
    pageOf("moving"),
    async (page) => {
      await settled(page);
      assert.deepEqual(
        [await page.title(), await page.locator("h1").textContent(), await page.locator("small").textContent()],
        [hostile, hostile, hostile],
      );
      assert.equal(await page.locator("img").count(), 1);
    },
    small,
  );
});

test("on a phone, buttons fire triggers and enter states, and a pinch zooms", async () => {
  const lasting = { ...spell.emitters[0], initial: { lifetime: 100, size: 1, color: [1, 0, 0, 1] } };
  const released = {
    ...lasting,
    state: "release",
    section: "start",
    spawn: [{ type: "burst", count: 1 }],
    initial: { lifetime: 100, size: 3, color: [0, 1, 0, 1] },
  };
  const { stderr } = await exportAs("html", "spell", { ...plain, ...spell, emitters: [lasting, released] });
  assert.match(stderr, /dropped: the sound "bang"/);
  await inTab(
    pageOf("spell"),
    async (page) => {
      const after = async (name) => {
        await page.getByRole("button", { name }).tap();
        const now = await page.getByLabel("Time").inputValue();
        await page.waitForFunction(
          (then) => document.getElementById("scrubber").valueAsNumber > then + 0.2,
          Number(now),
        );
        return figureOn(page);
      };
      assert.equal((await figureOn(page)).width, 0);
      await page.getByText("Controls").tap();
      const puff = await after("puff");
      assert.ok(puff.color[0] === 255 && puff.color[1] < 60);
      const release = await after("release");
      expectClose([release.width / puff.width, release.color[1]], [3, 255], 0.2);

      const touch = await page.context().newCDPSession(page);
      for (const [type, gap] of [["touchStart", 40], ["touchMove", 60], ["touchEnd"]]) {
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: gap ? [-gap, gap].map((x, id) => ({ x: 195 + x, y: 200, id })) : [],
        });
      }
      expectClose([(await figureOn(page)).width / release.width], [1.5], 0.1);
      assert.ok(
        await page.evaluate(
          () =>
            document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight,
        ),
      );
    },
    phone,
  );
});

async function expectStillWith(page, message) {
  await page.locator('[data-state="failed"]').waitFor();
  assert.match(await page.getByRole("status").first().textContent(), message);
  assert.equal(
    await page
      .locator("#still")
      .evaluate((image) => image.checkVisibility({ visibilityProperty: true }) && image.naturalWidth),
    960,
  );
  assert.ok(await page.getByLabel("Time").isHidden());
}

test("without WebGPU, the page says so and shows a still", async () => {
  const inBrowser = await launch({ webGpu: false });
  await inTab(pageOf("moving"), (page) => expectStillWith(page, /WebGPU.*still picture/), {
    inBrowser,
    expected: /adapters|WebGPU/,
  }).finally(() => inBrowser.close());
});

test("a lost device and an effect that is too large each give a message", async () => {
  // This gives the page a device with the default limits, and keeps it.
  const before = (page) =>
    page.addInitScript(() => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function ({ requiredFeatures }) {
        return (globalThis.device = await requestDevice.call(this, { requiredFeatures }));
      };
    });
  await inTab(
    pageOf("moving"),
    async (page) => {
      await settled(page);
      await page.evaluate(() => globalThis.device.destroy());
      await expectStillWith(page, /graphics device has stopped\. Reload/);
    },
    { ...small, before },
  );
  await exportAs("html", "huge", huge, "--still-time", "0");
  await inTab(
    pageOf("huge"),
    (page) => expectStillWith(page, /cannot play the effect.*MiB is needed, and the driver allows 128 MiB/),
    { ...small, before },
  );
});

// These have a floor, a character, a track and states. MOTE_PRESETS chooses others.
const staged = ["scorch_mark", "weapon_trail", "charge_spell"];
for (const { name, effect, seconds, tolerance } of presets().filter(
  (preset) => process.env.MOTE_PRESETS || staged.includes(preset.name),
)) {
  test(`a page shows what the editor does: ${name}`, async (t) => {
    await exportAs("html", name, effect);
    const drawn = await inTab(pageOf(name, `#t=${seconds}`), shot, { viewport: { width: 480, height: 360 } });
    const file = join(pictures, `page_${name}.png`);
    await mote(
      "render",
      `${name}.json`,
      "--time",
      `${seconds}`,
      "--size",
      `${drawn.width}x${drawn.height}`,
      "-o",
      file,
    );
    const reference = PNG.sync.read(readFileSync(file));
    writeFileSync(join(pictures, `page_${name}_drawn.png`), PNG.sync.write(drawn));
    const levels =
      drawn.data.reduce((sum, value, index) => sum + Math.abs(value - reference.data[index]), 0) /
      (3 * drawn.width * drawn.height);
    expectAtMost(t, "mean difference in levels of 255", levels, 0.5 * tolerance);
  });
}

test("the gallery's site links a page and a picture for each preset that it is given", async () => {
  execFileSync(join(root, "scripts/gallery-site"), [join(folder, "site"), "dust_puff", "muzzle_flash"], {
    stdio: "pipe",
  });
  await inTab(
    pageOf("site"),
    async (page) => {
      assert.deepEqual(await page.locator("h2").allTextContents(), ["Combat", "Gameplay"]);
      assert.deepEqual(
        await page.locator("a img").evaluateAll((images) => images.map((image) => image.naturalWidth)),
        [352, 352],
      );
      await page.getByRole("link", { name: "dust puff" }).click();
      await settled(page);
      assert.match(await page.title(), /dust.puff/i);
    },
    small,
  );
});
