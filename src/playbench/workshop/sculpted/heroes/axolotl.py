"""Axolotl: delighted to be lost."""

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    Y,
    Z,
    ball,
    blend,
    box,
    curve,
    hull,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    swing,
    tube,
)
from playbench.workshop.palette import BRASS, BROWN, CORAL, CREAM, SKY, TEAL
from playbench.workshop.sculpted.body import boot, fist, step
from playbench.workshop.sculpted.face import Eye, open_mouthed, spot

SKIN, FRILL, KHAKI = "#ff6f9f", "#ee0f62", "#e0b25a"


@sculpt("hero:axolotl")
def axolotl(toy: Toy) -> None:
    with toy.posed((0, 1.48, 0.04), x=-10, z=-6):
        _head(toy)
        with toy.posed((0.03, 0.38, -0.08), x=-12, z=-7):
            _helmet(toy)
    _outfit(toy)
    with toy.moving(swing((0, 0.45, -0.2), Y, 20, 1.3)), toy.posed((0, 0.42, -0.2), y=62):
        toy.add(tube([ORIGIN, (0.4, -0.08, 0), (0.85, 0.14, 0)], (0.17, 0.12, 0.03)), SKIN)
        fin = curve(
            [(0.1, 0.1), (0.55, 0.2), (1, 0.3), (0.85, -0.1), (0.45, -0.28), (0.1, -0.15)], closed=True
        )
        toy.add(slab(fin, 0.05, bevel=0.02), FRILL)
    with toy.moving(step(-1, 0.9, 26)):
        toy.add(limb((0.42, 0.82, 0.04), (0.58, 0.68, 0.12), 0.09), SKIN)
        toy.add(fist(0.135).turn(y=-70, z=-140).move(0.62, 0.62, 0.15).coarser(1.5), SKIN)
    toy.add(tube([(-0.42, 0.84, 0.05), (-0.62, 0.88, 0.25), (-0.72, 1, 0.44)], (0.09, 0.09, 0.115)), SKIN)
    with toy.moving(swing((-0.74, 0.98, 0.48), Z, 12, 1.1)), toy.posed((-0.74, 0.4, 0.5)):
        toy.add(ball((0, 0.2, 0), (0.15, 0.17, 0.15)), "#fff06a")
        frame = rod(ORIGIN, (0, 0.08, 0), 0.16, bevel=0.02) + rod(
            (0, 0.32, 0), (0, 0.42, 0), 0.17, 0.06, bevel=0.02
        )
        toy.add(
            frame
            + rod((0.115, 0.05, 0.115), (0.11, 0.34, 0.11), 0.014).around(4)
            + ring((0, 0.49, 0), 0.085, 0.018, Z),
            TEAL,
        )


def _head(toy: Toy) -> None:
    head = blend(0.2, ball(ORIGIN, (0.62, 0.47, 0.5)), ball((0, -0.13, 0.06), (0.68, 0.32, 0.48)))
    lips = [
        *curve([(-0.21, -0.09), (0, -0.125), (0.21, -0.09)]),
        *curve([(0.19, -0.14), (0.1, -0.25), (-0.1, -0.25), (-0.19, -0.14)]),
    ]
    skin = open_mouthed(toy, head, SKIN, lips).airbrush(
        "#ffb3c6", ball((0, -0.3, 0.4), (0.35, 0.2, 0.2)), 0.25
    )
    skin.paint("#ff3d7c", spot(0.47, -0.14, 0.09, 0.055).pair())
    Eye(0.115, 0.13, 0.065, iris="#3a66ff", pupil=1, gaze=(0, 0)).set_in(toy, head, 0.33, 0.06)
    barbs = (
        limb((x, 0, 0), (x + 0.1, reach, 0), 0.055, 0.04).pair(1)
        for x, reach in ((0.17, 0.085), (0.3, 0.105))
    )
    gill = blend(0.035, limb(ORIGIN, (0.52, 0, 0), 0.075, 0.06), *barbs).coarser(1.5)
    for _ in toy.both_sides():
        with toy.moving(swing((0.5, 0, -0.08), Y, 11, 1.2)):
            for y, rise in ((0.18, 42), (0.02, 8), (-0.15, -24)):
                with toy.posed((0.55 - y / 4, y, -0.08), x=-25, y=8, z=rise):
                    toy.add(gill, FRILL).airbrush(SKIN, ball(ORIGIN, 0.08), 0.2)


def _helmet(toy: Toy) -> None:
    dome = curve([(0.4, 0.04), (0.37, 0.24), (0.22, 0.41), (0, 0.45)])
    toy.add(lathe([(0.38, -0.02), (0.56, -0.09), (0.58, -0.04), *dome], bevel=0.025), "#ffe2a0", MATTE)
    toy.add(rod((0, 0.03, 0), (0, 0.14, 0), 0.42, 0.408, bevel=0.015), BROWN)
    toy.add(ball((0, 0.45, 0), (0.07, 0.045, 0.07)), KHAKI)
    toy.add(rod((0, 0.15, 0.34), (0, 0.17, 0.46), 0.12, bevel=0.025), BRASS, METAL)
    toy.add(ball((0, 0.17, 0.455), (0.085, 0.085, 0.04)), SKY)


def _outfit(toy: Toy) -> None:
    torso = ball((0, 0.7, 0), (0.39, 0.42, 0.33))
    toy.add(torso, KHAKI, MATTE).paint(
        BROWN, box((0, 0.52, 0), (1, 0.08, 1)), box((0.22, 0.9, 0), (0.07, 0.7, 1)).pair()
    )
    toy.add(box(ORIGIN, (0.13, 0.11, 0.05), 0.02).placed(seat(torso, 0, 0.52)), BRASS, METAL)
    toy.add(
        ring((0, 1.02, 0.02), 0.26, 0.07)
        + hull(ball((0.14, 0.98, 0.28), 0.03).pair(), ball((0, 0.76, 0.35), 0.03)),
        TEAL,
    )
    toy.add(box((0, 0.8, -0.42), (0.54, 0.46, 0.3), 0.1), "#2b8f3c", MATTE)
    toy.add(rod((-0.38, 1.06, -0.56), (0.38, 1.06, -0.56), 0.13, bevel=0.04), CORAL, MATTE).paint(
        BROWN, box((0.19, 1, 0), (0.06, 1, 2)).pair()
    )
    for side in toy.both_sides():
        toy.add(rod((0.26, 0.92, 0), (0.46, 0.81, 0.06), 0.13, bevel=0.035), KHAKI, MATTE)
        with toy.moving(step(side, 0.5, rate=3)), toy.posed((0.2, 0, 0), y=14, size=0.92):
            toy.add(limb((-0.03, 0.45, 0), (0, 0.2, 0), 0.11), SKIN)
            boot(toy, "#8a3f12", CREAM, CREAM, shaft=0.26)
