"""Trinkets, gifts, evolutions and twists are all perks: on some trigger, they have some effects."""
