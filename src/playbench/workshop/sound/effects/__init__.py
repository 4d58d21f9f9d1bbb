"""Each game's effects. One is a transient, a body and a tail, layered in that order."""
