"""What each game hands to the rooms, a module for each."""
