"""The modelling kit: all that a figure's file needs. docs/workshop.md shows it in use."""

from playbench.workshop.kit.design import sculpt, sketch
from playbench.workshop.kit.motion import bounce, spin, swing
from playbench.workshop.kit.shapes.outline import arc, curve, helix, star
from playbench.workshop.kit.shapes.seating import seat, stencil, stroke
from playbench.workshop.kit.shapes.shape import Shape, hull, join
from playbench.workshop.kit.shapes.soft import blend, carve
from playbench.workshop.kit.shapes.solids import ball, box, lathe, ring, rod
from playbench.workshop.kit.shapes.sweeps import limb, slab, tube
from playbench.workshop.kit.space import ORIGIN, Array, Point, Points, X, Y, Z
from playbench.workshop.kit.toy import GLASS, GLOSS, MATTE, METAL, Finish, Toy

__all__ = [
    "GLASS", "GLOSS", "MATTE", "METAL", "ORIGIN", "Array", "Finish", "Point", "Points", "Shape", "Toy",
    "X", "Y", "Z",
    "arc", "ball", "blend", "bounce", "box", "carve", "curve", "helix", "hull", "join", "lathe", "limb",
    "ring", "rod", "sculpt", "seat", "sketch", "slab", "spin", "star", "stencil", "stroke", "swing", "tube",
]  # fmt: skip
