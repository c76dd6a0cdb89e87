"""Makes rig.glb and rig.fbx, and records where Blender puts their vertices and bones.

Run it in this folder, with Blender 3.4:

    blender -b --factory-startup --python make_fixtures.py -- FOLDER_OF_SAMPLE_MESHES
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Quaternion

setattr(numpy, "bool", bool)  # Blender 3.4's glTF add-on predates its removal.
CLIPS = {"Wave": 0, "Run": 20}  # Their first frames. Each lasts 12 frames.
SAMPLES = ["RiggedSimple.glb", "quad_skin.glb", "AnimatedMorphCube.gltf", "OrientationTest.glb",
           "blender_340_y_up_7400_binary.fbx", "blender_340_z_up_7400_binary.fbx"]


def add(name: str, data: Any, **properties: Any) -> Any:
    made = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(made)
    for key, value in properties.items():
        setattr(made, key, value)
    return made


def add_column(name: str, rings: int, **properties: Any) -> Any:
    square = [(-0.2, -0.1), (0.2, -0.1), (0.2, 0.1), (-0.2, 0.1)]
    sides = [(i, i - i % 4 + (i + 1) % 4) for i in range(4 * rings - 4)]
    caps = [(3, 2, 1, 0), tuple(range(4 * rings - 4, 4 * rings))]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([(x, y, z) for z in range(rings) for x, y in square], [],
                     [(a, b, b + 4, a + 4) for a, b in sides] + caps)
    return add(name, mesh, **properties)


def add_armature() -> Any:
    armature = add("Armature", bpy.data.armatures.new("Armature"), location=(1, 2, 0.5),
                   rotation_euler=(0.3, 0.2, 0.9), scale=(0.5, 0.6, 0.7))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    parent = None
    for i, name in enumerate(["hip", "spine", "hand.L"]):
        bone = armature.data.edit_bones.new(name)
        bone.head, bone.tail, bone.roll = (0, 0, i), (0.1 * i, 0, i + 1), 0.4 * i
        bone.parent, parent = parent, bone
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def add_body(armature: Any) -> Any:
    body = add_column("body", 4, parent=armature, location=(0.1, 0, 0))
    body.modifiers.new("skin", "ARMATURE").object = armature
    for i, bone in enumerate(armature.data.bones):
        group = body.vertex_groups.new(name=bone.name)
        group.add(range(4 * i, 4 * i + 4), 0.75, "ADD")
        group.add(range(4 * i + 4, 4 * i + 8), 0.25, "ADD")
    for name, color in {"red": (0.8, 0.1, 0.1, 1), "blue": (0.1, 0.1, 0.8, 1)}.items():
        body.data.materials.append(bpy.data.materials.new(name))
        body.data.materials[-1].diffuse_color = color
    body.data.polygons[-1].material_index = 1
    body.shape_key_add(name="Basis")
    for name, ring, value in [("bulge", 1, 0.0), ("flare", 3, 0.25)]:
        key = body.shape_key_add(name=name, from_mix=False)
        key.value = value
        for point in key.data[4 * ring:4 * ring + 4]:
            point.co.xy *= 2.5
    return body


def add_clip(name: str, sign: int, armature: Any, shapes: Any) -> None:
    for frame, amount in [(CLIPS[name], 0.0), (CLIPS[name] + 5, 1.0), (CLIPS[name] + 12, 0.3)]:
        for i, bone in enumerate(armature.pose.bones):
            turn = Quaternion((1, 0.3 * amount * sign, 0.2 * amount * i, 0.1 * amount))
            bone.rotation_quaternion = turn.normalized()
            bone.location = (0.2 * amount * sign, 0.1 * amount * i, 0)
            bone.scale = (1 + 0.4 * amount, 1, 1 - 0.2 * amount) if i == 1 else (1, 1, 1)
            for path in ["location", "rotation_quaternion", "scale"]:
                bone.keyframe_insert(path, frame=frame)
        for key, value in zip(shapes.key_blocks[1:], [amount, 0.25 + 0.2 * amount * sign]):
            key.value = value
            key.keyframe_insert("value", frame=frame)
    for animation in [armature.animation_data, shapes.animation_data]:
        animation.action.name = name if animation == armature.animation_data else name + " shapes"
        track = animation.nla_tracks.new()
        track.name = name
        track.strips.new(name, CLIPS[name], animation.action).extrapolation = "HOLD_FORWARD"
        animation.action = None


def pose(clip: str, first_frame: int, frame: int, most_vertices: int) -> dict[str, Any]:
    """Returns the scene at a frame, with Y up. Times are in seconds."""
    def y_up(at: Any) -> list[float]:
        return [round(at.x, 5), round(at.z, 5), round(-at.y, 5)]

    bpy.context.scene.frame_set(frame)
    bones: dict[str, list[float]] = {}
    vertices: list[list[float]] = []
    triangles = 0
    for node in bpy.context.evaluated_depsgraph_get().objects:
        if node.type == "MESH":
            vertices += [y_up(node.matrix_world @ vertex.co) for vertex in node.data.vertices]
            triangles += sum(len(face.vertices) - 2 for face in node.data.polygons)
        elif node.type == "ARMATURE":
            bones |= {bone.name: y_up(node.matrix_world @ bone.head) for bone in node.pose.bones}
        else:
            bones[node.name] = y_up(node.matrix_world.translation)
    bones = {name.replace("Node_", "node_"): at for name, at in bones.items()}  # Unnamed nodes.
    fps = bpy.context.scene.render.fps
    return {"clip": clip, "start": first_frame / fps, "time": frame / fps, "triangles": triangles,
            "bones": bones, "vertices": vertices[::1 + len(vertices) // most_vertices]}


def make_rig() -> list[dict[str, Any]]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    armature = add_armature()
    shapes = add_body(armature).data.shape_keys
    on_hand = {"parent": armature, "parent_type": "BONE", "parent_bone": "hand.L"}
    add_column("prop", 2, location=(1, 0, 0), scale=(-0.5, 0.3, 0.8), **on_hand)
    add("socket", None, location=(0.2, 0.3, 0.1), rotation_euler=(0.5, 0, 0), **on_hand)
    add_clip("Wave", 1, armature, shapes)
    add_clip("Run", -1, armature, shapes)
    poses = [pose(clip, first, first + frame, 100)
             for clip, first in CLIPS.items() for frame in [0, 3, 8, 12]]
    bpy.context.scene.frame_set(0)
    bpy.ops.export_scene.fbx(filepath="rig.fbx", add_leaf_bones=False, use_mesh_modifiers=False,
                             bake_anim_use_nla_strips=False, bake_anim_simplify_factor=0.01)
    bpy.ops.export_scene.gltf(filepath="rig.glb")
    return poses


def measure(sample: Path, most_vertices: int = 12) -> list[dict[str, Any]]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if sample.suffix == ".fbx":
        bpy.ops.import_scene.fbx(filepath=str(sample), anim_offset=0)
    else:
        bpy.ops.import_scene.gltf(filepath=str(sample))
    # Blender does not interpolate rotations spherically, so these are on keys or halfway between.
    frames = [13, 25, 50] if bpy.data.actions else [0]
    return [pose("", 0, frame, most_vertices) for frame in frames]


def write(name: str, poses: list[dict[str, Any]]) -> None:
    Path(name + ".json").write_text("[" + ",\n".join(map(json.dumps, poses)) + "]\n")


if __name__ == "__main__":
    write("rig", make_rig())
    for sample_name in SAMPLES:
        write(Path(sample_name).stem, measure(Path(sys.argv[-1]) / sample_name))
