"""Rigged models as Tripo exports them, through the page's own code in Node."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from playbench.paths import checkout
from tests.exports import RED, ball, skinned

FOX = checkout().parent / "shared/faults/nla-clips.glb"
BREATH = [(0, 1.5, 0), (0, 1.6, 0), (0, 1.5, 0)]
STRIDE = [(0, 1.5, 4), (0, 1.5, -4), (0, 1.5, 4)]


def played(glb):
    return json.loads(
        subprocess.check_output(["node", Path(__file__).with_name("play.js")], input=bytes(glb))
    )


def spans(boxes):
    return np.ptp(boxes, axis=1)


def test_unnamed_clips_are_told_apart_by_their_motion():
    assert played(skinned(RED, {"NlaTrack": STRIDE, "NlaTrack.001": BREATH}))["chosen"] == {
        "idle": 1,
        "run": 0,
    }


@pytest.mark.skipif(not FOX.exists(), reason="no sample")
def test_the_fox_surveys_and_runs_whatever_its_clips_are_called():
    assert played(FOX.read_bytes())["chosen"] in ({"idle": 0, "run": 1}, {"idle": 0, "run": 2})


def test_a_model_without_an_idle_clip_rests_between_its_strides():
    model = played(skinned(RED, {"NlaTrack": STRIDE}))
    assert model["chosen"] == {"idle": -1, "run": 0}
    assert spans(model["idle"])[:, 2] == pytest.approx(2, abs=0.15)


def test_what_a_neutral_bone_holds_travels_with_the_body():
    export = skinned(RED, {"Run": [(0, 0, 0), (0, 0, 20), (0, 0, 40)]})
    export.gltf["animations"][0]["channels"][0]["target"]["node"] = 1
    speck = ball(0.1, (0, 1, 0))
    ties = {
        "JOINTS_0": export.accessor([(0, 0, 0, 0)] * len(speck.vertices), "u1"),
        "WEIGHTS_0": export.accessor([(1, 0, 0, 0)] * len(speck.vertices)),
    }
    neutral = export.add("nodes", name="neutral_bone")
    export.gltf["scenes"][0]["nodes"].append(neutral)
    export.show(speck, export.material(), ties, skin=export.add("skins", joints=[neutral]))
    assert abs(np.array(played(export)["run"]) - [(-1, -1, -1), (1, 2.5, 1)]).max() < 0.01


def test_a_texture_is_scaled_then_turned_then_shifted():
    script = """import { transformOf } from "./web/toys/glb/read/paint.js";
      console.log(transformOf({ offset: [5, 7], scale: [2, 3], rotation: Math.PI / 2 }).elements)"""
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=checkout())
    matrix = np.array(json.loads(printed)).reshape(3, 3).T
    # A quarter turn takes U, which is stretched by 2, to -V.
    assert matrix @ (1, 1, 1) == pytest.approx((5 + 3, 7 - 2, 1))
