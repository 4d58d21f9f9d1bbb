"""Islands that players draw. A stored drawing must always give the same ground, so nothing here changes."""
