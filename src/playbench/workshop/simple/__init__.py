"""The same cast in a few plain boxes, balls and cylinders."""
