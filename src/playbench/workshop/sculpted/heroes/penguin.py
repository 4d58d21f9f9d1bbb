"""Office Penguin: late again."""

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    X,
    Z,
    ball,
    blend,
    box,
    hull,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BRASS, BROWN, CORAL, INK, MAROON, RED, SKY, TEAL, WHITE, WOOD, YELLOW
from playbench.workshop.sculpted.body import step
from playbench.workshop.sculpted.face import Eye, spot

COAT, BEAK = "#2452c8", "#ff8000"


@sculpt("hero:penguin")
def office_penguin(toy: Toy) -> None:
    with toy.posed((0, 1.66, 0.03), x=-10, z=6):
        _head(toy)
    _shirt(toy)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.45, 30, rate=3.6)):
            toes = (limb((0, 0.075, 0), (x, 0.06, 0.3 - abs(x) / 3), 0.075, 0.06) for x in (-0.12, 0, 0.12))
            toy.add(
                blend(0.07, *toes, limb((0, 0.1, 0), (0, 0.3, 0), 0.08)).turn(y=22).move(0.24, 0.025, 0.1),
                BEAK,
            )
        toy.add(rod((0.36, 1.02, 0), (0.6, 0.93, 0.05), 0.15, 0.16, bevel=0.04), WHITE)
    with toy.moving(swing((0.5, 0.95, 0), X, 24, 3.6, gait=True)):
        toy.add(tube([(0.5, 0.97, 0.03), (0.72, 0.86, 0.08), (0.82, 0.68, 0.12)], (0.13, 0.12, 0.07)), COAT)
        with toy.posed((0.86, 0.38, 0.14), y=-42, z=5):
            _briefcase(toy)
    with toy.moving(swing((-0.5, 0.95, 0), X, 5, 2.4)):
        toy.add(
            tube([(-0.5, 0.97, 0.03), (-0.76, 0.92, 0.16), (-0.84, 1.02, 0.36)], (0.13, 0.12, 0.08)), COAT
        )
        with toy.posed((-0.8, 0.92, 0.5), z=8):
            toy.add(rod(ORIGIN, (0, 0.4, 0), 0.12, 0.17, bevel=0.02), WHITE).paint(
                WOOD, box((0, 0.19, 0), (1, 0.18, 1))
            )
            toy.add(lathe([(0.19, 0.38), (0.19, 0.43), (0.15, 0.43), (0.13, 0.48)], bevel=0.015), CORAL)


def _head(toy: Toy) -> None:
    skull = blend(0.2, ball(ORIGIN, (0.6, 0.55, 0.55)), ball((0, -0.2, 0.03), (0.62, 0.36, 0.52)))
    tuft = (
        tube([(0, 0.48, 0.05), (x / 2, 0.64, 0.08), (x, y, 0.04)], (0.08, 0.055, 0.018))
        for x, y in ((-0.2, 0.68), (0.02, 0.78), (0.22, 0.71))
    )
    feathers = toy.add(blend(0.04, skull, *tuft), COAT)
    feathers.paint(WHITE, spot(0.21, 0.03, 0.28, 0.36).pair() + spot(0, -0.25, 0.5, 0.3))
    Eye(0.095, 0.12, 0.06, pupil=1, gaze=(0, 0)).set_in(toy, skull, 0.235, 0.04)
    toy.add(stroke(skull, [(0.1, 0.3), (0.2, 0.27), (0.33, 0.265)], (0.026, 0.016)).pair(), INK)
    feathers.paint("#ffa0a8", spot(0.38, -0.22, 0.075, 0.045).pair())
    rim = ring(ORIGIN, 0.18, 0.024, Z).turn(y=14).move(0.245, 0.04, 0.555)
    toy.add(
        rim.pair()
        + limb((-0.06, 0.08, 0.6), (0.06, 0.08, 0.6), 0.025)
        + tube([(0.43, 0.07, 0.51), (0.56, 0.08, 0.27), (0.6, 0.06, 0)], 0.024).pair(),
        INK,
    )
    toy.add(
        blend(
            0.1,
            ball((0, -0.18, 0.53), (0.19, 0.085, 0.16)),
            limb((0, -0.16, 0.6), (0, -0.19, 0.78), 0.07, 0.03),
        ),
        BEAK,
    )
    with toy.moving(swing((0, -0.24, 0.45), X, 9, 2.5)):
        jaw = limb(ORIGIN, (0, 0, 0.22), 0.15, 0.04).scale((1, 0.5, 1))
        with toy.posed((0, -0.25, 0.5), x=26):
            toy.add(jaw, BEAK).paint(MAROON, jaw.scale(0.8).move(y=0.04))
    toy.add(limb((0.5, 0.26, 0.26), (0.45, 0.42, 0.24), 0.065, 0.01), SKY)


def _shirt(toy: Toy) -> None:
    belly = ball((0, 0.74, 0), (0.56, 0.58, 0.5))
    braces = box((0, 0, -0.5), (0.08, 2, 0.8)).turn(z=28).move(y=0.85).pair()
    toy.add(belly, WHITE).paint(RED, braces).paint(COAT, box(ORIGIN, (2, 0.94, 2)))
    toy.add(limb((0, 0.4, -0.3), (0, 0.26, -0.7), 0.2, 0.05).scale((1.3, 1, 1)), COAT)
    toy.add(belly.grown(0.02) & box((0, 0.49, 0), (2, 0.08, 2)), BROWN)
    toy.add(
        hull(*(ball(at, 0.025) for at in ((0.04, 1.16, 0.42), (0.2, 0.99, 0.45), (0.34, 1.17, 0.27)))).pair(),
        WHITE,
    )
    with toy.placed(seat(belly, 0.3, 0.78)):
        toy.add(box(ORIGIN, (0.16, 0.2, 0.04), 0.015), WHITE).paint(TEAL, box((0, 0.07, 0), (1, 0.07, 1)))
    toy.add(ball((0, 1.09, 0.43), (0.075, 0.07, 0.06)), RED)
    with toy.moving(swing((0, 1.08, 0.45), Z, 13, 1.6)), toy.posed((0, 1.08, 0.45), x=-14, z=-8):
        tie = slab([(-0.04, 0), (-0.125, -0.46), (0, -0.62), (0.125, -0.46), (0.04, 0)], 0.06, bevel=0.02)
        toy.add(tie, RED).paint(
            YELLOW, *(box(ORIGIN, (1, 0.04, 1)).turn(z=30).move(y=y) for y in (-0.2, -0.33, -0.46))
        )


def _briefcase(toy: Toy) -> None:
    toy.add(box(ORIGIN, (0.62, 0.46, 0.2), 0.055), "#9a3f12").paint(
        BROWN, box((0.19, 0, 0), (0.07, 1, 1)).pair()
    )
    toy.add(ring((0, 0.23, 0), 0.11, 0.028, Z), BROWN)
    toy.add(box((0.19, 0.1, 0), (0.09, 0.09, 0.23), 0.015).pair(), BRASS, METAL)
    for turn in (14, -12):
        toy.add(box((0.3, 0, turn / 600), (0.26, 0.26, 0.012)).turn(z=turn), WHITE, MATTE)
