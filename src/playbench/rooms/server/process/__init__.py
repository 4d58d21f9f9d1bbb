"""What all the rooms in one process share: its clock, its event loop, its memory and its helpers."""
