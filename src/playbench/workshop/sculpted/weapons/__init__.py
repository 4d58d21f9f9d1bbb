"""The twelve weapons, drawn to be read from above. They point along +Z, and the thrown ones lie flat."""
