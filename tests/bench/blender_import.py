"""Prints how long Blender takes to import a .glb, without its own start.

blender -b --factory-startup --python blender_import.py -- FILE
"""

import json
import sys
import time

import bpy
import numpy

vars(numpy).setdefault("bool", bool)  # Blender 3.4's importer uses this name, which numpy 1.24 dropped.

bpy.ops.wm.read_factory_settings(use_empty=True)
start = time.perf_counter()
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
print("RESULT", json.dumps({"seconds": time.perf_counter() - start}))
