"""The computer's players, which work the same controls as a person."""
