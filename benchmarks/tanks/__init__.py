"""The players and the parts of `tank_balance.py`."""
