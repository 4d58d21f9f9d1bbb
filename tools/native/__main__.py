"""`python -m tools.native [FOLDER]` compiles the rules of this checkout."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from playbench.native import USUAL_FOLDER
from tools.native.build import build

parser = ArgumentParser(description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, default=USUAL_FOLDER)
parser.add_argument(
    "--work",
    type=Path,
    help="builds each module apart there, so that `CC='ccache cc'` redoes only what changed",
)
asked = parser.parse_args()
with TemporaryDirectory() as temporary:
    build(asked.folder.resolve(), asked.work or Path(temporary), apart=bool(asked.work))
