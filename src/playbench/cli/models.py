"""`playbench models`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from playbench.cli.workshop_extra import workshop_extra
from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.workshop.slots import chosen_slots

app = typer.Typer(help="Make the games' models.", no_args_is_help=True)

Slots = Annotated[
    list[str] | None,
    Argument(metavar="[SLOT]...", help="Such as hero:cat, 'enemy:*' or crazy-tanks. All, if left out."),
]


@app.command()
def build(
    names: Slots = None,
    full: Annotated[
        Path | None,
        Option(metavar="DIR", file_okay=False, help="Also write full-resolution copies to this folder."),
    ] = None,
) -> None:
    """Rebuild the models whose source has changed."""
    with workshop_extra():
        from playbench.workshop import build as builder

    folder, console = checkout() / "assets" / "models", Console(highlight=False, emoji=False)
    if full and full.resolve().is_relative_to(folder):
        raise PlaybenchError(f"Full-resolution copies must stay apart from the games' own in {folder}.")
    models = builder.designed(chosen_slots(names or ()))
    stale = [model for model in models if model.is_stale(folder)]
    builder.export_slots(folder)
    for model in track(stale, "Building", console=console, transient=True):
        triangles = " + ".join(map(str, builder.build(model, folder)["triangles"].values()))
        kilobytes = model.path(folder).stat().st_size / 1000
        console.print(f"{model.model_set:9}{model.slot.name:21}{kilobytes:4.0f} KB  {triangles} triangles")
    console.print(f"{len(stale)} built, {len(models) - len(stale)} up to date.")
    if full:
        sculpted = [model for model in models if model.model_set == "sculpted"]
        for model in track(sculpted, "Full resolution", console=console, transient=True):
            builder.build_full(model, full)
        console.print(f"{len(sculpted)} at full resolution in {full}", markup=False)


@app.command()
def sheet(
    names: Slots = None,
    model_set: Annotated[str, Option("--set", help="Which set of models.")] = "sculpted",
    views: Annotated[
        list[str] | None, Option("--view", help="front | three-quarter | back | game. All, if left out.")
    ] = None,
    labels: Annotated[bool, Option("--labelled/--unlabelled", help="Whether to name the models.")] = True,
    out: Annotated[Path, Option(dir_okay=False, help="A .png, .jpg or .webp.")] = Path("build/sheet.png"),
) -> None:
    """Photograph built models on a contact sheet."""
    with workshop_extra():
        from playbench.workshop.sheet import contact_sheet

    contact_sheet(chosen_slots(names or ()), model_set, views or (), labels, out)
    print(out)


class Source(StrEnum):
    TRIPO = "tripo"


class Side(StrEnum):
    RIGHT = "+x"
    LEFT = "-x"
    FRONT = "+z"
    BACK = "-z"


@app.command("list")
def list_slots(names: Slots = None) -> None:
    """Print each slot's file name, and a description to paste into Tripo."""
    slots = chosen_slots(names or ())
    width = max(len(slot.file) for slot in slots)
    for slot in slots:
        print(f"{slot.file:{width}}  {slot.description}")


@app.command("import")
def import_set(
    directory: Annotated[
        Path, Argument(metavar="DIR", exists=True, file_okay=False, help="Holds GLBs named by slot.")
    ],
    source: Annotated[Source, Option(help="What made them, which the games will credit.")],
    facing: Annotated[
        Side | None, Option(help="The way that they face in their files, if it is not Tripo's usual +x.")
    ] = None,
) -> None:
    """Install your own models as the default set."""
    with workshop_extra():
        from playbench.workshop.importing import sets

    folder, console = checkout() / "assets" / "models", Console(highlight=False, emoji=False)
    if directory.resolve().is_relative_to(folder):
        raise PlaybenchError(f"Your originals must stay apart from the games' own models in {folder}.")
    files, unknown = sets.files_by_slot(directory)
    if unknown:
        print(f"Not named after a slot, so skipped: {', '.join(unknown)}")
    models = sets.convert_all(track(files.items(), "Importing", console=console, transient=True), facing)
    sets.install(models, source, folder)
    for slot, content, record in models:
        triangles = " + ".join(map(str, record["triangles"].values()))
        print(f"{slot.name:21}{len(content) / 1000:5.0f} KB  {triangles} triangles")
    for game in sorted({slot.game for slot in files}):
        slots = chosen_slots([game])
        filled = sets.installed(slots, source, folder)
        if missing := [slot.file for slot in slots if slot not in filled]:
            print(f"Missing from {game}, so still sculpted: {', '.join(missing)}")
    print(f"{len(models)} imported. The next build has them: run `playbench play`.")


@app.command()
def remove(source: Annotated[Source, Option(help="The set to remove.")], names: Slots = None) -> None:
    """Remove imported models, which brings the sculpted ones back."""
    with workshop_extra():
        from playbench.workshop.importing import sets

    folder = checkout() / "assets" / "models"
    slots = sets.installed(chosen_slots(names or ()), source, folder)
    sets.uninstall(slots, source, folder)
    print(f"{len(slots)} removed.")
