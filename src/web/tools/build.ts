// Builds the npm package and the exported page's template from the WebAssembly module.
//   build.js ROOT BUILD_FOLDER    run in src/web, with Emscripten on the path
import { build, transform, type BuildOptions, type Plugin } from "esbuild";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { generateBindings } from "./generate_bindings.js";

const [root = "", folder = ""] = process.argv.slice(2);
const packageFolder = `${folder}/package`;
const maxGzippedBytes = 600_000;

const read = (file: string): string => readFileSync(file, "utf8");
const run = (program: string, ...parameters: string[]): string =>
  execFileSync(program, parameters, { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });
const gzipped = (file: string): Buffer => gzipSync(readFileSync(file), { level: 9 });

const common: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2023",
  alias: { "mote-wasm": `${folder}/mote.js` },
};

function writeBindings(): void {
  const tree = run("emcc", "-fsyntax-only", "-Xclang", "-ast-dump=json", `-I${root}/include`, "-x", "c", "web.h");
  mkdirSync("generated", { recursive: true });
  writeFileSync("generated/bindings.ts", generateBindings(tree));
}

function manifest(): object {
  const version = [...read(`${root}/include/mote/mote.h`).matchAll(/^#define MOTE_VERSION_\w+ (\d+)$/gm)]
    .map((match) => match[1])
    .join(".");
  return {
    name: "mote",
    version,
    description: "Plays Mote's particle effects on WebGPU, by themselves or in three.js",
    type: "module",
    sideEffects: false,
    exports: {
      ".": { types: "./types/index.d.ts", default: "./index.js" },
      "./three": { types: "./types/three/index.d.ts", default: "./three.js" },
      "./mote.wasm": "./mote.wasm",
    },
    peerDependencies: { three: ">=0.188.0" },
    peerDependenciesMeta: { three: { optional: true } },
  };
}

async function writePackage(): Promise<void> {
  const runtimeIsExternal: Plugin = {
    name: "runtime is external",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({ path: "./index.js", external: true })),
  };
  rmSync(packageFolder, { recursive: true, force: true });
  execFileSync("node_modules/.bin/tsc", ["--outDir", `${packageFolder}/types`], { stdio: "inherit" });
  for (const unpublished of ["page", "tools"]) {
    rmSync(`${packageFolder}/types/${unpublished}`, { recursive: true });
  }
  await build({
    ...common,
    entryPoints: ["index.ts"],
    outfile: `${packageFolder}/index.js`,
    minify: true,
    keepNames: true,
  });
  await build({
    ...common,
    entryPoints: ["three/index.ts"],
    outfile: `${packageFolder}/three.js`,
    external: ["three"],
    plugins: [runtimeIsExternal],
  });
  cpSync(`${folder}/mote.wasm`, `${packageFolder}/mote.wasm`);
  cpSync(`${folder}/licenses`, `${packageFolder}/licenses`, { recursive: true });
  cpSync(`${root}/LICENSE`, `${packageFolder}/LICENSE`);
  cpSync("README.md", `${packageFolder}/README.md`);
  writeFileSync(`${packageFolder}/package.json`, JSON.stringify(manifest(), null, 2) + "\n");

  const scripts = readdirSync(packageFolder).filter((name) => /\.(js|wasm)$/.test(name));
  const bytes = scripts.reduce((sum, name) => sum + gzipped(`${packageFolder}/${name}`).length, 0);
  console.log(`The web runtime is ${bytes} bytes gzipped.`);
  if (bytes > maxGzippedBytes) {
    throw new Error(`That is over its budget of ${maxGzippedBytes}.`);
  }
}

async function writePage(): Promise<void> {
  writeFileSync(`${folder}/mote.wasm.gz`, gzipped(`${folder}/mote.wasm`));
  const { outputFiles } = await build({
    ...common,
    entryPoints: ["page/main.ts"],
    alias: { ...common.alias, "mote-wasm-gzipped": `${folder}/mote.wasm.gz` },
    loader: { ".gz": "binary" },
    minify: true,
    write: false,
  });
  const { code: style } = await transform(read("page/page.css"), { loader: "css", minify: true });
  const page = read("page/page.html")
    .replace("</style>", (end) => style + end)
    .replace("</script>", (end) => (outputFiles[0]?.text ?? "") + end);
  const licenses = [
    `${root}/LICENSE`,
    ...readdirSync(`${folder}/licenses`).map((name) => `${folder}/licenses/${name}`),
  ];
  const notice = ["This page holds Mote's runtime, which is under these licences.", ...licenses.map(read)].join("\n\n");
  writeFileSync(`${folder}/page.html`, `${page}<!--\n${notice.replaceAll(/--+/g, "-")}-->\n`);
}

writeBindings();
await writePage();
await writePackage();
