"""Scales an imported model's textures down, which Node has no codecs for."""

from base64 import b64decode, b64encode
from io import BytesIO
from typing import Any

from PIL import Image

from playbench.workshop.importing.converter import refusal


def scaled_down(texture: dict[str, Any], side: int) -> dict[str, str]:
    """Takes an image as the converter gives it, and gives it as glTF's entry."""
    data, size = b64decode(texture["data"]), texture["size"]
    try:
        image = Image.frombytes("RGBA", size, data) if size else Image.open(BytesIO(data)).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise refusal("texture") from error
    image.thumbnail((side, side))
    kind, output = "jpeg" if image.getchannel("A").getextrema()[0] == 255 else "png", BytesIO()
    # Normal and roughness maps hold data in each channel, which subsampled colour would smear.
    (image.convert("RGB") if kind == "jpeg" else image).save(output, kind, quality=90, subsampling=0)
    return {"uri": f"data:image/{kind};base64,{b64encode(output.getvalue()).decode()}"}
