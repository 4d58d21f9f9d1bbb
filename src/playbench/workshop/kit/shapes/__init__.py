"""The solids that figures are made of, and ways to combine and place them."""
