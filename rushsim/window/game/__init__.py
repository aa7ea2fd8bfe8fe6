"""A game or a practice with a human in it."""
