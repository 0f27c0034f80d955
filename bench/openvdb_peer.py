"""Times OpenVDB's convertToQuads on the spheres of timer.c, and prints the median as JSON.

The grid is a ready narrow-band level set, and making it is not timed.
"""

import json
import statistics
import sys
import time

import numpy
import pyopenvdb

CELLS = 128
BAND = 3 * 2 / CELLS
BLEND = 0.05


def main(runs: int) -> None:
    axis = numpy.linspace(-1, 1, CELLS + 1)
    x, y, z = numpy.meshgrid(axis, axis, axis, indexing="ij")
    field = numpy.full_like(x, 1e9)
    for i in range(32):
        across = numpy.hypot(x - 0.4 * numpy.cos(0.4 * i), y - 0.4 * numpy.sin(0.4 * i))
        ball = numpy.hypot(across, z + 0.7 - 0.045 * i) - 0.15
        overlap = numpy.maximum(BLEND - numpy.abs(field - ball), 0)
        field = numpy.minimum(field, ball) - overlap**2 / (4 * BLEND)

    grid = pyopenvdb.FloatGrid(BAND)
    grid.copyFromArray(numpy.where(numpy.abs(field) < BAND, field, BAND).astype(numpy.float32))
    grid.signedFloodFill()
    grid.gridClass = pyopenvdb.GridClass.LEVEL_SET

    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        points, quads = grid.convertToQuads()
        seconds.append(time.perf_counter() - start)
    milliseconds = 1000 * statistics.median(seconds)
    print(json.dumps({"ms": milliseconds, "vertices": len(points), "triangles": 2 * len(quads)}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
