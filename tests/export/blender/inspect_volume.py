"""Opens a VDB sequence in Blender, and writes what it finds to found.json.

Usage: blender --background --python inspect_volume.py -- FIRST_FILE FRAMES
"""
import json
import sys
from typing import Any

import bpy

SIDE = 32
VIEW_METRES = 8


def describe(volume: Any) -> dict[str, Any]:
    evaluated = volume.evaluated_get(bpy.context.evaluated_depsgraph_get())
    grids = evaluated.data.grids
    grids.load()
    return {
        "min": list(evaluated.bound_box[0]),
        "max": list(evaluated.bound_box[6]),
        "grids": {
            grid.name: {
                "channels": grid.channels,
                "first_voxel": list(grid.matrix_object.translation),
                "voxel": list(grid.matrix_object.to_scale()),
            }
            for grid in grids
        },
    }


def render(volume: Any, attribute: str) -> dict[str, Any]:
    """Returns an attribute's integral over the volume, and its X and Z."""
    material = bpy.data.materials.new(attribute)
    material.use_nodes = True
    nodes, links = material.node_tree.nodes, material.node_tree.links
    nodes.clear()
    source = nodes.new("ShaderNodeAttribute")
    source.attribute_name = attribute
    glow = nodes.new("ShaderNodeEmission")
    links.new(source.outputs["Vector"], glow.inputs["Color"])
    links.new(glow.outputs[0], nodes.new("ShaderNodeOutputMaterial").inputs["Volume"])
    volume.data.materials.clear()
    volume.data.materials.append(material)
    bpy.ops.render.render()
    bpy.data.images["Render Result"].save_render(attribute + ".exr")
    pixels = list(bpy.data.images.load(attribute + ".exr").pixels)

    width = VIEW_METRES / SIDE
    totals = [sum(pixels[c::4]) * width * width for c in range(3)]
    centre = [0.0, 0.0]
    for index, value in enumerate(pixels[::4]):
        for axis, place in enumerate((index % SIDE, index // SIDE)):
            metres = (place + 0.5) * width - VIEW_METRES / 2
            centre[axis] += metres * value * width * width / (totals[0] or 1)
    return {"total": totals, "x": centre[0], "z": centre[1]}


def set_up_scene() -> Any:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    bpy.ops.object.camera_add(location=(0, -20, 0), rotation=(1.5707963, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = VIEW_METRES
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 32
    scene.cycles.use_denoising = False
    scene.cycles.sample_clamp_indirect = 0
    scene.render.resolution_x = scene.render.resolution_y = SIDE
    scene.render.image_settings.file_format = "OPEN_EXR"
    return scene


def main() -> None:
    path, count = sys.argv[-2], int(sys.argv[-1])
    scene = set_up_scene()
    bpy.ops.object.volume_import(filepath=path)
    volume = bpy.context.object
    volume.data.is_sequence = True
    volume.data.frame_duration = count
    found: dict[str, Any] = {"frames": []}
    for frame in range(1, count + 1):
        scene.frame_set(frame)
        found["frames"].append(describe(volume))
    for name in found["frames"][-1]["grids"]:
        found[name] = render(volume, name)
    with open("found.json", "w") as file:
        json.dump(found, file)


main()
