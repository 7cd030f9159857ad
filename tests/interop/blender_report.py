"""Imports each .glb after `--` and prints, as JSON, the UV sets and images of its object "Ground"."""

import json
import sys

import bpy
import numpy

if "bool" not in vars(numpy):  # Blender 3.4's importer uses an alias that numpy 1.24 dropped.
    numpy.bool = bool

reports = []
for path in sys.argv[sys.argv.index("--") + 1:]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path)
    mesh = bpy.data.objects["Ground"].data
    reports.append({
        "uvRanges": [[pick(value for loop in layer.data for value in loop.uv) for pick in (min, max)]
                     for layer in mesh.uv_layers],
        "imageSizes": sorted(list(node.image.size) for material in mesh.materials
                             for node in material.node_tree.nodes if node.type == "TEX_IMAGE"),
        "records": sum("poi_splat" in material for material in mesh.materials),
    })
print("REPORT", json.dumps(reports))
