"""The desk's planks, and the ruled frame that holds the mat down on them."""

import io

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from playbench.workshop.kit import ORIGIN, Array, Finish, Toy, box, curve, rod, sculpt, slab
from playbench.workshop.palette import CORAL, WHITE
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import BEECH, OLD_BRASS, TARNISH, VARNISH, WALNUT, screw

PLANKS = 8
# Grain changes slowly along a plank, so most of the pixels go across it.
ALONG, ACROSS = 512, 256
TONES = ((52, 22, 9), (116, 58, 24), (160, 92, 42), (196, 132, 70))


@sculpt("prop:desk", shade=0)
def desk(toy: Toy) -> None:
    chance = np.random.default_rng(11)
    lightness = np.vstack([_plank(chance) for _ in range(PLANKS)])
    rgb = [np.interp(lightness, (0, 0.4, 0.7, 1), channel) for channel in zip(*TONES, strict=True)]
    webp = io.BytesIO()
    Image.fromarray(np.stack(rgb, -1).astype(np.uint8)).save(webp, "WEBP", quality=55, method=6)
    toy.add(box((0, 1.5, 0), (130, 3, 130)), WHITE, Finish("oak", 0.5, picture=webp.getvalue()))


def _plank(chance: np.random.Generator) -> Array:
    """Lightness from 0 to 1, where a saw has passed at a slight slant through a log's yearly rings."""

    def noise(across: float, along: float) -> Array:
        blurred = gaussian_filter(chance.normal(size=(ACROSS, ALONG)), (across, along), mode="wrap")
        return np.asarray(blurred / blurred.std())

    z, x = np.meshgrid(np.linspace(-1, 1, ACROSS), np.linspace(-1, 1, ALONG), indexing="ij")
    knot = np.hypot((x - chance.uniform(-0.8, 0.8)) * 4.5, z - chance.uniform(-0.6, 0.6))
    depth = 0.75 + chance.choice((-0.5, 0.5)) * x + 0.05 * noise(50, 45)
    radius = np.hypot(z - chance.uniform(-0.4, 0.4) + 0.03 * noise(40, 40), depth)
    years = 15 * radius + 0.6 * np.sin(13 * radius) + 0.05 * noise(1.5, 6) + 2.4 * np.exp(-knot / 0.16)
    latewood = gaussian_filter((years % 1) ** 3, 0.7)
    figure = (
        0.045 * noise(12, 90) + 0.03 * noise(0.8, 14) - 0.3 * latewood - 0.5 * np.exp(-((knot / 0.07) ** 2))
    )
    seam = 1 - 0.9 * np.exp(-(1 - np.abs(z)) / 0.012)
    return np.asarray((chance.uniform(0.62, 0.78) + figure) * seam)


@sculpt("prop:mat-frame", grain=0.0004, crowd=0.002, shade=0)
def mat_frame(toy: Toy) -> None:
    mitred = [(-26.5, 26.5), (-25, 25), (25, 25), (26.5, 26.5)]
    for quarter in range(4):
        with toy.posed(y=90 * quarter):
            rail = box((0, 0.21, 25.75), (53, 0.42, 1.5), 0.12) & slab(mitred, 2).turn(x=90)
            toy.add(rail, WALNUT, VARNISH)
            toy.add(box((0, 0.4, 25.6), (43, 0.08, 0.8)), BEECH, VARNISH)
            toy.add(box((0, 0.4, 26.17), (43, 0.08, 0.12)), OLD_BRASS, FOIL)
            for x in range(-20, 21, 5):
                toy.add(box((x, 0.44, 25.55), (0.16, 0.02, 0.66)), WALNUT if x else CORAL, VARNISH)
            with toy.only("close"):
                for x in (x for x in range(-20, 21) if x % 5):
                    toy.add(box((x, 0.44, 25.4), (0.1, 0.02, 0.36)), WALNUT, VARNISH)


@sculpt("prop:corner-plate", grain=0.0018, crowd=0.018, shade=0.6)
def corner_plate(toy: Toy) -> None:
    finial = [(3.7, 0), (4.15, 0.2), (4.5, 0.65), (4.15, 1.1), (3.7, 1.3)]
    arm = [*finial, *curve([(2.7, 1.3), (2.3, 1.42), (2.1, 1.8)])[::9]]
    outline = [(0, 0), *arm, *((z, x) for x, z in reversed(arm))]
    plate = slab(outline, 0.2, bevel=0.07, corner=0.2).turn(x=90).move(y=0.1)
    toy.add(plate - rod((1.5, -1, 1.5), (1.5, 1, 1.5), 0.27), OLD_BRASS, FOIL)
    for x, z, turn in ((0.68, 0.68, 20), (3.6, 0.65, 75), (0.65, 3.6, -40)):
        with toy.posed((x, 0.2, z)):
            with toy.only("close"):
                toy.add(rod(ORIGIN, (0, 0.02, 0), 0.46), TARNISH, FOIL)
                screw(toy, 0.38, turn)
            with toy.only("crowd"):
                toy.add(rod(ORIGIN, (0, 0.22, 0), 0.42, 0).sides(8), "#9c6410", FOIL)
    with toy.only("close"):
        for at, size in (((2.15, 0.2, 0.65), (1.6, 0.03, 0.09)), ((0.65, 0.2, 2.15), (0.09, 0.03, 1.6))):
            toy.add(box(at, size), TARNISH, FOIL)
