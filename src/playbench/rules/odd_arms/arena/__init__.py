"""The time and space in which a run is played. +x is screen right and +z is screen down."""
