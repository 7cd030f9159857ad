"""Saves a terrain with linked copies of a pillar: blender_terrain.py -- OUT.blend HILL_METRES PILLARS"""

import math
import sys

import bpy

path, hill, pillars = sys.argv[-3], float(sys.argv[-2]), int(sys.argv[-1])
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_grid_add(x_subdivisions=20, y_subdivisions=20, size=20)
for vertex in bpy.context.object.data.vertices:
    vertex.co.z = hill * math.exp(-vertex.co.length_squared / 8)

bpy.ops.mesh.primitive_cube_add(size=1, location=(-8, 8, 0.5))
mesh = bpy.context.object.data
for number in range(1, pillars):
    copy = bpy.data.objects.new(f"Pillar{number}", mesh)
    copy.location = (-8 + 2 * number, 8, 0.5)
    bpy.context.collection.objects.link(copy)
bpy.ops.wm.save_as_mainfile(filepath=path)
