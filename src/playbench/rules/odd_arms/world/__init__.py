"""All that lies or flies on the mat, which the players share."""
