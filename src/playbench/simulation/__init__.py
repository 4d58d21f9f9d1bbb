"""Bots play without a browser: one module a game, and a runner that spreads runs over the cores."""
