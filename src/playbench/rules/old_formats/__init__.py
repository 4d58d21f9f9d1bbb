"""A reader for each format that a release wrote and this one does not. Each gives today's format."""
