"""Compiles the rules and the bots with mypyc. `playbench.native` loads the result."""
