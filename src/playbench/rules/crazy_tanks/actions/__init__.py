"""What takes time in a turn: the controls, driving, jumping, a shot, and the tanks that it throws."""
