"""The wind-up monsters. Players mostly see their crowd scenes, from above."""
