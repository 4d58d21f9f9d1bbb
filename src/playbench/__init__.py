"""Three browser games whose rules, models and sounds are Python.

The command line and the pages are the public interface. The modules here are internal.
"""
