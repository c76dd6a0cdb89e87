import { EffectObject, MoteRenderer } from "mote/three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import * as THREE from "three/webgpu";

const status = document.getElementById("status") as HTMLElement;

function createScene(): THREE.Scene {
  const scene = new THREE.Scene();
  const stone = new THREE.MeshStandardMaterial({ color: 0x77706a, roughness: 0.9 });
  const ground = new THREE.Mesh(new THREE.CircleGeometry(30, 48).rotateX(-Math.PI / 2), stone);
  scene.add(ground, new THREE.HemisphereLight(0x6078b0, 0x101010, 1.2));
  for (let index = 0; index < 5; index++) {
    const pillar = new THREE.Mesh(new THREE.BoxGeometry(0.4, 2.2, 0.4), stone);
    pillar.position.setFromCylindricalCoords(2.6, 0.13 + (index * 2 * Math.PI) / 5, 1.1);
    scene.add(pillar);
  }
  const firelight = new THREE.PointLight(0xff8a3c, 25);
  firelight.position.y = 1;
  scene.background = new THREE.Color(0x05060a);
  scene.fog = new THREE.Fog(0x05060a, 10, 28);
  return scene.add(firelight);
}

async function run(): Promise<void> {
  const renderer = new THREE.WebGPURenderer({ antialias: true });
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  document.body.append(renderer.domElement);
  const scene = createScene();
  const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 100);
  camera.position.set(0, 2.4, 8);
  const controls = new OrbitControls(camera, renderer.domElement);
  controls.target.y = 1.3;
  const resize = (): void => {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  addEventListener("resize", resize);
  resize();

  const particles = await MoteRenderer.create(renderer);
  const fire = await particles.load("effects/fire/fire.motebundle");
  const spark = await particles.load("effects/hit_spark/hit_spark.motebundle");
  scene.add(new EffectObject(fire));

  renderer.domElement.addEventListener("click", ({ clientX, clientY }) => {
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
    for (const { point } of ray.intersectObject(scene).slice(0, 1)) {
      const hit = new EffectObject(spark, { destroyWhenFinished: true });
      hit.position.copy(point);
      scene.add(hit);
    }
  });

  const timer = new THREE.Timer();
  status.textContent = "Drag to orbit. Click a stone to strike it.";
  await renderer.setAnimationLoop(() => {
    controls.update();
    particles.update(timer.update().getDelta());
    renderer.render(scene, camera);
  });
}

run().catch((error: unknown) => (status.textContent = String(error)));
