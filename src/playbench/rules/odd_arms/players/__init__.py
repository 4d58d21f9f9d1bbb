"""What each seat has to itself."""
