// Reads a scene's lights and fog as a view takes them.
import {
  AmbientLight,
  Color,
  DirectionalLight,
  Fog,
  FogExp2,
  HemisphereLight,
  PointLight,
  SpotLight,
  Vector3,
  type Camera,
  type Object3D,
  type Scene,
} from "three/webgpu";
import type { Light, View } from "../index.js";

const maxLights = 256;
/** The part of Mote's ambient light that reaches a surface which faces sideways. */
const sidewaysAmbient = 0.75;

const positionOf = (object: Object3D): Vector3 => object.getWorldPosition(new Vector3());
/** A light that is at its own target points down. */
function directionOf(light: DirectionalLight | SpotLight): Vector3 {
  const direction = positionOf(light.target).sub(positionOf(light));
  return direction.lengthSq() > 0 ? direction.normalize() : direction.set(0, -1, 0);
}
const scaled = (color: Color, factor: number): Color => color.clone().multiplyScalar(factor);

function toLight(light: PointLight | SpotLight): Light {
  return {
    position: positionOf(light).toArray(),
    intensity: scaled(light.color, light.intensity).toArray(),
    radius: 0.1, // three.js also caps the light within this distance.
    range: light.distance,
    ...(light instanceof SpotLight && {
      spot: {
        direction: directionOf(light).toArray(),
        innerAngle: light.angle * (1 - light.penumbra),
        outerAngle: light.angle,
      },
    }),
  };
}

function fogOf({ fog }: Partial<Pick<Scene, "fog">>): View["fog"] {
  if (fog instanceof Fog) {
    return {
      mode: "linear",
      color: fog.color.toArray(),
      start: fog.near,
      end: Math.max(fog.far, fog.near * 1.001 + 0.001),
    };
  }
  return fog instanceof FogExp2 ? { mode: "exp2", color: fog.color.toArray(), density: fog.density } : undefined;
}

export function lightingOf(
  scene: Object3D & Partial<Pick<Scene, "fog">>,
  camera: Camera,
): Pick<View, "sky" | "lights" | "fog"> {
  const lights: Light[] = [];
  const suns: DirectionalLight[] = [];
  const ambients: Color[] = [];
  scene.traverseVisible((object) => {
    if (!object.layers.test(camera.layers)) {
      return;
    }
    if ((object instanceof PointLight || object instanceof SpotLight) && object.intensity > 0) {
      lights.push(toLight(object));
    } else if (object instanceof DirectionalLight) {
      suns.push(object);
    } else if (object instanceof AmbientLight || object instanceof HemisphereLight) {
      const color =
        object instanceof HemisphereLight ? object.color.clone().lerp(object.groundColor, 0.5) : object.color;
      ambients.push(scaled(color, object.intensity));
    }
  });
  const [sun] = suns.sort((a, b) => b.intensity - a.intensity);
  // three.js gives irradiance, and white reflects 1/pi of that.
  const sky = {
    towardSun: sun ? directionOf(sun).negate().toArray() : [0, 1, 0],
    sunlight: sun ? scaled(sun.color, sun.intensity / Math.PI).toArray() : [0, 0, 0],
    ambient: scaled(
      ambients.reduce((sum, color) => sum.add(color), new Color(0, 0, 0)),
      1 / Math.PI / sidewaysAmbient,
    ).toArray(),
  };
  return { sky: sun || ambients.length > 0 ? sky : undefined, lights: lights.slice(0, maxLights), fog: fogOf(scene) };
}
