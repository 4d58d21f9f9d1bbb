"""Each 3D game's music loop, written in `notation`."""
