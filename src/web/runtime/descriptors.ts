// Turns the package's values into libmote's structs.
import * as c from "../generated/bindings.js";
import type { Registry } from "../webgpu/registry.js";
import { MoteError } from "./errors.js";
import { withLength, type Arena, type Given } from "./memory.js";
import type { Fog, Light, PostProcessing, Quality, Target, ToneMapping, View } from "./types.js";

export const qualities: Record<Quality, number> = {
  low: c.MOTE_QUALITY_LOW,
  medium: c.MOTE_QUALITY_MEDIUM,
  high: c.MOTE_QUALITY_HIGH,
  ultra: c.MOTE_QUALITY_ULTRA,
};

const toneMappings: Record<ToneMapping, number> = {
  film: c.MOTE_TONE_FILM,
  contrast: c.MOTE_TONE_CONTRAST,
  reinhard: c.MOTE_TONE_REINHARD,
  clip: c.MOTE_TONE_CLIP,
};

const fogModes: Record<Fog["mode"], number> = { linear: c.MOTE_FOG_LINEAR, exp: c.MOTE_FOG_EXP, exp2: c.MOTE_FOG_EXP2 };

/** JavaScript callers have no type check, and a mistyped name would become the first option. */
export function optionOf<Name extends string>(options: Record<Name, number>, name: Name): number {
  if (!Object.hasOwn(options, name)) {
    throw new MoteError("argument", `"${name}" is not one of ${Object.keys(options).join(", ")}`);
  }
  return options[name];
}

export function toPost({ exposure = 0, bloom = 0, toneMapping = "film" }: Partial<PostProcessing>): c.mote_post {
  return { exposure, bloom, tone_mapping: optionOf(toneMappings, toneMapping) };
}

export function fromPost({ exposure, bloom, tone_mapping }: c.mote_post): PostProcessing {
  const toneMapping = (Object.keys(toneMappings) as ToneMapping[]).find((name) => toneMappings[name] === tone_mapping);
  return { exposure, bloom, toneMapping: toneMapping ?? "film" };
}

export function requireUsage(
  texture: GPUTexture,
  name: string,
  ...usages: ("TEXTURE_BINDING" | "RENDER_ATTACHMENT")[]
): GPUTexture {
  if (!(texture instanceof GPUTexture)) {
    throw new MoteError("argument", `${name} is not a GPUTexture`);
  }
  const missing = usages.filter((usage) => (texture.usage & GPUTextureUsage[usage]) === 0);
  if (missing.length > 0) {
    throw new MoteError("argument", `${name} needs the usage ${missing.join(" and ")}`);
  }
  return texture;
}

export function toTarget(
  registry: Registry,
  target: Target,
  name: string,
  ...usages: ("TEXTURE_BINDING" | "RENDER_ATTACHMENT")[]
): c.mote_target {
  const { texture, ...rectangle } =
    "texture" in target ? target : { texture: target, x: 0, y: 0, width: target.width, height: target.height };
  if (
    requireUsage(texture, name, ...usages).sampleCount > 1 ||
    texture.mipLevelCount > 1 ||
    texture.depthOrArrayLayers > 1
  ) {
    throw new MoteError(
      "argument",
      `${name} must have one sample, one mip level and one layer. Give the texture that it resolves to`,
    );
  }
  if (/int$|^depth|^stencil/.test(texture.format)) {
    throw new MoteError("argument", `${name} must hold colours, and its format is ${texture.format}`);
  }
  return { framebuffer: registry.target(texture), ...rectangle };
}

function toLight({ position, intensity, radius, range, spot }: Light): Given<c.mote_light> {
  return {
    position,
    intensity,
    radius,
    range,
    direction: spot?.direction,
    inner_angle: spot?.innerAngle,
    outer_angle: spot?.outerAngle,
  };
}

/** `depth` replaces the view's own, which may be multisampled. */
export function toView(
  arena: Arena,
  registry: Registry,
  view: View,
  depth: GPUTexture | undefined,
): Given<c.mote_view> {
  const { sky, fog, lights = [] } = view;
  return {
    target: toTarget(registry, view.target, "the target", "TEXTURE_BINDING", "RENDER_ATTACHMENT"),
    depth_texture: depth && registry.target(depth),
    depth_zero_to_one: true,
    world_to_camera: withLength(view.worldToCamera, 16, "worldToCamera"),
    // For libmote, the first row is where y is -1.
    projection: Array.from(withLength(view.projection, 16, "projection"), (value, index) =>
      index % 4 === 1 ? -value : value,
    ),
    secondary: view.secondary,
    thin_beyond: view.thinBeyond,
    mask: view.mask,
    pre_exposure: view.preExposure,
    sky: sky && arena.struct("mote_sky", { toward_sun: sky.towardSun, sunlight: sky.sunlight, ambient: sky.ambient }),
    fog: fog && arena.struct("mote_fog", { ...fog, mode: optionOf(fogModes, fog.mode) }),
    lights: arena.struct("mote_light", ...lights.map(toLight)),
    light_count: lights.length,
  };
}
