// Usage: node step_quarks.js FILE SECONDS. Prints each live particle as "particle EMITTER X Y Z".
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";
import { Scene } from "three";
import { BatchedRenderer, QuarksLoader, QuarksUtil } from "three.quarks";

// It draws on Math.random, and a test must not pass or fail by luck.
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const root = new QuarksLoader().parse(JSON.parse(readFileSync(argv[2], "utf8")));
const batch = new BatchedRenderer();
const scene = new Scene().add(root, batch);
scene.updateMatrixWorld(true);
QuarksUtil.addToBatchRenderer(root, batch);
for (let step = 0; step < Math.round(Number(argv[3]) * 60); ++step) {
  batch.update(1 / 60);
}
for (const { name, system } of root.children) {
  const lines = system.particles
    .slice(0, system.particleNum)
    .map(({ position: { x, y, z } }) => `particle ${JSON.stringify(name)} ${x} ${y} ${z}\n`);
  stdout.write(lines.join(""));
}
