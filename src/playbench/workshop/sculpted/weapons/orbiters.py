"""The three weapons that circle the hero, business end outwards."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    X,
    Y,
    Z,
    arc,
    ball,
    bounce,
    box,
    curve,
    join,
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
from playbench.workshop.palette import BLUE, CREAM, INK, MAROON, NAVY, PINK, RED, STEEL, WHITE
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.botany import blossom, ribbed
from playbench.workshop.sculpted.face import Eye, glare

ORANGE, SILVER, OCEAN, AZURE, ASH = "#ff6200", "#cfe6f7", "#0f6ae0", "#22a4f5", "#eaa040"


@sculpt("weapon:sardine", grain=0.0015, crowd=0.018)
def sardine_chainsaw(toy: Toy) -> None:
    """Drawn side on, nose to the left, then leant back so that its flank shows from above."""
    with toy.posed(y=-18), toy.posed(z=52), toy.posed(y=90):
        _fish(toy)
        with toy.moving(bounce(0.02, 11, axis=X)):
            _saw(toy)
        toy.add(tube([(-0.22, 0.36, 0), (-0.2, 0.7, 0), (0.16, 0.72, 0)], 0.06, smooth=False), ORANGE)
        toy.add(box((0.2, 0.52, 0), (0.42, 0.4, 0.3), 0.04), ORANGE)
        with toy.only("close"):
            for y in (0.5, 0.57, 0.64):
                toy.add(box((0.2, y, 0), (0.24, 0.035, 0.32)), INK)


def _fish(toy: Toy) -> None:
    girth = curve([(0, -0.66), (0.3, -0.47), (0.46, 0), (0.33, 0.52), (0.11, 0.95)])
    body = lathe(girth).turn(z=-90).scale((1, 1, 0.66))
    gape = slab([(-0.36, -0.08), (-0.9, 0.2), (-0.9, -0.38)], 1)
    skin = toy.add(body - gape, SILVER).paint(OCEAN, ball((0.3, 0.6, 0), (1.1, 0.55, 2)))
    skin.paint(RED, gape.move(x=0.07))
    with toy.moving(swing((0.85, 0, 0), Y, 16, 3.5)):
        lobe = [(0.8, -0.05), (1.12, -0.02), (1.5, 0.52), (1.04, 0.34)]
        toy.add(slab(lobe, 0.1, 0.03).pair(1), AZURE)
    toy.add(slab([(0.42, 0.3), (0.52, 0.6), (0.82, 0.42), (0.72, 0.15)], 0.07, 0.02), AZURE)
    for flank in (Z, (0, 0, -1)):
        with toy.placed(seat(body, -0.28 * flank[2], 0.14, lift=-0.01, view=flank)):
            with toy.only("close"):
                toy.add(ring(ORIGIN, 0.16, 0.025, Z), NAVY)
                Eye(0.16, 0.16, 0.09, gaze=(0.1, 0)).draw(toy, 1)
            with toy.only("crowd"):
                toy.add(rod((0, 0, -0.04), (0, 0, 0.05), 0.19).sides(7), WHITE)
                toy.add(rod((0, 0, 0.04), (0, 0, 0.1), 0.12, 0).sides(6), INK)
    with toy.only("close"):
        toy.add(slab([(0.15, -0.38), (0.55, -0.64), (0.56, -0.24)], 0.07, 0.02), AZURE)
        gill = stroke(body, [(-0.08, 0.3), (0.01, 0.02), (-0.1, -0.3)], 0.018)
        toy.add(gill.pair(2), NAVY)
        fin = slab([(0, 0.04), (0.34, 0.07), (0.24, -0.17), (0, -0.05)], 0.04, 0.015, corner=0.05)
        toy.add(fin.turn(y=-10).move(0.06, -0.12, 0.29).pair(2), AZURE)
        for x in (0.16, 0.31, 0.46, 0.6):
            with toy.placed(seat(body, x, 0.17 - 0.08 * x)):
                toy.add(ball(ORIGIN, (0.036, 0.036, 0.015)), WHITE)


def _saw(toy: Toy) -> None:
    """The bar and its chain, held in the fish's mouth."""
    with toy.posed((-1.18, -0.08, 0)):
        bar = [(0.85, -0.15), (0.85, 0.15), *arc(0.15, 90, 270)]
        toy.add(slab(bar, 0.06), ORANGE)
        toy.add(slab(bar, 0.1).scale((0.9, 0.62, 1)), STEEL, FOIL)
        tooth = slab([(-0.08, 0.13), (0.08, 0.13), (-0.08, 0.27)], 0.05)
        teeth = [tooth.move(x=x) for x in (0.08, 0.25, 0.42)] + [tooth.turn(z=45)]
        toy.add(join(*teeth).pair(1) + tooth.turn(z=90), WHITE, FOIL)


@sculpt("weapon:cactus", grain=0.002, crowd=0.016)
def cactus_club(toy: Toy) -> None:
    """Caught in mid swing, so that the head does not hide the handle from ahead."""
    with toy.posed(x=90, y=-28):
        with toy.posed((0, 0.62, 0)):
            ribbed(toy, 0.48, 0.72, rows=(-0.35, 0.1, 0.55))
        for side, y in ((1, 0.62), (-1, 0.5)):
            toy.add(limb((0, y - 0.3, 0), (0.6 * side, y - 0.16, 0), 0.12), "#1f9c2e")
            with toy.posed((0.66 * side, y, 0), z=-10 * side):
                ribbed(toy, 0.16, 0.28, rows=(0.45,), ribs=5)
        with toy.posed((0, 1.1, -0.33), x=-60):
            blossom(toy, 0.24, PINK)
        toy.add(lathe([(0.115, -1.35), (0.115, -0.5), (0.17, -0.2), (0.3, 0.12)]), ASH)
        toy.add(rod((0, -1.48, 0), (0, -1.32, 0), 0.22, bevel=0.06), ASH)
        with toy.only("close"):
            toy.add(rod((0, -1.32, 0), (0, -0.5, 0), 0.135), RED, MATTE)
            for turn in range(5):
                toy.add(ring((0, -1.24 + 0.175 * turn, 0), 0.118, 0.042, (0.3, 1, 0)), CREAM, MATTE)
        with toy.only("crowd"):
            for turn, colour in enumerate((RED, CREAM, RED)):
                toy.add(rod(ORIGIN, (0, 0.28, 0), 0.16).sides(5).move(y=0.28 * turn - 1.32), colour, MATTE)


@sculpt("weapon:plunger", grain=0.0018, crowd=0.012)
def plunger_patrol(toy: Toy) -> None:
    """On duty, and glaring."""
    bell = curve([(0.12, 0.4), (0.28, 0.5), (0.37, 0.66), (0.385, 0.8)])
    with toy.posed(x=90):
        rubber = lathe(
            [(0.12, 0.26), *bell, (0.45, 0.8), (0.45, 0.9), (0.34, 0.9), (0.24, 0.62)], bevel=0.025
        )
        toy.add(rubber, RED).airbrush(MAROON, ball((0, 0.72, 0), 0.2), 0.15)
        toy.add(rod((0, -0.8, 0), (0, 0.3, 0), 0.078), ASH)
        toy.add(limb((0, -0.8, 0), (0, -0.6, 0), 0.105), BLUE)
        with toy.only("close"):
            toy.add(ring((0, 0.27, 0), 0.115, 0.035), RED)
            toy.add(ring((0, -0.53, 0), 0.085, 0.035), WHITE)

    for side in (1, -1):
        with toy.posed((0.13 * side, 0.34, 0.66), x=-72, y=8 * side):
            glare(toy, side, 0.105, BLUE)
