"""Builds a small textured level, and exports it in every format that Daub is to read it from.

Usage: blender -b --factory-startup --python blender_level.py -- FOLDER
"""

import sys

import bpy

folder = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)


def image(name, left, right):
    """Two pixels side by side, as 8-bit RGBA."""
    picture = bpy.data.images.new(name, 2, 1, alpha=True)
    picture.pixels = [value / 255 for value in left + right]
    picture.filepath_raw = f"{folder}/textures/{name}.png"
    picture.file_format = "PNG"
    picture.save()
    return picture


def input_of(owner, socket):
    inputs = owner.node_tree.nodes["Principled BSDF"].inputs
    if socket == "Emission" and bpy.app.version >= (4, 0):
        inputs["Emission Strength"].default_value = 1
        return inputs["Emission Color"]
    return inputs[socket]


def material(name, **values):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    for socket, value in values.items():
        input_of(made, socket.replace("_", " ")).default_value = value
    return made


def texture(owner, picture, socket, output="Color", **mapped):
    nodes, links = owner.node_tree.nodes, owner.node_tree.links
    node = nodes.new("ShaderNodeTexImage")
    node.image = picture
    if mapped:
        mapping = nodes.new("ShaderNodeMapping")
        for name, value in mapped.items():
            mapping.inputs[name].default_value = value
        links.new(nodes.new("ShaderNodeTexCoord").outputs["UV"], mapping.inputs["Vector"])
        links.new(mapping.outputs["Vector"], node.inputs["Vector"])
    source = node.outputs[output]
    if socket == "Normal":
        normals = nodes.new("ShaderNodeNormalMap")
        normals.inputs["Strength"].default_value = 0.5
        links.new(source, normals.inputs["Color"])
        source = normals.outputs["Normal"]
    links.new(source, input_of(owner, socket))


def wall(name, y, outline, surface):
    """One upright polygon, with two UV sets."""
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([(x, y, z) for x, z in outline], [], [range(len(outline))])
    for layer, scale in (("UVMap", 0.25), ("Lightmap", 0.125)):
        for corner, (x, z) in zip(mesh.uv_layers.new(name=layer).data, outline):
            corner.uv = (x * scale, z * scale)
    mesh.materials.append(surface)
    bpy.context.scene.collection.objects.link(bpy.data.objects.new(name, mesh))


tiled = {"Scale": (4, 2, 1), "Location": (0.25, 0.125, 0)}
stone = material("Stone")
texture(stone, image("colour", (200, 0, 0, 255), (0, 200, 0, 255)), "Base Color", **tiled)
texture(stone, image("normal", (128, 128, 255, 255), (160, 128, 240, 255)), "Normal", **tiled)
texture(stone, image("rough", (50, 50, 50, 255), (150, 150, 150, 255)), "Roughness", **tiled)
texture(stone, image("metal", (0, 0, 0, 255), (255, 255, 255, 255)), "Metallic", **tiled)
texture(stone, image("glow", (0, 0, 100, 255), (0, 0, 0, 255)), "Emission", **tiled)

fence = material("Fence")
fence.blend_method = "CLIP"
leaves = image("leaves", (0, 90, 0, 255), (0, 90, 0, 0))
texture(fence, leaves, "Base Color", Rotation=(0, 0, 0.5))
texture(fence, leaves, "Alpha", output="Alpha", Rotation=(0, 0, 0.5))

brass = material("Brass", Base_Color=(0.8, 0.5, 0.1, 1), Roughness=0.3, Metallic=1, Emission=(0.2, 0.1, 0, 1))
glass = material("Glass", Base_Color=(0.1, 0.2, 0.9, 1), Alpha=0.25)
glass.blend_method = "BLEND"

square = [(0, 0), (4, 0), (4, 3), (0, 3)]
wall("Doorway", 0, [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (4, 0), (4, 3), (0, 3)], stone)
wall("Fence", 1, square, fence)
wall("Plate", 2, square, brass)
wall("Pane", 3, square, glass)
bpy.context.scene.collection.objects.link(bpy.data.objects.new("Lamp", bpy.data.lights.new("Lamp", "POINT")))

bpy.ops.wm.obj_export(filepath=f"{folder}/level.obj")
bpy.ops.wm.obj_export(filepath=f"{folder}/pbr.obj", export_pbr_extensions=True)
bpy.ops.export_scene.fbx(filepath=f"{folder}/level.fbx")
bpy.ops.export_scene.fbx(filepath=f"{folder}/z_up.fbx", axis_up="Z", axis_forward="Y", path_mode="COPY", embed_textures=True)
if bpy.app.build_options.collada:
    bpy.ops.wm.collada_export(filepath=f"{folder}/level.dae")
bpy.ops.export_scene.gltf(filepath=f"{folder}/level.gltf", export_format="GLTF_SEPARATE")
