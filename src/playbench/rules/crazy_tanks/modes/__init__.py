"""The rule sets. `match.py` is the classic one, and the others change what happens between its turns."""
