"""Astro Cat: one fist to the stars."""

from playbench.workshop.kit import (
    GLASS,
    METAL,
    ORIGIN,
    Toy,
    Z,
    ball,
    blend,
    box,
    carve,
    curve,
    hull,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    star,
    swing,
    tube,
)
from playbench.workshop.palette import BRASS, CORAL, CREAM, NAVY, PINK, RED, STEEL, TEAL, WHITE, YELLOW
from playbench.workshop.sculpted.body import boot, fist, step
from playbench.workshop.sculpted.face import Eye, open_mouthed

FUR, STRIPE = "#f56e00", "#9c2c00"


@sculpt("hero:cat", grain=0.00115, shade=0.65)
def astro_cat(toy: Toy) -> None:
    _suit(toy)
    with toy.posed((0, 1.56, 0.02), x=-10, z=-6):
        _head(toy)
        _helmet(toy)
    with toy.moving(swing((0, 0.45, -0.25), Z, 14, 0.9)):
        tail = tube(
            [(0, 0.45, -0.2), (0.25, 0.3, -0.55), (0.62, 0.42, -0.6), (0.74, 0.8, -0.5)], (0.08, 0.125)
        )
        bands = (
            box((0.25, y, -0.5), (2, 0.08, 1)).turn(z=tilt, about=(0.3, 0.7, 0))
            for y, tilt in ((0.7, -8), (0.7, -36), (0.7, -64))
        )
        toy.add(tail, FUR).paint(STRIPE, *bands).paint(CREAM, ball((0.76, 0.92, -0.5), 0.19))


def _head(toy: Toy) -> None:
    ear = limb((0.27, 0.2, 0), (0.41, 0.56, 0), 0.23, 0.04).scale((1, 1, 0.62))
    hollow = limb((0.31, 0.31, 0.14), (0.4, 0.51, 0.055), 0.115, 0.03)
    skull = blend(
        0.14, ball(ORIGIN, (0.54, 0.44, 0.47)), ball((0.24, -0.14, 0.07), (0.34, 0.25, 0.33)).pair()
    )
    tufts = limb((0.36, -0.1, 0.05), (0.61, -0.14, 0.05), 0.21, 0.05).pair()
    head = carve(0.03, blend(0.05, skull, ear.pair(), tufts), hollow.pair())
    lips = curve(
        [(-0.13, -0.15), (0, -0.15), (0.13, -0.15), (0.09, -0.27), (0, -0.31), (-0.09, -0.27)], closed=True
    )
    fur = open_mouthed(toy, head, FUR, lips).airbrush(
        "#ffd9a0", ball((0, -0.3, 0.35), (0.26, 0.17, 0.25)), 0.12
    )
    fur.paint(PINK, hollow.grown(0.014).pair())
    fur.paint(
        STRIPE, ball((0, 0.42, 0.05), (0.05, 0.3, 0.47)), ball((0.14, 0.42, 0.02), (0.04, 0.27, 0.42)).pair()
    )
    for y in (0.1, -0.02):
        fur.paint(STRIPE, ball((0.5, y, -0.14), (0.4, 0.036, 0.42)).pair())
    Eye(0.125, 0.15, 0.06, iris="#2fd66a", pupil=1, gaze=(0, 0)).set_in(toy, skull, 0.235, 0.03)
    toy.add(ball((0.072, -0.135, 0.435), (0.095, 0.066, 0.07)).pair(), CREAM)
    toy.add(hull(ball((0.03, -0.065, 0.485), 0.025).pair(), ball((0, -0.1, 0.495), 0.02)), "#ff4565")
    for rise in (0.02, -0.05):
        toy.add(limb((0.24, -0.15 + rise / 2, 0.4), (0.5, -0.15 + 2 * rise, 0.4), 0.011, 0.006).pair(), WHITE)


def _helmet(toy: Toy) -> None:
    with toy.posed((0, 0.1, 0)):
        toy.add(ball(ORIGIN, 0.75), "#cfeaff", GLASS)
        toy.add(ring((0, 0, -0.12), 0.74, 0.04, Z).sides(48), WHITE)
        toy.add(rod((0.68, -0.08, -0.12), (0.84, -0.08, -0.12), 0.2, 0.16, bevel=0.05).pair(), CORAL)
        toy.add(ball((0.83, -0.08, -0.12), (0.05, 0.1, 0.1)).pair(), BRASS, METAL)
        with toy.moving(swing((0.78, 0, -0.12), Z, 7, 1.7)):
            toy.add(limb((0.78, 0, -0.12), (0.86, 0.56, -0.12), 0.018), STEEL, METAL)
            toy.add(slab(star(5, 0.14, 0.07), 0.06, bevel=0.015).turn(z=-10).move(0.87, 0.62, -0.12), YELLOW)


def _suit(toy: Toy) -> None:
    torso = ball((0, 0.72, 0), (0.39, 0.42, 0.33))
    toy.add(torso, WHITE)
    toy.add(rod((0, 0.98, 0.04), (0, 1.16, 0.04), 0.42, 0.5, bevel=0.08), CORAL)
    toy.add(torso.grown(0.025) & box((0, 0.5, 0), (1, 0.08, 1)), NAVY)
    with toy.placed(seat(torso, 0, 0.74)):
        toy.add(box(ORIGIN, (0.36, 0.22, 0.12), 0.045), NAVY)
        for x, colour in ((-0.1, RED), (0, YELLOW), (0.1, TEAL)):
            toy.add(ball((x, 0, 0.055), (0.038, 0.038, 0.025)), colour)
    for side in toy.both_sides():
        toy.add(limb((0.16, 0.62, -0.42), (0.16, 0.92, -0.42), 0.16), CORAL).paint(
            WHITE, box((0, 0.8, 0), (2, 0.09, 2))
        )
        toy.add(rod((0.16, 0.52, -0.42), (0.16, 0.38, -0.42), 0.07, 0.12, bevel=0.015), STEEL, METAL)
        with toy.moving(step(side, 0.55)):
            toy.add(limb((0.17, 0.5, 0), (0.23, 0.28, 0), 0.155, 0.13), WHITE)
            with toy.posed((0.24, 0, 0), y=16):
                boot(toy, CORAL, NAVY, CORAL, shaft=0.26)
    with toy.moving(swing((-0.3, 0.88, 0), Z, 7, 1.4)):
        toy.add(tube([(-0.28, 0.86, 0.03), (-0.58, 0.88, 0.18), (-0.74, 1.06, 0.3)], 0.125), WHITE)
        with toy.posed((-0.8, 1.2, 0.35), x=15, z=22):
            toy.add(fist(0.17) + ring((0, -0.15, 0), 0.115, 0.045), CORAL)
    with toy.moving(step(-1, 0.88, 20)):
        toy.add(tube([(0.28, 0.88, 0), (0.55, 0.78, 0), (0.53, 0.62, 0.12)], 0.125), WHITE)
        toy.add(fist(0.155).turn(y=-90, z=140).move(0.48, 0.55, 0.19), CORAL)
