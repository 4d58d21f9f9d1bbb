"""Plays the built games in Firefox and WebKitGTK. docs/browsers.md says how to run it."""
