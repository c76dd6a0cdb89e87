import { MoteError, messageOf } from "./errors.js";

/** Each file's bytes, by its path in the bundle, such as "effect.json" or "assets/spark.png". */
export type BundleFiles = ReadonlyMap<string, Uint8Array>;

/** The URL of a bundle's `.motebundle` file, or the bundle's files. */
export type BundleSource =
  string | URL | Iterable<readonly [string, BufferSource]> | Readonly<Record<string, BufferSource>>;

export interface Bundle {
  files: BundleFiles;
  /** If it came from one. */
  url?: URL;
  /** It changes with any of the files. */
  hash?: string;
}

export async function fetchBytes(url: URL, init?: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url, init);
    if (!response.ok) {
      throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    }
    // Development servers answer with their index.html for a file that they lack.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server answered with a web page, so it probably has no such file");
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    init?.signal?.throwIfAborted();
    throw new MoteError("fetch", `${url.href}: cannot download the file: ${messageOf(error)}`, { cause: error });
  }
}

function parseManifest(bytes: Uint8Array): { files: string[]; hash: string } | undefined {
  try {
    const { files, hash } = JSON.parse(new TextDecoder().decode(bytes)) as { files?: unknown; hash?: unknown };
    return Array.isArray(files) ? { files: files.map(String), hash: String(hash) } : undefined;
  } catch {
    return undefined;
  }
}

/** Returns `known` if the bundle at the URL is still that one. */
export async function fetchBundle(url: URL, init?: RequestInit, known?: Bundle): Promise<Bundle> {
  const manifest = parseManifest(await fetchBytes(url, { cache: "no-cache", ...init }));
  if (!manifest) {
    throw new MoteError(
      "effect",
      `${url.href}: this is not a bundle's list of files. Give the URL of the file that ends in .motebundle, and check that the server has it`,
    );
  }
  if (known?.hash === manifest.hash) {
    return known;
  }
  const files = await Promise.all(
    manifest.files.map(async (name) => {
      // With the hash in the URL, no cache can mix the files of two exports.
      const address = new URL(`${name.split("/").map(encodeURIComponent).join("/")}?${manifest.hash}`, url);
      return [name, await fetchBytes(address, init)] as const;
    }),
  );
  return { files: new Map(files), url, hash: manifest.hash };
}

export async function readBundle(source: BundleSource, init?: RequestInit): Promise<Bundle> {
  if (typeof source === "string" || source instanceof URL) {
    return fetchBundle(new URL(source, location.href), init);
  }
  if (!(source instanceof Object) || ArrayBuffer.isView(source) || source instanceof ArrayBuffer) {
    throw new MoteError(
      "argument",
      "a bundle is several files. Give its URL, or a Map from each one's name to its bytes",
    );
  }
  const entries = Symbol.iterator in source ? [...source] : Object.entries(source);
  const bytesOf = (data: BufferSource): Uint8Array =>
    ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);
  return { files: new Map(entries.map(([name, data]) => [name, bytesOf(data)])) };
}
