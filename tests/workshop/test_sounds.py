import json
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from playbench.cli import app
from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.rules.odd_arms.editions import NEWEST
from playbench.workshop.mode_slots import NIGHT_SHIFT
from playbench.workshop.sound import instruments
from playbench.workshop.sound.build import (
    UNKNOWN,
    WORKSHOP,
    State,
    build,
    file_of,
    provenance_of,
    record_of,
    state_of,
)
from playbench.workshop.sound.catalogue import recipes
from playbench.workshop.sound.filters import highpass
from playbench.workshop.sound.mastering import level, loudness, punch
from playbench.workshop.sound.notation import Changes, Note, pitch, rest, rhythm, tune
from playbench.workshop.sound.song import Player, Song
from playbench.workshop.sound.waves import RATE, clock, gain, samples, sine

ASSETS = checkout() / "assets" / "sounds"
RECIPES = {f"{recipe.home}/{recipe.name}": recipe for recipe in recipes()}
MUSIC = [name for name in RECIPES if name.endswith("/music")]
EFFECTS = [name for name in RECIPES if name not in MUSIC]
HIT = RECIPES["odd-arms/hit"]


@cache
def decoded(name):
    if state_of(RECIPES[name], ASSETS) is State.REPLACED:
        pytest.skip("a replacement keeps its own length and level")
    sound, rate = soundfile.read(ASSETS / f"{name}.mp3")
    assert rate == RATE
    return sound.T


def test_the_files_are_those_that_the_games_play():
    played = {
        "odd-arms": "music hit crit pop pickup level-up select dash nova warning blast surge frenzy hurt "
        "win loss",
        "odd-arms/party": "down wind-up wound-up joined-nova high-five",
        "odd-arms/powers": " ".join(f"power-{effect}" for effect in NEWEST.powers.effects),
        "crazy-tanks": "music cannon impact ricochet heavy-blast fire splash pickup turn win loss sink "
        "direct-hit",
        "crazy-tanks/high-tide": "tide drop jump shield shielded sand",
        "crazy-tanks/trick-shots": "star target",
        "board-breaker": "wind-up whoosh thwack splinter purchase diamond",
    }
    for game, names in played.items():
        recorded = json.loads(provenance_of(game, ASSETS).read_bytes())["sounds"]
        assert {file.stem for file in (ASSETS / game).glob("*.mp3")} == set(recorded) == set(names.split())


def test_every_file_has_a_recipe():
    assert set(ASSETS.rglob("*.mp3")) == {file_of(recipe, ASSETS) for recipe in RECIPES.values()}


def test_each_of_the_nights_figures_has_its_sounds():
    heard = {file.stem for file in (ASSETS / "odd-arms" / "night").glob("*.mp3")}
    endings = {"enemy": ["", "-tell"], "boss": ["", "-tell", "-defeat"], "evolution": [""]}
    figures = [slot.split(":") for slot in NIGHT_SHIFT]
    assert {name + ending for kind, name in figures for ending in endings.get(kind, [])} <= heard


def test_no_mode_hides_an_effect_of_its_game():
    """The page keeps effects by name, so a mode's would stay after the mode was left."""
    names = [(RECIPES[name].home.split("/")[0], RECIPES[name].name) for name in EFFECTS]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("name", RECIPES)
def test_each_sound_is_fresh_and_truly_credited(name):
    state, made_by = state_of(RECIPES[name], ASSETS), record_of(RECIPES[name], ASSETS)["made_by"]
    assert state is not State.STALE, "run `playbench sounds build`"
    assert (made_by == WORKSHOP) == (state is State.FRESH)


@pytest.mark.parametrize("name", RECIPES)
def test_no_sound_clips_or_is_silent(name):
    assert gain(-20) < np.abs(decoded(name)).max() < gain(-0.5)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_small_prompt_and_ends_in_silence(name):
    sound = np.abs(decoded(name))
    assert sound.ndim == 1
    assert (ASSETS / f"{name}.mp3").stat().st_size < 40_000
    assert sound[: samples(0.03)].max() > sound.max() * gain(-24)
    assert sound[-20:].max() < gain(-50)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_survives_a_speaker_without_bass(name):
    assert punch(highpass(highpass(decoded(name), 400), 400)) > punch(decoded(name)) - 4.5


@pytest.mark.parametrize("name", ["odd-arms/hit", "odd-arms/pop", "odd-arms/pickup"])
def test_frequent_effects_are_short_and_soft(name):
    assert len(decoded(name)) < samples(0.2)
    assert punch(decoded(name)) < punch(decoded("odd-arms/nova")) - 12


@pytest.mark.parametrize(
    ("name", "shortest", "longest"), [("board-breaker/wind-up", 0.5, 0.55), ("crazy-tanks/fire", 2, 3)]
)
def test_timed_effects_last_as_long_as_what_they_accompany(name, shortest, longest):
    assert shortest < len(decoded(name)) / RATE < longest


@pytest.mark.parametrize("name", MUSIC)
def test_a_loop_decodes_to_exactly_its_bars(name):
    seconds = sys.modules[RECIPES[name].module].SONG.seconds
    assert seconds >= 60
    assert decoded(name).shape == (2, samples(seconds))
    assert (ASSETS / f"{name}.mp3").stat().st_size < 900 * 1024


@pytest.mark.parametrize("name", MUSIC)
def test_a_loop_has_no_click_or_gap_at_its_seam(name):
    side = samples(0.02)
    before, after = decoded(name)[:, -side:], decoded(name)[:, :side]
    steps = np.abs(np.diff(np.hstack([before, after])))
    assert steps[:, side - 8 : side + 8].max() <= np.delete(steps, range(side - 8, side + 8), axis=1).max()
    assert gain(-10) < after.std() / before.std() < gain(10)


def test_tails_wrap_round_a_loop():
    last_stroke = {Player(instruments.music_box, 0): rhythm(".... .... .... ...X", on="A5")}
    loop = Song(tempo=60, swing=0, room=0.2, sections=[last_stroke]).render()
    assert loop[:, :500].std() == pytest.approx(loop[:, -500:].std(), rel=0.2)


@pytest.mark.parametrize(
    ("instrument", "note"),
    [
        *[(name, "Bb5") for name in ("toy_piano", "music_box", "steel_pan", "whistle", "xylophone")],
        *[(name, "E4") for name in ("marimba", "ukulele", "clavinet", "organ", "brass", "harpsichord")],
        *[(name, "A1") for name in ("slap_bass", "round_bass")],
    ],
)
def test_instruments_are_in_tune(instrument, note):
    hz, size = pitch(note), 2**18
    spectrum = np.abs(np.fft.rfft(getattr(instruments, instrument)(hz, 0.7), size))
    strongest = spectrum.argmax() * RATE / size / hz
    assert abs(1200 * np.log2(strongest / round(strongest))) < 8


def test_the_meter_reads_the_standard_tone():
    assert loudness(sine(clock(20), 997)) == pytest.approx(-3.01, abs=0.1)


def test_too_loud_a_level_is_limited_rather_than_clipped():
    assert np.abs(level(sine(clock(0.3), 440), 10, punch)).max() == pytest.approx(gain(-2.5), rel=0.01)


def test_notation_reads_ties_rests_accents_and_chords():
    assert tune("A4! - . A3+A5? | - .").notes == (Note(0, 0.5, (440,), 1), Note(0.75, 0.75, (220, 880), 0.3))
    assert (rest(1) + rhythm(".X") * 2).notes == (Note(1.5, 0.5, (440,), 1), Note(2.5, 0.5, (440,), 1))
    changes = Changes("low high", {"low": "A2 A3", "high": "A4 A5"})
    assert [note.pitches for note in changes.comp("x").notes] == [(110, 220), (440, 880)]
    assert [note.pitches for note in changes.arpeggio("21").notes] == [(220,), (110,), (880,), (440,)]


def test_slips_in_a_score_are_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        tune("A4 H4")
    uneven = {Player(instruments.organ, 0): rest(4), Player(instruments.brass, 0): rest(3)}
    with pytest.raises(ValueError, match=r"\[4, 3\] bars"):
        Song(120, 0, 1, [uneven]).render()


def test_a_build_repeats_and_follows_its_source(tmp_path):
    assert build(HIT, tmp_path) is State.STALE
    assert file_of(HIT, tmp_path).read_bytes() == HIT.mp3()
    assert build(HIT, tmp_path) is State.FRESH
    assert state_of(replace(HIT, module=instruments.__name__), tmp_path) is State.STALE


def test_a_replacement_is_kept_and_loses_the_workshops_credit(tmp_path):
    build(HIT, tmp_path)
    file_of(HIT, tmp_path).write_bytes(b"mine")
    assert build(HIT, tmp_path) is State.REPLACED
    assert record_of(HIT, tmp_path) == {"made_by": UNKNOWN}

    provenance_of(HIT.home, tmp_path).write_text('{"sounds": {"hit": {"made_by": "A recording"}}}')
    build(HIT, tmp_path)
    assert file_of(HIT, tmp_path).read_bytes() == b"mine"
    assert record_of(HIT, tmp_path) == {"made_by": "A recording"}

    file_of(HIT, tmp_path).unlink()
    build(HIT, tmp_path)
    assert record_of(HIT, tmp_path)["made_by"] == WORKSHOP


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"sounds": []}', '{"sounds": {"hit": 3}}'])
def test_a_damaged_record_is_refused_and_left_alone(tmp_path, text):
    build(HIT, tmp_path)
    provenance_of(HIT.home, tmp_path).write_text(text)
    with pytest.raises(PlaybenchError, match="not a provenance record"):
        build(HIT, tmp_path)
    assert provenance_of(HIT.home, tmp_path).read_text() == text


def test_the_command_says_what_it_built_and_kept(tmp_path, monkeypatch):
    monkeypatch.setattr("playbench.cli.sounds.checkout", lambda: tmp_path)
    monkeypatch.setattr("playbench.workshop.sound.catalogue.recipes", lambda: [HIT, RECIPES["odd-arms/pop"]])
    mine = file_of(HIT, tmp_path / "assets" / "sounds")
    mine.parent.mkdir(parents=True)
    mine.write_bytes(b"mine")
    said = CliRunner().invoke(app, ["sounds", "build"]).stdout
    assert "Kept your odd-arms/hit.mp3" in said
    assert "Built odd-arms/pop.mp3" in said
    assert "1 built, 0 up to date, 1 replaced." in said
