"""The workshop's libraries are optional, so its commands import them late."""

from collections.abc import Iterator
from contextlib import contextmanager

from playbench.errors import PlaybenchError
from playbench.paths import checkout


@contextmanager
def workshop_extra() -> Iterator[None]:
    """Wraps a command's imports from `playbench.workshop`."""
    checkout()
    try:
        yield
    except ModuleNotFoundError as error:
        raise PlaybenchError(
            f'The workshop needs {error.name}: run `pip install -e ".[workshop]"` in the checkout.'
        ) from error
