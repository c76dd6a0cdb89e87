import { MoteError } from "../runtime/errors.js";

/** The GPU chooses where each of Mote's draws begins. */
const requiredFeature = "indirect-first-instance";
const optionalFeatures = [
  "core-features-and-limits",
  "float32-blendable",
  "float32-filterable",
  "texture-compression-bc",
];

/** Returns a device with the features that Mote can use, and the adapter's largest buffers. */
export async function requestDevice(options: GPURequestAdapterOptions = {}): Promise<GPUDevice> {
  const gpu = navigator.gpu as GPU | undefined;
  const adapter = await gpu?.requestAdapter({ powerPreference: "high-performance", ...options });
  if (!adapter) {
    throw new MoteError(
      "unsupported",
      gpu
        ? "This browser has WebGPU, but not for this device's graphics hardware."
        : isSecureContext
          ? "This browser does not have WebGPU."
          : "WebGPU needs a page that comes over HTTPS or from a file.",
    );
  }
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  return adapter.requestDevice({
    requiredFeatures: [requiredFeature, ...optionalFeatures].filter((name) =>
      adapter.features.has(name),
    ) as GPUFeatureName[],
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
  });
}

export function checkDevice(device: GPUDevice): void {
  if (!device.features.has(requiredFeature)) {
    throw new MoteError("unsupported", `Mote needs a device with the feature "${requiredFeature}".`);
  }
  const { maxComputeInvocationsPerWorkgroup, maxStorageBuffersInVertexStage } = device.limits as GPUSupportedLimits & {
    maxStorageBuffersInVertexStage?: number;
  };
  if (maxComputeInvocationsPerWorkgroup < 256 || maxStorageBuffersInVertexStage === 0) {
    throw new MoteError(
      "unsupported",
      "Mote needs WebGPU's core limits, and this device has only those of its compatibility mode.",
    );
  }
}
