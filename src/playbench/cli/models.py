"""`playbench models`"""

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
