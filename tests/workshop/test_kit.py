"""The modelling kit, on shapes whose measurements are known."""

import math

import numpy as np
import pytest

from playbench.workshop.kit import (
    GLASS,
    GLOSS,
    ORIGIN,
    Toy,
    X,
    Y,
    Z,
    ball,
    blend,
    bounce,
    box,
    carve,
    hull,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    stencil,
    swing,
)
from playbench.workshop.kit.mesh import Detail, surface_of
from playbench.workshop.kit.tessellation import linear, shadowed, tessellate

FINE = Detail(0.002)
RED, BLUE = "#ff0000", "#0000ff"
SQUARE = [(-1, -1), (1, -1), (1, 1), (-1, 1)]


def solids():
    """Made afresh: a shape caches its solids, and nanobind reports any that are alive at exit as leaks."""
    return {
        "ball": (ball((1, 2, 3), 1), 4 / 3 * math.pi),
        "egg": (ball(ORIGIN, (1, 0.5, 0.8)), 4 / 3 * math.pi * 0.4),
        "box": (box((1, 0, 0), (1, 2, 3)), 6),
        "bevelled box": (box(ORIGIN, 2, 0.5), 1 + 3 + 3 * math.pi / 4 + math.pi / 6),
        "rod": (rod((1, 1, 1), (1, 4, 5), 1), 5 * math.pi),
        "upright cone": (rod(ORIGIN, (0, 3, 0), 1, 0), math.pi),
        "ring": (ring((0, 1, 0), 1, 0.5, X), math.pi**2 / 2),
        "limb": (limb(ORIGIN, (0, 0, 2), 1), 10 / 3 * math.pi),
        "stepped lathe": (lathe([(2, 0), (2, 1), (1, 1), (1, 2)]), 5 * math.pi),
        "slab": (slab(SQUARE, 0.5), 2),
        "clockwise slab": (slab(SQUARE[::-1], 0.5), 2),
        "cut": (box(ORIGIN, 2) - box((1, 1, 1), 2), 7),
        "overlap": (box(ORIGIN, 2) & box((1, 1, 1), 2), 1),
        "mirrored": (box((2, 0, 0), 1).turn(z=30).pair(), 2),
        "skinned": (blend(0.1, ball((2, 0, 0), 1), ball((-2, 0, 0), 1)), 8 / 3 * math.pi),
        "grown": (ball(ORIGIN, 0.5).grown(0.5).coarser(0.3), 4 / 3 * math.pi),
    }


def cast_toy(toy):
    return tessellate(toy.parts, 0.005)


def area(patch):
    a, b, c = patch.surface.points[patch.surface.faces].transpose(1, 0, 2)
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


@pytest.mark.parametrize("name", solids())
def test_a_solid_has_its_volume_faces_outwards_and_agrees_with_its_field(name):
    shape, volume = solids()[name]
    solid = shape.solid(FINE)
    points, normals, faces = surface_of(solid)
    a, b, c = points[faces].transpose(1, 0, 2)

    assert solid.volume() == pytest.approx(volume, rel=0.025)
    assert np.abs(shape.field(points)).max() < 0.01
    assert ((np.cross(b - a, c - a) * normals[faces[:, 0]]).sum(1) > -1e-6).all()


def test_a_blend_fills_the_crease_and_a_carve_softens_the_lip():
    left, right = ball((-0.45, 0, 0), 0.5), ball((0.45, 0, 0), 0.5)
    crease = np.array([(0, 0.3, 0)])
    assert (left + right).field(crease) > 0 > blend(0.3, left, right).field(crease)
    lip = np.array([(-0.02, 0.22, 0)])
    assert (left - right).field(lip) < 0 < carve(0.3, left, right).field(lip)


def test_a_bevelled_box_keeps_its_flats_flat():
    points, normals, _ = surface_of(box(ORIGIN, 2, 0.2).solid(FINE))
    assert np.allclose(normals[np.isclose(points[:, 1], 1)], Y, atol=1e-3)


def test_scaling_keeps_the_tolerance():
    assert ball(ORIGIN, 0.1).scale(10).solid(FINE).num_tri() == ball(ORIGIN, 1).solid(FINE).num_tri()


@pytest.mark.parametrize(("view", "normal"), [(Z, (0.6, 0, 0.8)), (Y, (0.6, 0.8, 0))])
def test_a_seat_is_on_the_surface_and_points_out_of_it(view, normal):
    placement = seat(ball(ORIGIN, 1), 0.6, 0, lift=0.5, view=view)
    assert placement[:3, 2] == pytest.approx(normal, abs=1e-3)
    assert placement[:3, 3] == pytest.approx(1.5 * np.array(normal), abs=1e-3)


def test_mistakes_in_a_figure_are_explained():
    toy = Toy()
    toy.add(ball(ORIGIN, 1) & ball((5, 0, 0), 1), RED)
    with pytest.raises(ValueError, match="is empty"):
        cast_toy(toy)
    with pytest.raises(ValueError, match="misses the surface"):
        seat(ball(ORIGIN, 1), 2, 0)
    with pytest.raises(ValueError, match="no distance field"):
        blend(0.1, hull(ball(ORIGIN, 1))).solid(FINE)


def test_paint_cuts_a_crisp_line_and_adds_no_surface():
    toy = Toy()
    toy.add(box(ORIGIN, 4), RED).paint("#00ff00", stencil(SQUARE)).paint(BLUE, stencil(SQUARE).move(x=0.5))
    areas = {tuple(patch.colours[0]): area(patch) for patch in cast_toy(toy)}
    assert areas == pytest.approx({(0, 0, 1): 4, (0, 1, 0): 1, (1, 0, 0): 91})


def test_an_airbrush_fades_with_distance():
    toy = Toy()
    toy.add(ball(ORIGIN, 1), RED).airbrush(BLUE, box((0, 2, 0), 3), fade=1)
    (patch,) = cast_toy(toy)
    blue_by_height = patch.colours[patch.surface.points[:, 1].argsort(), 2]
    assert (blue_by_height[0], blue_by_height[-1]) == (0, 1)
    assert np.diff(blue_by_height).min() > -1e-6


def test_colours_are_stored_linear():
    assert linear("#ff8005") == pytest.approx((1, 0.21586, 0.00152), abs=1e-5)


@pytest.mark.parametrize(
    ("finish", "moves", "seen"), [(GLOSS, False, 1), (GLASS, False, 2), (GLOSS, True, 2)]
)
def test_a_buried_part_is_dropped_unless_it_can_show(finish, moves, seen):
    toy = Toy()
    toy.add(ball(ORIGIN, 1), RED, finish)
    with toy.moving(bounce(1, 1)) if moves else toy.posed():
        toy.add(ball(ORIGIN, 0.5), BLUE)
    assert len(cast_toy(toy)) == seen


def test_occlusion_darkens_only_where_parts_meet():
    toy = Toy()
    toy.add(ball((0, 0.5, 0), 0.5), "#ffffff")
    toy.add(box((0, -0.2, 0), (2, 0.4, 2)), "#ffffff")
    sphere, _ = shadowed(cast_toy(toy), depth=0.8)
    heights, light = sphere.surface.points[:, 1], sphere.colours[:, 0]
    assert light[heights > 0.6].min() > 0.97
    assert light[heights < 0.03].max() < 0.6


def test_a_motion_follows_the_pose_and_the_mirror():
    toy = Toy()
    for _ in toy.both_sides():
        with toy.posed((1, 2, 0)), toy.moving(swing((0.5, 0, 0), Z, 90, rate=2)):
            toy.add(ball(ORIGIN, 0.5), RED)
    motions = [(part.motion.pivot, part.motion.axis, part.motion.amount) for part in toy.parts]
    assert motions == [((1.5, 2, 0), (0, 0, 1), 1.5708), ((-1.5, 2, 0), (0, 0, -1), 1.5708)]


def test_each_scene_has_only_its_own_parts():
    @sculpt("fixture", crowd=0.05, shade=0)
    def fixture(toy):
        toy.add(ball(ORIGIN, 1), "#00ff00")
        for scene, colour in (("close", RED), ("crowd", BLUE)):
            with toy.only(scene):
                toy.add(box((2, 0, 0), 1), colour)

    close, crowd = fixture.scenes(size=2).values()
    assert [tuple(patch.colours[0]) for patch in close] == [(0, 1, 0), (1, 0, 0)]
    assert [tuple(patch.colours[0]) for patch in crowd] == [(0, 1, 0), (0, 0, 1)]
    assert len(crowd[0].surface.faces) < len(close[0].surface.faces) / 10
