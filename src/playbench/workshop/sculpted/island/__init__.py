"""The three tanks, their shell and the island's scenery.

A hull's box is centred on its turret, and all of it lies under the cone that the barrel sweeps at its lowest.
"""
