import * as c from "../generated/bindings.js";

export interface GpuBuffer {
  buffer: GPUBuffer;
  /** The keys of the bind groups that hold it. */
  bindGroups: Set<string>;
}

export interface GpuTexture {
  texture: GPUTexture;
  view: GPUTextureView;
  sampler: GPUSampler;
  bindGroups: Set<string>;
}

export type Resource = GpuBuffer | GpuTexture;

/** By mote_texture_format: the format, the bytes of a block, and its side in texels. */
const formats: Partial<Record<number, [GPUTextureFormat, bytes: number, side: number]>> = {
  [c.MOTE_FORMAT_RGBA8]: ["rgba8unorm", 4, 1],
  [c.MOTE_FORMAT_RGBA8_SRGB]: ["rgba8unorm-srgb", 4, 1],
  [c.MOTE_FORMAT_RGBA16F]: ["rgba16float", 8, 1],
  [c.MOTE_FORMAT_RGBA32F]: ["rgba32float", 16, 1],
  [c.MOTE_FORMAT_DEPTH32F]: ["depth32float", 4, 1],
  [c.MOTE_FORMAT_RGBA32UI]: ["rgba32uint", 16, 1],
  [c.MOTE_FORMAT_BC1]: ["bc1-rgba-unorm", 8, 4],
  [c.MOTE_FORMAT_BC1_SRGB]: ["bc1-rgba-unorm-srgb", 8, 4],
  [c.MOTE_FORMAT_BC2]: ["bc2-rgba-unorm", 16, 4],
  [c.MOTE_FORMAT_BC2_SRGB]: ["bc2-rgba-unorm-srgb", 16, 4],
  [c.MOTE_FORMAT_BC3]: ["bc3-rgba-unorm", 16, 4],
  [c.MOTE_FORMAT_BC3_SRGB]: ["bc3-rgba-unorm-srgb", 16, 4],
  [c.MOTE_FORMAT_BC4]: ["bc4-r-unorm", 8, 4],
  [c.MOTE_FORMAT_BC4_SIGNED]: ["bc4-r-snorm", 8, 4],
  [c.MOTE_FORMAT_BC5]: ["bc5-rg-unorm", 16, 4],
  [c.MOTE_FORMAT_BC5_SIGNED]: ["bc5-rg-snorm", 16, 4],
  [c.MOTE_FORMAT_BC6H]: ["bc6h-rgb-ufloat", 16, 4],
  [c.MOTE_FORMAT_BC6H_SIGNED]: ["bc6h-rgb-float", 16, 4],
  [c.MOTE_FORMAT_BC7]: ["bc7-rgba-unorm", 16, 4],
  [c.MOTE_FORMAT_BC7_SRGB]: ["bc7-rgba-unorm-srgb", 16, 4],
};

export const isDepth = (texture: GPUTexture): boolean => texture.format.startsWith("depth");

export function createBuffer(device: GPUDevice, desc: c.mote_buffer_desc): GpuBuffer {
  const usage =
    desc.usage === c.MOTE_BUFFER_UNIFORM
      ? GPUBufferUsage.UNIFORM
      : desc.usage === c.MOTE_BUFFER_READBACK
        ? GPUBufferUsage.MAP_READ
        : GPUBufferUsage.STORAGE | GPUBufferUsage.INDIRECT | GPUBufferUsage.COPY_SRC;
  return {
    buffer: device.createBuffer({ label: "Mote", size: desc.size, usage: usage | GPUBufferUsage.COPY_DST }),
    bindGroups: new Set(),
  };
}

function trilinearSampler(device: GPUDevice, repeatU: boolean, repeatV: boolean): GPUSampler {
  const mode = (repeats: boolean): GPUAddressMode => (repeats ? "repeat" : "clamp-to-edge");
  return device.createSampler({
    addressModeU: mode(repeatU),
    addressModeV: mode(repeatV),
    minFilter: "linear",
    magFilter: "linear",
    mipmapFilter: "linear",
  });
}

export function createTexture(device: GPUDevice, desc: c.mote_texture_desc): GpuTexture {
  const [format = "rgba8unorm", , side = 1] = formats[desc.format] ?? [];
  if (desc.width % side !== 0 || desc.height % side !== 0) {
    throw new Error(
      `WebGPU needs a compressed texture's sides to be multiples of 4, and these are ${desc.width} and ${desc.height}`,
    );
  }
  const copies = GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({
    label: "Mote",
    format,
    size: [desc.width, desc.height, Math.max(desc.layers, 1)],
    mipLevelCount: desc.mip_levels,
    usage: GPUTextureUsage.TEXTURE_BINDING | copies | (desc.attachment ? GPUTextureUsage.RENDER_ATTACHMENT : 0),
  });
  const view = texture.createView({ dimension: desc.layers > 0 ? "2d-array" : "2d" });
  return { texture, view, sampler: trilinearSampler(device, desc.repeat_u, desc.repeat_v), bindGroups: new Set() };
}

/** For a texture of the caller's. */
export function wrapTexture(device: GPUDevice, texture: GPUTexture): GpuTexture {
  const view = texture.createView({ dimension: "2d", aspect: isDepth(texture) ? "depth-only" : "all" });
  return { texture, view, sampler: trilinearSampler(device, false, false), bindGroups: new Set() };
}

/** `bytes` holds every mip level of the layer, with no padding. */
export function writeLayer(queue: GPUQueue, texture: GPUTexture, layer: number, bytes: Uint8Array<ArrayBuffer>): void {
  const [, blockBytes = 4, side = 1] = Object.values(formats).find((one) => one?.[0] === texture.format) ?? [];
  for (let mipLevel = 0, at = 0; mipLevel < texture.mipLevelCount; mipLevel++) {
    const blocksIn = (texels: number): number => Math.ceil(Math.max(texels >> mipLevel, 1) / side);
    const [columns, rows] = [blocksIn(texture.width), blocksIn(texture.height)];
    const level = bytes.subarray(at, (at += columns * rows * blockBytes));
    queue.writeTexture({ texture, mipLevel, origin: [0, 0, layer] }, level, { bytesPerRow: columns * blockBytes }, [
      columns * side,
      rows * side,
    ]);
  }
}
