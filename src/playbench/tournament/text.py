"""File names and error messages are pupils' text, and stay text wherever they are shown."""

FORMULA_STARTS = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """No control character reaches a terminal, and no undecodable byte a file."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def cell(value: object) -> object:
    """For a spreadsheet, which would run a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS) else value
