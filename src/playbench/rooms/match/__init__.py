"""A room's match: its record, and the pacing that says who may play when."""
