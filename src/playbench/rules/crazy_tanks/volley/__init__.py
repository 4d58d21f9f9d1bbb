"""A round in which every tank plays its turn in private, and then all fire together."""
