"""Converts a scan's PLY of floats to a .splat, which splat-transform reads but does not write. Usage: IN.ply OUT.splat"""

import sys

import numpy

with open(sys.argv[1], "rb") as file:
    header = [line.decode().split() for line in iter(file.readline, b"end_header\n")]
    splats = numpy.fromfile(file, [(words[2], "<f4") for words in header if words[0] == "property"])


def columns(*names):
    return numpy.stack([splats[name] for name in names], axis=1)


rotations = columns("rot_0", "rot_1", "rot_2", "rot_3")
shares = [0.5 + 0.28209479 * columns("f_dc_0", "f_dc_1", "f_dc_2"), 1 / (1 + numpy.exp(-columns("opacity"))),
          rotations / numpy.linalg.norm(rotations, axis=1, keepdims=True) / 2 + 0.5]
floats = numpy.hstack([columns("x", "y", "z"), numpy.exp(columns("scale_0", "scale_1", "scale_2"))])
numpy.hstack([floats.view("u1"), (numpy.hstack(shares) * 255).round().clip(0, 255).astype("u1")]).tofile(sys.argv[2])
