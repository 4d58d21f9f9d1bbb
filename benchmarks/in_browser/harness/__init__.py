"""What the benchmarks in a browser share: a visit, its line, its scenes, its traces and its figures."""
