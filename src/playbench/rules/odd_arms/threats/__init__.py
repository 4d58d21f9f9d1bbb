"""What sends enemies and dangers at the heroes, and how enemies attack."""
