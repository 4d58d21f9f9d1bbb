"""What each seat has to itself, and what the seats of a party do for each other."""
