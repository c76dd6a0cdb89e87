/**
 * - `unsupported`: the browser or the device lacks something that Mote needs.
 * - `fetch`: a file could not be downloaded.
 * - `effect`: a bundle cannot be used, or is too large for the device.
 * - `argument`: a value is out of range, or a name is not one of the effect's.
 * - `handle`: the effect or the instance has been destroyed.
 * - `gpu`: the device refused something, or is out of memory.
 * - `device-lost`: create another device, and another `Mote` on it.
 */
export type MoteErrorCode =
  "unsupported" | "fetch" | "effect" | "argument" | "handle" | "gpu" | "device-lost" | "internal";

export class MoteError extends Error {
  override readonly name = "MoteError";
  readonly code: MoteErrorCode;

  constructor(code: MoteErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
