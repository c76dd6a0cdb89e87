// Moves values in and out of WebAssembly's memory.
import createModule, { type EmscriptenModule } from "mote-wasm";
import { layouts, type Functions, type Structs } from "../generated/bindings.js";
import { MoteError } from "./errors.js";

export type Wasm = EmscriptenModule & Functions;

/** What is left out of a struct is zeros, which are its defaults. */
export type Given<T> = {
  [K in keyof T]?:
    (T[K] extends number[] ? ArrayLike<number> : T[K] extends Structs[keyof Structs] ? Given<T[K]> : T[K]) | undefined;
};

interface Field {
  offset: number;
  type: string;
  count?: number;
  signature?: string;
}

interface Scalar {
  size: number;
  read(view: DataView, at: number): unknown;
  write(view: DataView, at: number, value: never): void;
}

const scalars: Partial<Record<string, Scalar>> = {
  bool: {
    size: 1,
    read: (view, at) => view.getUint8(at) !== 0,
    write: (view, at, value: boolean) => view.setUint8(at, Number(value)),
  },
  int32: {
    size: 4,
    read: (view, at) => view.getInt32(at, true),
    write: (view, at, value: number) => view.setInt32(at, value, true),
  },
  uint32: {
    size: 4,
    read: (view, at) => view.getUint32(at, true),
    write: (view, at, value: number) => view.setUint32(at, value, true),
  },
  uint64: {
    size: 8,
    read: (view, at) => Number(view.getBigUint64(at, true)),
    write: (view, at, value: number) => view.setBigUint64(at, BigInt(Math.trunc(value)), true),
  },
  handle: {
    size: 8,
    read: (view, at) => view.getBigUint64(at, true),
    write: (view, at, value: bigint) => view.setBigUint64(at, value, true),
  },
  float32: {
    size: 4,
    read: (view, at) => view.getFloat32(at, true),
    write: (view, at, value: number) => view.setFloat32(at, value, true),
  },
  float64: {
    size: 8,
    read: (view, at) => view.getFloat64(at, true),
    write: (view, at, value: number) => view.setFloat64(at, value, true),
  },
};

const fieldsOf = (name: string): [string, Field][] => Object.entries<Field>(layouts[name as keyof Structs].fields);

export class Memory {
  readonly wasm: Wasm;
  #view = new DataView(new ArrayBuffer(0));

  private constructor(wasm: Wasm) {
    this.wasm = wasm;
  }

  static instantiate(module: WebAssembly.Module): Promise<Memory> {
    return new Promise((resolve, reject) => {
      createModule<Functions>({
        instantiateWasm: (imports, receive) => void WebAssembly.instantiate(module, imports).then(receive, reject),
      }).then((wasm) => resolve(new Memory(wasm)), reject);
    });
  }

  /** The memory's buffer is replaced whenever it grows. */
  get view(): DataView {
    const { buffer } = this.wasm.HEAPU8;
    return this.#view.buffer === buffer ? this.#view : (this.#view = new DataView(buffer));
  }

  /** These two return views, which are valid until WebAssembly next runs. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return this.wasm.HEAPU8.subarray(address, address + size);
  }

  words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.wasm.HEAPU8.buffer, address, count);
  }

  string(address: number): string {
    return address === 0
      ? ""
      : new TextDecoder().decode(this.bytes(address, this.wasm.HEAPU8.indexOf(0, address) - address));
  }

  /** Reads a struct, or the one at `index` of an array. */
  read<Name extends keyof Structs>(name: Name, address: number, index = 0): Structs[Name] {
    return this.#read(name, address + index * layouts[name].size) as Structs[Name];
  }

  #read(type: string, at: number): unknown {
    const scalar = scalars[type];
    if (scalar || type === "string") {
      return scalar ? scalar.read(this.view, at) : this.string(this.view.getUint32(at, true));
    }
    const struct: Record<string, unknown> = {};
    for (const [name, field] of fieldsOf(type)) {
      const element = (_: unknown, index: number): unknown =>
        this.#read(field.type, at + field.offset + index * (scalars[field.type]?.size ?? 0));
      struct[name] = field.count === undefined ? element(undefined, 0) : Array.from({ length: field.count }, element);
    }
    return struct;
  }

  /** Runs `work` with an arena that is freed when it returns. */
  scoped<T>(work: (arena: Arena) => T): T {
    const arena = new Arena(this);
    try {
      return work(arena);
    } finally {
      arena.free();
    }
  }
}

/** Allocations and callbacks that are freed together. Each method returns an address. */
export class Arena {
  readonly #memory: Memory;
  #blocks: number[] = [];
  #callbacks: number[] = [];
  readonly #children: Arena[] = [];

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** Returns an arena that can be freed by itself, and is also freed with this one. */
  child(): Arena {
    const child = new Arena(this.#memory);
    this.#children.push(child);
    return child;
  }

  free(): void {
    this.#children.forEach((child) => child.free());
    const { wasm } = this.#memory;
    this.#blocks.forEach((address) => wasm._free(address));
    this.#callbacks.forEach((address) => wasm.removeFunction(address));
    [this.#blocks, this.#callbacks] = [[], []];
  }

  zeros(size: number): number {
    const address = this.#memory.wasm._malloc(size + 1);
    if (address === 0) {
      throw new MoteError("internal", "WebAssembly is out of memory");
    }
    this.#blocks.push(address);
    this.#memory.bytes(address, size + 1).fill(0);
    return address;
  }

  /** A zero follows the bytes. */
  bytes(array: ArrayBufferView): number {
    const address = this.zeros(array.byteLength);
    this.#memory.wasm.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }

  string(text: string): number {
    return this.bytes(new TextEncoder().encode(text));
  }

  /** Returns null for no values. With a `count`, there must be that many. */
  floats(values: ArrayLike<number> | undefined, count?: number, name = "an array"): number {
    return values ? this.bytes(Float32Array.from(withLength(values, count ?? values.length, name))) : 0;
  }

  struct<Name extends keyof Structs>(name: Name, ...values: Given<Structs[Name]>[]): number {
    const address = this.zeros(layouts[name].size * Math.max(values.length, 1));
    values.forEach((value, index) => this.write(name, address + index * layouts[name].size, value));
    return address;
  }

  write<Name extends keyof Structs>(name: Name, address: number, struct: Given<Structs[Name]>): void {
    for (const [key, { offset, type, count, signature }] of fieldsOf(name)) {
      let value = (struct as Record<string, unknown>)[key];
      const scalar = scalars[type];
      if (value === undefined) {
        continue;
      }
      if (signature !== undefined) {
        this.#callbacks.push((value = this.#memory.wasm.addFunction(value, signature)));
      }
      if (!scalar) {
        this.write(type as Name, address + offset, value as Given<Structs[Name]>);
        continue;
      }
      const elements = count === undefined ? [value] : Array.from(withLength(value as ArrayLike<number>, count, key));
      elements.forEach((element, index) =>
        scalar.write(this.#memory.view, address + offset + index * scalar.size, element as never),
      );
    }
  }
}

export function withLength(values: ArrayLike<number> | undefined, count: number, name: string): ArrayLike<number> {
  if (values?.length !== count) {
    throw new MoteError("argument", `${name} must be ${count} numbers in an array`);
  }
  return values;
}
