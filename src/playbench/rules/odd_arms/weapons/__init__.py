"""The three slots of weapons, and their upgrades."""
