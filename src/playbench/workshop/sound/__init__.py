"""Sound synthesis: a small kit, the games' `effects` and `scores`, and the build that encodes them."""
