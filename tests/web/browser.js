// Starts headless Chromium with WebGPU on its software adapter, or with MOTE_WEB_GPU on the machine's GPU, and serves
// folders to it.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const adapterFlags = process.env.MOTE_WEB_GPU
  ? ["--enable-gpu", "--use-angle=vulkan"]
  : ["--use-webgpu-adapter=swiftshader", "--use-vulkan=swiftshader", "--use-angle=swiftshader"];
const webGpuFlags = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  ...adapterFlags,
  // The software adapter can take minutes over one large shader.
  "--disable-gpu-watchdog",
];

export function launch({ webGpu = true } = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: webGpu ? webGpuFlags : ["--disable-gpu"] });
}

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves each folder under its name, as /NAME/..., on the loopback address. */
export async function serve(folders) {
  const server = createServer(async (request, response) => {
    const [, name, ...parts] = decodeURIComponent(new URL(request.url, "http://localhost").pathname).split("/");
    try {
      const file = join(folders[name], ...parts);
      const bytes = await readFile(file);
      response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
