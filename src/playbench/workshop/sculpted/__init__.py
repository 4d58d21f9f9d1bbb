"""The detailed set: one file for each figure or small family."""
