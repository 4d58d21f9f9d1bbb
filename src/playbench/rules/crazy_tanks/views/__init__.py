"""Readings of a match and of an edition, for bots and for the page. None changes a match."""
