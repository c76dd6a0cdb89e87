// Run by bench/web, with the particle counts as arguments.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch, serve } from "../../tests/web/browser.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "mote-web-bench-"));
const browser = await launch();
const server = await serve({
  bench: join(root, "bench/web_page"),
  modules: join(root, "tests/web/node_modules"),
  package: join(root, "build/web/package"),
  exported: folder,
});
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function open(engine, view) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.url}/bench/index.html`);
  await page.evaluate(
    async ([name, camera]) => {
      globalThis.engine = await (await import("/bench/engines.js"))[name](camera, 2.2);
    },
    [engine, view],
  );
  return page;
}

/** The first frame after the other engine's turn is not timed. */
async function millisecondsPerFrame() {
  const frames = 4;
  await globalThis.engine.frame();
  const start = performance.now();
  for (let frame = 0; frame < frames; ++frame) {
    await globalThis.engine.frame();
  }
  return (performance.now() - start) / frames;
}

async function row(particles) {
  const effect = { ...JSON.parse(readFileSync(join(root, "bench/scenes/fountain_1m.json"), "utf8")), name: "fountain" };
  const [emitter] = effect.emitters;
  emitter.spawn[0].rate = particles / emitter.initial.lifetime;
  writeFileSync(join(folder, "fountain.json"), JSON.stringify(effect));
  for (const target of ["bundle", "quarks"]) {
    execFileSync(join(root, "build/mote"), ["export", "fountain.json", "--to", target, "-o", target], {
      cwd: folder,
      stdio: "pipe",
    });
  }
  const pages = [await open("mote", effect.camera), await open("quarks", effect.camera)];
  const times = [[], []];
  for (let round = 0; round < 5; ++round) {
    for (const [index, page] of pages.entries()) {
      times[index].push(await page.evaluate(millisecondsPerFrame));
    }
  }
  const counts = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.engine.count())));
  await Promise.all(pages.map((page) => page.close()));
  const [ours, theirs] = times.map(median);
  return `| ${counts.join(" and ")} | ${ours.toFixed(0)} | ${theirs.toFixed(0)} | ${(theirs / ours).toFixed(1)} |`;
}

try {
  console.log(`Chromium ${browser.version()}\n`);
  console.log("| particles in each | Mote, ms a frame | three.quarks, ms a frame | ratio |\n| --- | --- | --- | --- |");
  for (const particles of process.argv.slice(2)) {
    console.log(await row(Number(particles)));
  }
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
