// tools/build.ts supplies these two modules. This is the loader that Emscripten writes.
declare module "mote-wasm" {
  export interface EmscriptenModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(bytes: number): number;
    _free(address: number): void;
    addFunction(callback: unknown, signature: string): number;
    removeFunction(address: number): void;
  }

  export default function createModule<Functions>(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<EmscriptenModule & Functions>;
}

// The module itself, which only the page carries within its script.
declare module "mote-wasm-gzipped" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
