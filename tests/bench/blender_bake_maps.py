"""Bakes colour, normal and roughness of the benchmark's four floors with Cycles, and prints the CPU time as JSON.

After `--` comes the folder that `daub_bench scenes` wrote. The time is that of baking, writing PNGs and exporting a .glb.
Cycles gets the quickest way: one sample, no margin, each map as emission, and four masks in one image.
"""

import json
import pathlib
import sys
import time

import bpy
import numpy

if "bool" not in vars(numpy):  # Blender 3.4's exporter uses an alias that numpy 1.24 dropped.
    numpy.bool = bool

FOLDER = pathlib.Path(sys.argv[sys.argv.index("--") + 1])
SIDE = 2048
MAPS = {"texture": "Base Color", "normal": "Normal", "roughness": "Roughness"}
PLACES = (numpy.arange(SIDE) + 0.5) / SIDE
RANDOM = numpy.random.default_rng(1)


def image_of(channels):
    image = bpy.data.images.new("made", SIDE, SIDE, alpha=True, is_data=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(numpy.dstack(numpy.broadcast_arrays(*channels)).astype(numpy.float32).ravel())
    return image


def blotches():
    waves = [numpy.sin(PLACES * RANDOM.uniform(5, 14) + RANDOM.uniform(0, 6)) for _ in range(4)]
    return (0.2 + 0.5 * (numpy.outer(*waves[:2]) + numpy.outer(*waves[2:]))).clip(0, 1)


def ring():
    radius = numpy.hypot(*numpy.meshgrid(PLACES - 0.5, PLACES - 0.5))
    return image_of([0.9, 0.1, 0.1, ((0.03 - abs(radius - 0.2)) * 200).clip(0, 1)])


class Graph:
    """The nodes of a new material on `floor`."""

    def __init__(self, floor):
        floor.active_material = bpy.data.materials.new("material")
        floor.active_material.use_nodes = True
        floor.active_material.cycles.sample_as_light = False
        self.nodes, self.links = floor.active_material.node_tree.nodes, floor.active_material.node_tree.links

    def add(self, kind, inputs=(), **properties):
        node = self.nodes.new("ShaderNode" + kind)
        for name, value in properties.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs):
            if isinstance(value, bpy.types.NodeSocket):
                self.links.new(value, socket)
            else:
                socket.default_value = value
        return node

    def blend(self, kind, masks):
        tiled = self.add("VectorMath", [self.add("UVMap").outputs[0], (4, 4, 4)], operation="MULTIPLY").outputs[0]
        layers = [bpy.data.images.load(str(FOLDER / f"{kind}{index}.png"), check_existing=True) for index in range(5)]
        result, *above = [self.add("TexImage", [tiled], image=layer).outputs[0] for layer in layers]
        color, alpha = self.add("TexImage", image=masks).outputs
        for weight, layer in zip([*self.add("SeparateColor", [color]).outputs, alpha], above):
            strength = self.add("MapRange", [weight, 0.48, 0.52], interpolation_type="SMOOTHSTEP").outputs[0]
            result = self.add("MixRGB", [strength, result, layer]).outputs[0]
        return result


def bake(floor, kind, masks, decal):
    graph = Graph(floor)
    result = graph.blend(kind, masks)
    if kind == "texture":
        color, alpha = graph.add("TexImage", image=decal).outputs
        result = graph.add("MixRGB", [alpha, result, color]).outputs[0]
    graph.links.new(graph.add("Emission", [result]).outputs[0], graph.nodes["Material Output"].inputs[0])
    target = bpy.data.images.new(kind, SIDE, SIDE, is_data=kind != "texture")
    graph.nodes.active = graph.add("TexImage", image=target)
    bpy.ops.object.bake(type="EMIT", margin=0, use_clear=False)
    target.filepath_raw, target.file_format = str(FOLDER / f"baked_{floor.name}_{kind}.png"), "PNG"
    target.save()
    return bpy.data.images.load(target.filepath_raw)


bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.engine = "CYCLES"
scene.cycles.samples, scene.cycles.max_bounces, scene.cycles.use_denoising = 1, 0, False
paint = [(image_of([blotches() for _ in range(4)]), ring()) for _ in range(4)]

start = time.process_time()
for number, images in enumerate(paint):
    bpy.ops.mesh.primitive_plane_add(size=8, location=(8 * number, 0, 0))
    plane = bpy.context.object
    baked = {kind: bake(plane, kind, *images) for kind in MAPS}
    shown = Graph(plane)
    for kind, socket in MAPS.items():
        output = shown.add("TexImage", image=baked[kind]).outputs[0]
        if kind == "normal":
            output = shown.add("NormalMap", [1, output]).outputs[0]
        shown.links.new(output, shown.nodes["Principled BSDF"].inputs[socket])
    plane.hide_render = True  # Else each bake would load the images of the floors before it.
bpy.ops.export_scene.gltf(filepath=str(FOLDER / "blender_maps.glb"))
print("RESULT", json.dumps({"seconds": time.process_time() - start}))
